"""Plays the guided opening through the real app, and records what the page shows at each step."""

from datetime import datetime
from itertools import count
from random import Random

from golf_core.deals.opening import OPENING_MOVES
from golf_core.game.cards import PACK
from golf_core.links.query import GAME_PARAMETERS
from golf_core.session import MemoryStorage

from ..app.commands.play import play
from ..app.launch import launch
from ..app.loop import Loop
from ..app.model.effects import Announce, Effect
from ..app.model.visit import BeforePython, Visit
from ..app.text.catalogue import Catalogue
from ..app.view.page import View
from ..app.view.picture import BLANK
from ..app.widgets.faces import face
from .words import using


def early_plan() -> dict[str, object]:
    """Return the data that the boot script needs to show a table before Python starts."""
    return {
        "faces": {str(card): face(card) for card in PACK},
        "linkParameters": GAME_PARAMETERS,
        "opening": record_opening(Catalogue()),
    }


def record_opening(language: Catalogue) -> list[dict[str, object]]:
    """Return each step of the opening: what changes, what is announced, and the next move."""
    with using(language):
        return _record()


def _record() -> list[dict[str, object]]:
    visit = Visit(site="", early=BeforePython(opening="", is_guided=True))
    app = launch(visit, MemoryStorage(), lambda: datetime(2000, 1, 1), Random(0))
    recorder = _Recorder()
    loop = Loop(app, recorder, count().__next__)
    loop.refresh()
    for move in OPENING_MOVES:
        recorder.steps[-1]["move"] = move
        loop.run(play(move))
    return recorder.steps


class _Recorder:
    """A display for the loop that records each change to the table instead of drawing it."""

    def __init__(self) -> None:
        self.steps: list[dict[str, object]] = []
        self._before = BLANK

    def draw(self, shown: View) -> None:
        before, self._before = self._before, shown.picture
        self.steps.append(self._before.since(before).plain())

    def perform(self, effect: Effect) -> None:
        if isinstance(effect, Announce):
            self.steps[-1]["said"] = effect.text

    def wake_soon(self) -> None:
        raise AssertionError("The opening has no long work")
