"""The browser as the loop's display."""

from time import perf_counter

import js
from pyodide.ffi import create_proxy

from ..loop import Loop
from ..model.app import App
from ..model.commands import ReportCopy, ReportDelivery, ReportLanguage, ReportStorageLasts, Step
from ..model.effects import Announce, AskToKeep, Download, Effect, PassOn, Shake, Sound, TellHost
from ..view.page import View
from . import outside
from .address import AddressBar
from .browser import element, listen, to_browser
from .dialog import DialogBox
from .language import LanguageSwitch
from .sound import Speaker
from .storage import when_storage_lasts
from .table import TableElements

_PLAY_OUT_PACE_MS = 550


class Page:
    def __init__(self, app: App) -> None:
        self.loop = Loop(app, self, perf_counter)
        self.table = TableElements()
        self.dialog = DialogBox()
        self._address = AddressBar()
        self._language = LanguageSwitch(
            app.settings.language, lambda is_loaded: self.loop.run(ReportLanguage(is_loaded))
        )
        self._speaker = Speaker()
        self._announced = ""
        self._step_timer = None
        self._step = create_proxy(lambda: self.loop.run(Step()))
        # Unlike a timer, a message comes without a minimum delay, in a hidden tab too.
        self._wake_up = js.MessageChannel.new()
        listen(self._wake_up.port1, "message", lambda _: self.loop.work())
        self._wake_up.port1.start()

    def draw(self, shown: View) -> None:
        self._address.draw(shown.address, shown.hole_id)
        self.table.draw(shown)
        self.dialog.draw(shown.dialog)
        self._language.draw(shown.settings.language)
        if self._step_timer:
            js.clearTimeout(self._step_timer)
        is_playing = shown.is_playing_out
        self._step_timer = js.setTimeout(self._step, _PLAY_OUT_PACE_MS) if is_playing else None

    def perform(self, effect: Effect) -> None:
        match effect:
            case Announce(text):
                # A screen reader says nothing if the text has not changed.
                self._announced = f"{text}\xa0" if text == self._announced else text
                element("announcer").textContent = self._announced
            case Shake(move):
                self.table.shake(move)
            case Sound(name, pitch):
                self._speaker.play(name, pitch)
            case Download(name, text):
                outside.download(name, text, lambda how: self.loop.run(ReportDelivery(how)))
            case AskToKeep():
                self.learn_if_storage_lasts(ask=True)
            case TellHost(message):
                js.parent.postMessage(to_browser(message), "*")
            case PassOn(text, prefer_sheet):
                outside.share(text, prefer_sheet, lambda ok: self.loop.run(ReportCopy(text, ok)))

    def learn_if_storage_lasts(self, ask: bool) -> None:
        when_storage_lasts(lambda: self.loop.run(ReportStorageLasts()), ask)

    def wake_soon(self) -> None:
        self._wake_up.port2.postMessage(0)
