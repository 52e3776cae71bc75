"""The menu's second level: the game on the table, unfinished games, and what few people need."""

from dataclasses import dataclass

from golf_core.messages import Phrase
from golf_core.session import Hole, Session

from ..commands.holes import new_deal, resume
from ..commands.registry import command
from ..model import App, can_review
from ..suggestions import unfinished
from ..text import details, holes, labels, show
from ..widgets import Markup, button, icon, join, row, rows, tag
from .dialog import Dialog, open_dialog, opener, tile, tiles
from .share import share_moves

_THIS_HOLE = Phrase("This game")
_SHARE_REPLAY = Phrase("Share a replay")
_SHARE_POSITION = Phrase("Share this position")
_LEAVE_ROUND = Phrase("Play this round later")
_UNFINISHED = Phrase("Unfinished")
# Translators: Cards.
_CARDS_LEFT = Phrase("{count} left", "{count} left")
_ANOTHER_TRY = Phrase("another try")
_GIVE_UP_NAMED = Phrase("Give up {hole}")
_GIVE_UP_HOLE = Phrase("Give up this game?")
_GIVE_UP_ROUND = Phrase("Give up this round?")
_GIVE_UP_COSTS = Phrase("It counts as not won.")
_GIVEN_UP = Phrase("Given up.")
_GIVE_UP = Phrase("Give up")
# Translators: A button: do not give the hole up.
_KEEP = Phrase("Keep")


@dataclass
class MoreDialog(Dialog):
    key = "more"
    title = labels.MORE

    hole_to_give_up: str = ""  # The id of the hole whose row is asking whether the player is sure.

    def parts(self, app: App) -> tuple[Markup, ...]:
        session = app.session
        waiting = [
            (_confirm_row if each.id == self.hole_to_give_up else _row_with_bin)(session, each)
            for each in unfinished(session)
        ]
        review = opener("review") if can_review(session.hole) else None
        label = _SHARE_REPLAY() if session.game.position.is_over else _SHARE_POSITION()
        moves = tile(label, share_moves()) if session.game.moves and not session.puzzle else None
        leaving = tile(_LEAVE_ROUND(), new_deal()) if session.round else None
        this_game = tag("h3", _THIS_HOLE()), tiles(opener("share"), moves, review, leaving)
        return (
            tiles(opener("help"), opener("deal")),
            join(None if app.is_hole_hidden else this_game),
            join(tag("h3", _UNFINISHED()), rows(waiting)) if waiting else Markup(),
        )


@command
def ask_give_up(app: App, hole: str) -> None:
    MoreDialog.of(app).hole_to_give_up = hole


@command
def give_up(app: App, hole: str) -> None:
    app.session.give_up(hole)
    open_dialog("more").run(app)
    app.note(_GIVEN_UP())


def waiting_row(session: Session, hole: Hole) -> Markup:
    """Return the row of an unfinished hole, which goes on with it."""
    game, round_, has_result = hole.game, hole.kind.round, session.history.has_result(hole)
    name, remark = holes.hole_name(hole), ""
    if round_ is None and (has_result or not hole.kind.is_scored):
        # Naming it by its date would suggest that the day's deal is still to be finished.
        name = show(game.deal)
        remark = _ANOTHER_TRY() if has_result else holes.label(hole)
    where = holes.round_name(round_) if round_ else show(game.rules)
    level = show(hole.level) if hole.day and hole.level else ""  # A day has three deals.
    left = "" if game.position.is_over else _CARDS_LEFT(game.position.cards_left)
    detail = details(level, where, remark, left)
    return row(resume(hole.id), name, detail, tag("span", labels.GO_ON(), class_="pill primary"))


def _row_with_bin(session: Session, hole: Hole) -> Markup:
    label = _GIVE_UP_NAMED(hole=holes.hole_name(hole))
    bin_ = button(ask_give_up(hole.id), icon("bin"), class_="round", aria_label=label)
    return join(waiting_row(session, hole), bin_)


def _confirm_row(session: Session, hole: Hole) -> Markup:
    """Return the row that asks whether the player really wants to give up a hole."""
    question = _GIVE_UP_ROUND() if hole.kind.round else _GIVE_UP_HOLE()
    counts = hole.played and hole.kind.is_scored and not session.history.has_result(hole)
    cost = tag("small", _GIVE_UP_COSTS()) if counts else None
    return join(
        tag("span", tag("span", question, " ", cost), class_="row", role="alert"),
        button(give_up(hole.id), _GIVE_UP(), class_="pill mistake"),
        button(open_dialog("more"), _KEEP(), class_="pill"),
    )
