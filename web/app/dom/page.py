"""The loop: after each command or slice of work, draw the view and perform the effects."""

from collections.abc import Callable
from dataclasses import replace
from time import perf_counter

import js
from pyodide.ffi import create_proxy

from ..commands import dispatch
from ..commands.files import report_trouble
from ..host import Host
from ..model.app import App
from ..model.screen import Announce, Command, Download, Effect, Fill, Shake, Share, Sound, TellHost
from ..view.page import view
from . import outside
from .address import Address
from .browser import element, listen, to_browser
from .dialog import DialogBox
from .sound import Speaker
from .table import Table

_SLICE_SECONDS = 0.008
_LINE_PACE_MS = 550


class Page:
    def __init__(self, app: App, address: Address) -> None:
        self.app = app
        self.table = Table()
        self.dialog = DialogBox()
        self.host = Host(app) if address.visit.framed else None
        self._address = address
        self._speaker = Speaker()
        self._announcements = 0
        self._line_timer = None
        self._step_line = create_proxy(lambda: self.run(Command("line-step")))
        # Unlike a timer, a message comes without a minimum delay, in a hidden tab too.
        self._wake_up = js.MessageChannel.new()
        self._is_waking = False
        listen(self._wake_up.port1, "message", lambda _: self._work())
        self._wake_up.port1.start()

    def run(self, command: Command) -> None:
        self.apply(lambda app: dispatch(app, command))

    def apply(self, change: Callable[[App], None]) -> None:
        change(self.app)
        self.refresh()

    def refresh(self) -> None:
        app = self.app
        report_trouble(app)
        if self.host:
            self.host.report()
        shown = view(app)
        self._address.follow(app.session.hole)
        self.table.draw(shown)
        self.dialog.draw(shown.dialog)
        effects, app.screen.effects = app.screen.effects, []
        self._announce([effect.text for effect in effects if isinstance(effect, Announce)])
        for effect in effects:
            self._perform(effect)
        self._pace_line()
        self._schedule_work()

    def _perform(self, effect: Effect) -> None:
        match effect:
            case Shake(move):
                self.table.shake(move)
            case Sound(name, pitch):
                self._speaker.play(name, pitch)
            case Fill(values):
                self.dialog.fill(values)
            case Download(name, text):
                outside.download(name, text)
            case TellHost(message):
                js.parent.postMessage(to_browser(message), "*")
            case Share(text, prefer_sheet):

                def on_copy(copied: bool) -> None:
                    self.run(Command("shared", {"text": text, "copied": "on" * copied}))

                outside.share(text, prefer_sheet, on_copy)

    def _announce(self, texts: list[str]) -> None:
        if texts:
            # A screen reader says nothing if the text has not changed.
            self._announcements += 1
            element("announcer").textContent = " ".join(texts) + "\xa0" * (self._announcements % 2)

    def _pace_line(self) -> None:
        line = self.app.screen.line
        if self._line_timer:
            js.clearTimeout(self._line_timer)
        playing = line is not None and line.playing
        self._line_timer = js.setTimeout(self._step_line, _LINE_PACE_MS) if playing else None

    def _schedule_work(self) -> None:
        if self.app.jobs and not self._is_waking:
            self._is_waking = True
            self._wake_up.port2.postMessage(0)

    def _work(self) -> None:
        self._is_waking = False
        jobs, screen = self.app.jobs, self.app.screen
        dialog_before = screen.dialog and replace(screen.dialog)
        deadline, ended = perf_counter() + _SLICE_SECONDS, False
        while jobs and not ended and perf_counter() < deadline:
            ended = jobs.step()
        if ended or screen.dialog != dialog_before:
            self.refresh()
        else:
            self._schedule_work()
