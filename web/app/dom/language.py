"""The language, which the boot script chooses and fetches."""

import json
from collections.abc import Callable
from functools import cache

from pyscript import window

from ..text import catalogue


def take_catalogue() -> None:
    """Each message is fetched when it is first needed. All at once would hold up the start."""
    languages = window.golfLanguages
    if plurals := languages.plurals():
        find = cache(lambda message: json.loads(languages.find(message)))
        catalogue.use(catalogue.Catalogue(find, plurals))
    else:
        catalogue.use(catalogue.Catalogue())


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
