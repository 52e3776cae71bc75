"""The menu, with the unfinished holes at its top."""

from dataclasses import dataclass

from golf_core.session import Waiting

from ..commands.holes import play_puzzle, resume
from ..commands.registry import command
from ..model.app import App
from ..model.review_state import can_review
from ..text import holes
from ..text import menu as words
from ..text.phrase import details
from ..text.puzzles import PUZZLES
from ..text.values import show
from ..widgets.markup import Markup, join, tag
from ..widgets.parts import button, icon, row, rows
from .dialog import Dialog, open_dialog, opener, tile, tiles


@dataclass
class MenuDialog(Dialog):
    key = "menu"
    title = words.MENU

    hole_to_give_up: str = ""  # The id of the hole whose row is asking whether the player is sure.

    def open(self, app: App) -> None:
        self.hole_to_give_up = ""

    def parts(self, app: App) -> tuple[Markup, ...]:
        session = app.session
        waiting = [
            _confirm_row(each) if each.hole.id == self.hole_to_give_up else _waiting_row(each)
            for each in session.waiting()
        ]
        entries = join(
            tag("h3", words.PLAY_HEADING()),
            tiles(
                opener("daily", "daily"),
                opener("flag", "round"),
                tile("puzzle", PUZZLES(), play_puzzle(session.history.solved().next_after(0))),
                opener("number", "deal"),
                opener("levels", "difficulty"),
            ),
            tag("h3", words.THIS_HOLE()),
            tiles(
                opener("share", "share"),
                opener("review", "review") if can_review(session.hole) else None,
            ),
            tag("h3", words.MORE()),
            tiles(
                opener("stats", "statistics"),
                opener("settings", "settings"),
                opener("help", "help"),
            ),
        )
        return join(tag("h3", words.UNFINISHED()), rows(waiting)) if waiting else Markup(), entries


@command
def ask_give_up(app: App, hole: str) -> None:
    MenuDialog.of(app).hole_to_give_up = hole


@command
def give_up(app: App, hole: str) -> None:
    app.session.give_up(hole)
    open_dialog("menu").run(app)
    app.note(words.GIVEN_UP())


def _waiting_row(waiting: Waiting) -> Markup:
    hole, game = waiting.hole, waiting.hole.game
    name, remark = holes.hole_name(hole, waiting.round), ""
    if waiting.round is None and (waiting.has_result or not hole.kind.is_scored):
        # Naming it by its date would suggest that the day's deal is still to be finished.
        name = holes.deal_name(game.deal.number)
        remark = words.ANOTHER_TRY() if waiting.has_result else holes.label(hole.kind)
    where = holes.COURSE(number=waiting.round.course) if waiting.round else show(game.rules)
    detail = details(where, remark, words.CARDS_LEFT(game.position.cards_left))
    giving_up = words.GIVE_UP_NAMED(hole=name)
    return join(
        row(resume(hole.id), name, detail, tag("span", words.CONTINUE(), class_="pill primary")),
        button(ask_give_up(hole.id), icon("bin"), class_="round", aria_label=giving_up),
    )


def _confirm_row(waiting: Waiting) -> Markup:
    hole = waiting.hole
    question = words.GIVE_UP_ROUND() if waiting.round else words.GIVE_UP_HOLE()
    counts = hole.is_begun and hole.kind.is_scored and not waiting.has_result
    cost = tag("small", words.GIVE_UP_COSTS()) if counts else None
    return join(
        tag("span", tag("span", question, " ", cost), class_="row", role="alert"),
        button(give_up(waiting.hole.id), words.GIVE_UP(), class_="pill mistake"),
        button(open_dialog("menu"), words.KEEP(), class_="pill"),
    )
