"""The dialog that asks before all of the player's games are erased."""

from golf_core.steps import Steps

from ..commands.files import export, send_file
from ..commands.registry import command
from ..model.app import App
from ..model.jobs import Job
from ..model.screen import Action
from ..text.notices import SAVE_THE_FILE
from ..text.phrase import Phrase
from ..widgets.markup import Markup, join, tag
from ..widgets.parts import actions, button
from .dialog import Dialog

_WARNING = Phrase(
    "This erases all your games in this browser: results, streaks, solved puzzles and unfinished"
    " games. Your settings stay."
)
_ADVICE = Phrase("You cannot undo it. If you may want your games back, export them first.")
_EXPORT_FIRST = Phrase("Export them first")
_ERASE = Phrase("Erase them now")
_ERASED = Phrase("Your games are erased.")


class EraseDialog(Dialog):
    key = "erase"
    title = Phrase("Erase my games")

    def parts(self, app: App) -> tuple[Markup, ...]:
        buttons = (
            button(export(), _EXPORT_FIRST(), class_="pill primary"),
            button(erase(), _ERASE(), class_="pill mistake"),
        )
        return (
            join(tag("p", _WARNING()), tag("p", _ADVICE())),
            tag("div", buttons, class_="actions"),
            waiting_file(app),
        )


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
    return join(actions(Action(SAVE_THE_FILE(), send_file())) if app.screen.file else None)
