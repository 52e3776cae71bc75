"""The `Command` class. commands/registry.py says how to declare a command."""

from collections.abc import Callable, Mapping
from typing import NamedTuple


class Command(NamedTuple):
    """A handler together with the arguments to call it with."""

    name: str
    handler: Callable[..., None]
    arguments: Mapping[str, object]

    def run(self, app: object) -> None:
        self.handler(app, **self.arguments)
