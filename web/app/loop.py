"""The page's loop: a command changes the app, then the view is drawn and effects performed."""

from collections.abc import Callable
from copy import copy
from typing import Protocol

from golf_core.errors import GolfError

from . import host
from .commands.keeping import protect_games, report_notices
from .dialogs.dialog import current_dialog
from .model import App, Command, Job
from .model.effects import Announce, Effect
from .text import sentences
from .view.page import View, view

_SLICE_SECONDS = 0.008


class Display(Protocol):
    def draw(self, shown: View) -> None: ...

    def perform(self, effect: Effect) -> None: ...

    def wake_soon(self) -> None:
        """Arrange for `Loop.work` to be called, after any input that is waiting."""


class Loop:
    def __init__(self, app: App, display: Display, seconds: Callable[[], float]) -> None:
        self.app = app
        self._display = display
        self._seconds = seconds
        self._is_waking = False  # Whether a call of `work` has been asked for.
        self._status_spoken: tuple[str, ...] = ()  # What was last announced from the status line.

    def run(self, command: Command) -> None:
        """Run a command and draw the result. If the engine refuses it, tell the player why."""
        try:
            command.run(self.app)
        except GolfError as error:
            self.app.refuse(error)
        self.refresh()

    def work(self) -> None:
        """Advance the running jobs for a few milliseconds, and draw if they changed anything."""
        self._is_waking = False
        app = self.app
        screen, dialog = copy(app.screen), copy(current_dialog(app))
        deadline, has_news = self._seconds() + _SLICE_SECONDS, False
        while app.jobs and not has_news and self._seconds() < deadline:
            has_news = app.jobs.step() or bool(app.effects) or current_dialog(app) != dialog
        if has_news or app.screen != screen:
            self.refresh()
        else:
            self._ask_for_work()

    def refresh(self, is_announced: bool = False) -> None:
        """Draw the app and perform its effects.

        With `is_announced`, the table has been read out already, so speak only if there is news.
        """
        app = self.app
        if not app.is_hidden:  # In a tab that is closing, nobody would see the notices.
            app.catch_up()
        report_notices(app)
        if not (app.is_hidden or Job.COUNT in app.jobs or app.session.history.is_counted):
            app.jobs.start(Job.COUNT, app.session.history.recount())
        host.report(app)
        protect_games(app)
        shown = view(app)
        self._display.draw(shown)
        if not shown.dialog:  # Behind a dialog, a screen reader would hear nothing.
            app.announce(*(text for text in shown.spoken if text not in self._status_spoken))
            # Join the announcements, because in a live region each would cut off the one before.
            heard, app.unsaid, self._status_spoken = sentences(*app.unsaid), [], shown.spoken
            if heard and (app.screen.news or not is_announced):
                self._display.perform(Announce(heard))
        effects, app.effects = app.effects, []
        for effect in effects:
            self._display.perform(effect)
        self._ask_for_work()

    def _ask_for_work(self) -> None:
        if self.app.jobs and not self._is_waking:
            self._is_waking = True
            self._display.wake_soon()
