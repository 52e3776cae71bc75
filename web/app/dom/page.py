"""The loop's display in the browser. It draws each view and performs each effect."""

from time import perf_counter

from pyscript import window
from pyscript.ffi import create_proxy

from ..commands.files import report_delivery
from ..commands.keeping import report_own_tab
from ..commands.play import step
from ..dialogs.next_steps import go_up
from ..dialogs.settings import report_language
from ..dialogs.share import report_copy
from ..loop import Loop
from ..model import App, effects
from ..view.page import View
from .address import AddressBar
from .browser import element, listen, to_browser
from .dialog import DialogBox
from .language import LanguageSwitch
from .share import download, share
from .sound import Speaker
from .storage import ask_for_lasting_storage
from .table import TableElements

_PLAY_OUT_PACE_MS = 550


class Page:
    def __init__(self, app: App) -> None:
        self.loop = Loop(app, self, perf_counter)
        self.table = TableElements()
        self.dialog = DialogBox()
        self._address = AddressBar(app.visit.framed, lambda: self.loop.run(go_up()))
        self._language = LanguageSwitch(
            app.settings.language, lambda *outcome: self.loop.run(report_language(*outcome))
        )
        self._speaker = Speaker()
        self._announced = ""
        self._step_timer = None
        self._step = create_proxy(lambda: self.loop.run(step()))
        # Wake the loop with a message, which unlike a timer is not delayed, even in a hidden tab.
        self._wake_up = window.MessageChannel.new()
        listen(self._wake_up.port1, "message", lambda _: self.loop.work())
        self._wake_up.port1.start()

    def draw(self, shown: View) -> None:
        self._address.draw(shown.address, shown.hole_id, shown.can_go_up)
        self.table.draw(shown)
        self.dialog.draw(shown.dialog)
        self._language.draw(shown.settings.language)
        if self._step_timer:
            window.clearTimeout(self._step_timer)
        is_playing = shown.is_playing_out
        self._step_timer = window.setTimeout(self._step, _PLAY_OUT_PACE_MS) if is_playing else None

    def perform(self, effect: effects.Effect) -> None:
        match effect:
            case effects.Announce(text):
                # A screen reader says nothing if the text has not changed.
                self._announced = f"{text}\xa0" if text == self._announced else text
                element("announcer").textContent = self._announced
            case effects.Shake(move):
                self.table.shake(move)
            case effects.Sound(name, pitch):
                self._speaker.play(name, pitch)
            case effects.Download(name, text):
                download(name, text, lambda how: self.loop.run(report_delivery(how)))
            case effects.RequestLastingStorage():
                ask_for_lasting_storage()
            case effects.OpenOwnTab(save):
                self.loop.run(report_own_tab(window.golfOwnTab.open(save)))
            case effects.LoadLanguage(language):
                self._language.load(language)
            case effects.TellHost(message):
                window.parent.postMessage(to_browser(message), "*")
            case effects.ShareText(text, prefer_sheet):
                share(text, prefer_sheet, lambda ok: self.loop.run(report_copy(ok)))

    def wake_soon(self) -> None:
        self._wake_up.port2.postMessage(0)
