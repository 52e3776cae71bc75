"""The menu, with the unfinished holes at its top."""

from golf_core.scoring.kinds import Scored
from golf_core.session.questions import Waiting

from ...model import commands as do
from ...model.app import App
from ...model.commands import Section
from ...model.review_state import can_review
from ...model.screen import ConfirmGiveUp
from ...text import holes
from ...text import menu as words
from ...text.phrase import details
from ...text.puzzles import PUZZLES
from ...text.values import show
from ..markup import Markup, join, tag
from ..parts import button, icon, row, rows
from .titles import opener, tile, tiles


def menu(app: App) -> tuple[Markup, ...]:
    session = app.session
    entries = join(
        tag("h3", words.PLAY_HEADING()),
        tiles(
            opener("daily", Section.DAILY),
            opener("flag", Section.ROUND),
            tile("puzzle", PUZZLES(), do.PlayPuzzle(session.solved.next_after(0))),
            opener("number", Section.DEAL),
            opener("levels", Section.DIFFICULTY),
        ),
        tag("h3", words.THIS_HOLE()),
        tiles(
            opener("share", Section.SHARE),
            opener("review", Section.REVIEW) if can_review(session.hole) else None,
        ),
        tag("h3", words.MORE()),
        tiles(
            opener("stats", Section.STATISTICS),
            opener("settings", Section.SETTINGS),
            opener("help", Section.HELP),
        ),
    )
    return _unfinished(app), entries


def _unfinished(app: App) -> Markup:
    subject = app.screen.dialog and app.screen.dialog.subject
    items = [
        _confirm_row(each) if subject == ConfirmGiveUp(each.hole.id) else _waiting_row(each)
        for each in app.session.waiting()
    ]
    return join(tag("h3", words.UNFINISHED()), rows(items)) if items else Markup()


def _waiting_row(waiting: Waiting) -> Markup:
    hole, game = waiting.hole, waiting.hole.game
    name, remark = holes.hole_name(hole, waiting.round), ""
    if waiting.round is None and (waiting.has_result or not isinstance(hole.kind, Scored)):
        # Not by its date, which would say that the day's deal is still to be finished.
        name = holes.deal_name(game.deal.number)
        remark = words.ANOTHER_TRY() if waiting.has_result else holes.PRACTICE()
    where = holes.COURSE(number=waiting.round.course) if waiting.round else show(game.rules)
    detail = details(where, remark, words.CARDS_LEFT(game.position.cards_left))
    giving_up = words.GIVE_UP_NAMED(hole=name)
    return join(
        row(do.Resume(hole.id), name, detail, tag("span", words.CONTINUE(), class_="pill primary")),
        button(do.AskGiveUp(hole.id), icon("bin"), class_="round", aria_label=giving_up),
    )


def _confirm_row(waiting: Waiting) -> Markup:
    hole = waiting.hole
    question = words.GIVE_UP_ROUND() if waiting.round else words.GIVE_UP_HOLE()
    counts = hole.is_begun and isinstance(hole.kind, Scored) and not waiting.has_result
    cost = tag("small", words.GIVE_UP_COSTS()) if counts else None
    return join(
        tag("span", tag("span", question, " ", cost), class_="row", role="alert"),
        button(do.GiveUp(waiting.hole.id), words.GIVE_UP(), class_="pill mistake"),
        button(do.Open(Section.MENU), words.KEEP(), class_="pill"),
    )
