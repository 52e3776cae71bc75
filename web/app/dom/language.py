"""The language, which the boot script chooses and fetches."""

import json
from collections.abc import Callable

from pyscript import window

from ..text import catalogue


def take_catalogue() -> None:
    """Make Python speak the language that the boot script has loaded."""
    words = json.loads(window.golfLanguages.words())
    catalogue.use(catalogue.Catalogue(words["messages"], words["plurals"]))


class LanguageSwitch:
    def __init__(self, chosen: str, report: Callable[[bool], None]) -> None:
        self._chosen, self._report = chosen, report

    def draw(self, chosen: str) -> None:
        if chosen != self._chosen:
            self._chosen = chosen
            window.golfLanguages.use(chosen).then(self._take)

    def _take(self, is_loaded: bool) -> None:
        take_catalogue()
        self._report(is_loaded)
