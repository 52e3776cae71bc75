"""Long work as a generator, so that a page can do it a slice at a time or drop it."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

_Result = TypeVar("_Result")

# Yields every few milliseconds and returns its result.
Steps: TypeAlias = Generator[None, None, _Result]


def finish(steps: Steps[_Result]) -> _Result:
    """Do all of the work at once."""
    while True:
        try:
            next(steps)
        except StopIteration as done:
            result: _Result = done.value
            return result
