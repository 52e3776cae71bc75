"""The form in which a deal is chosen by its number, or by a link that is pasted."""

from dataclasses import dataclass

from golf_core.game import LAST_DEAL, Deal
from golf_core.links import Link, parse_link
from golf_core.messages import Phrase
from golf_core.steps import Steps
from golf_core.text import parse_deal_number

from ..commands.holes import start
from ..commands.registry import command
from ..model import App, Job
from ..text import labels
from ..widgets import Markup, note
from ..widgets.fields import entry, form
from .dialog import Dialog, opener, tiles
from .links import introduce_link

_DEAL_NUMBER = Phrase("Deal number or link")
_ABOUT_NUMBERS = Phrase(
    "A number from 1 to {last} always gives the same cards. You can also paste a friend’s link."
)
_NO_GAME = Phrase("That link does not lead to a game of Golf.")


@dataclass
class DealDialog(Dialog):
    key = "deal"
    title = Phrase("Choose a deal")

    number: str = ""

    def parts(self, app: App) -> tuple[Markup, ...]:
        field = entry(
            _DEAL_NUMBER(),
            "number",
            labels.PLAY(),
            play_deal(),
            inputmode="numeric",
            data_focus="",
        )
        return form(field), note(_ABOUT_NUMBERS(last=LAST_DEAL)), tiles(opener("board"))


@command
def play_deal(app: App) -> None:
    typed = DealDialog.of(app).number
    if "=" in typed or "://" in typed:
        app.jobs.start(Job.POSITION, _open_link(app, typed))
    else:
        start(app, Link(Deal.from_number(parse_deal_number(typed))))


def _open_link(app: App, message: str) -> Steps[None]:
    """Open the game in the first link of a message, whichever copy of Golf it came from."""
    words = message.replace("://", " ").split()  # A field may drop the line break before a link.
    queries = (word.partition("#")[0].split("?", 1)[-1] for word in words if "=" in word)
    link = next(filter(None, (parse_link(each, app.session.today) for each in queries)), None)
    if link is None:
        app.note(_NO_GAME(), is_problem=True)
        return
    match = yield from app.session.links.open_pasted(link)
    app.show_new_hole()
    introduce_link(app, link, match)
