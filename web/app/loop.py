"""The one way round: a command changes the app, then the view is drawn and effects performed."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from . import host
from .commands import dispatch
from .commands.advice import think_ahead
from .commands.files import ask_for_lasting_storage
from .commands.notices import report_notices
from .model.app import App
from .model.commands import Command
from .model.effects import Announce, Effect
from .text.phrase import sentences
from .view.page import View, view

_SLICE_SECONDS = 0.008


class Display(Protocol):
    def draw(self, shown: View) -> None: ...

    def perform(self, effect: Effect) -> None: ...

    def wake_soon(self) -> None:
        """Have `Loop.work` called, after whatever the player has done meanwhile."""


class Loop:
    def __init__(self, app: App, display: Display, seconds: Callable[[], float]) -> None:
        self.app = app
        self._display = display
        self._seconds = seconds
        self._is_waking = False
        self._status_spoken: tuple[str, ...] = ()

    def run(self, command: Command) -> None:
        dispatch(self.app, command)
        self.refresh()

    def work(self) -> None:
        """One slice of the running jobs."""
        self._is_waking = False
        app = self.app
        before = replace(app.screen)
        deadline, has_news = self._seconds() + _SLICE_SECONDS, False
        while app.jobs and not has_news and self._seconds() < deadline:
            has_news = (
                app.jobs.step() or bool(app.effects) or app.screen.dialog is not before.dialog
            )
        if has_news or app.screen != before:
            self.refresh()
        else:
            self._ask_for_work()

    def refresh(self, is_told: bool = False) -> None:
        """With `is_told`, the player has heard all this already, unless there is news."""
        app = self.app
        if not app.is_hidden:  # A page that is being closed would use up a notice that nobody sees.
            app.catch_up()
        report_notices(app)
        host.report(app)
        ask_for_lasting_storage(app)
        think_ahead(app)
        shown = view(app)
        self._display.draw(shown)
        app.announce(*(text for text in shown.status_spoken if text not in self._status_spoken))
        self._status_spoken = shown.status_spoken
        effects, app.effects = app.effects, []
        # A live region holds one text, so the later would silence the earlier.
        heard = sentences(*(each.text for each in effects if isinstance(each, Announce)))
        if heard and (app.screen.news or not is_told):
            self._display.perform(Announce(heard))
        for effect in effects:
            if not isinstance(effect, Announce):
                self._display.perform(effect)
        self._ask_for_work()

    def _ask_for_work(self) -> None:
        if self.app.jobs and not self._is_waking:
            self._is_waking = True
            self._display.wake_soon()
