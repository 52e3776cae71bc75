"""The dialog that asks before all of the player's games are erased."""

from dataclasses import dataclass

from golf_core import GolfError
from golf_core.messages import Phrase
from golf_core.steps import Steps

from ..commands.files import export, send_file
from ..commands.registry import command
from ..model import Action, App, Job
from ..model.effects import Delivery
from ..text.notices import CHECKING_FILE, SAVE_THE_FILE
from ..widgets import Markup, actions, button, join, tag
from .dialog import Dialog

_WARNING = Phrase(
    "This erases all your games in this browser: results, streaks, solved puzzles and unfinished"
    " games. Your settings stay."
)
_ADVICE = Phrase("You cannot undo it. To keep a copy of your games, export them first.")
_EXPORT_FIRST = Phrase("Export them first")
_ERASE = Phrase("Erase them now")
_CHECK_FIRST = Phrase("Golf cannot tell whether your file was saved. Choose it here to check.")
_CHECK = Phrase("Check the file")
_ERASE_UNCHECKED = Phrase("Erase without checking")
_RIGHT_FILE = Phrase("That file has all your games.")
_WRONG_FILE = Phrase("That file does not have all your games. Export them again.")
_ERASED = Phrase("Your games are erased.")


@dataclass
class EraseDialog(Dialog):
    key = "erase"
    title = Phrase("Erase my games")

    file: bytes | None = None  # The one chosen to be checked. Another tab's play may outdate it.

    def catch_up(self, app: App) -> None:
        if self.file is not None:
            self.fill_in(app, _check(app, self.file))

    def parts(self, app: App) -> tuple[Markup, ...]:
        advice, erasing = _ADVICE, _ERASE
        first = button(export(), _EXPORT_FIRST(), class_="pill primary")
        if app.screen.file and app.screen.file.delivery is not Delivery.NEEDS_TAP:
            advice, erasing = _CHECK_FIRST, _ERASE_UNCHECKED
            chooser = tag("input", id="check", class_="unseen", type="file")
            first = tag("label", _CHECK(), " ", chooser, class_="pill primary")
        return (
            join(tag("p", _WARNING()), tag("p", advice())),
            tag("div", first, button(erase(), erasing(), class_="pill mistake"), class_="actions"),
            waiting_file(app),
        )


@command
def check_file(app: App, data: bytes) -> None:
    app.screen.file = None  # Whatever the verdict, another export is offered.
    EraseDialog(data).show(app)


def _check(app: App, data: bytes) -> Steps[None]:
    app.note(CHECKING_FILE())
    try:
        is_right = yield from app.session.history.is_all_in(data)
    except GolfError:
        is_right = False
    app.note(_RIGHT_FILE() if is_right else _WRONG_FILE(), is_problem=not is_right)


@command
def erase(app: App) -> None:
    def erase_games() -> Steps[None]:
        yield
        app.session.erase_games()
        app.show_new_hole()
        app.say(_ERASED())

    app.jobs.queue(Job.FILE, erase_games())  # Queue it, so that an export finishes first.


def waiting_file(app: App) -> Markup:
    """Return the button that hands over an export, if one is waiting for a tap."""
    is_waiting = app.screen.file and app.screen.file.delivery is Delivery.NEEDS_TAP
    return join(actions(Action(SAVE_THE_FILE(), send_file())) if is_waiting else None)
