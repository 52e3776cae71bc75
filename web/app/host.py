"""The messages between a framed game and the page that hosts it.

The host is told only about the hole on the table, and never about the tutorial or one replayed from
the player's history. Error messages to the host are for programmers, so they are never translated.
"""

from urllib.parse import urlencode

from golf_core.errors import GolfError, ParseError, quote
from golf_core.game import Status
from golf_core.history import Scorecard
from golf_core.links import Link, parse_link
from golf_core.steps import finish
from golf_core.text import parse_json

from .commands.registry import command
from .model import App
from .model.effects import TellHost

MAX_MESSAGE_SIZE = 1024

# The type of each field of golf:new. No other message has any.
_FIELDS = {
    **dict.fromkeys(("deal", "course", "holes", "puzzle", "tour"), int),
    **dict.fromkeys(("daily", "level", "rules", "moves"), str),
    **dict.fromkeys(("mustPlay", "open"), bool),
}


@command
def obey_host(app: App, text: str | None) -> None:
    """Do what a message asks. `text` is the message as JSON, or None if it has no JSON form."""
    try:
        match parse_json(text or "null", MAX_MESSAGE_SIZE):
            case {"type": "golf:restart", **fields} if not fields:
                app.close_dialog()
                app.restart()
            case {"type": "golf:get-state", **fields} if not fields:
                if app.session.hole.kind.is_past:
                    raise GolfError("The player is looking at a past hole")
                tell(app, "golf:state", **_state(app))
            case {"type": "golf:new", **fields}:
                _deal(app, dict(map(_as_parameter, fields.items())))
            case _:
                raise ParseError(
                    'A message is an object whose type is "golf:new", or else "golf:restart" or'
                    ' "golf:get-state" with no other field'
                )
    except GolfError as error:
        tell(app, "golf:error", message=str(error))


def _as_parameter(field: tuple[object, object]) -> tuple[str, str]:
    """Return a field of golf:new as the link parameter that means the same."""
    name, value = str(field[0]), field[1]
    if name not in _FIELDS:  # A misspelt field would otherwise deal something else.
        raise ParseError(f"golf:new has no field {quote(name)}")
    if type(value) is not _FIELDS[name]:
        raise ParseError(f"Bad {name}: it must be of the type {_FIELDS[name].__name__}")
    return name.replace("mustPlay", "must-play"), str(int(value) if type(value) is bool else value)


def _deal(app: App, given: dict[str, str]) -> None:
    """Start the game that the link parameters of a golf:new message ask for."""
    if "holes" in given and "course" not in given:
        raise ParseError("holes goes only with course")
    session, rules = app.session, app.session.game.rules
    # The Tour has its own rules, so it does not take over an open stock either.
    is_open = rules.open_stock and "tour" not in given
    kept = {"rules": rules.rule_set, "must-play": int(rules.must_play), "open": int(is_open)}
    if given.keys() & {"daily", "course"}:  # The rules choose these cards, so no player's may.
        kept |= {name: app.named_by_host.get(name, "") for name in ("rules", "must-play")}
    session.links.deal_for_host(parse_link(urlencode(kept | given), session.today) or Link())
    app.named_by_host |= given
    app.told_host = "", ""  # The host expects an answer, even if this hole was on the table.
    app.show_new_hole()


def report(app: App) -> None:
    """Tell the host if the position has changed, and if that has finished a round."""
    if app.visit.framed:
        _report_hole(app)
        _report_round(app)


def _report_hole(app: App) -> None:
    """Tell the host if the position has changed, and if that has finished the hole."""
    before, app.told_host = app.told_host, app.place
    hole, position = app.session.hole, app.session.game.position
    # A finish is in the history by now, so it keeps the answer from the move before it.
    has_ended = position.is_over and before[0] == hole.id
    if not has_ended:
        app.is_first = not finish(app.session.history.has_finished(hole.game))
    if before == app.place or hole.kind.is_past or hole.kind.is_tutorial:
        return
    tell(app, "golf:move", **_state(app))
    if has_ended:
        tell(app, "golf:finished", **_state(app), won=position.status is Status.WON)


def _report_round(app: App) -> None:
    """Tell the host if a round has just been completed."""
    # Leaving the last hole early completes a round too, and also takes it off the table.
    session, before = app.session, app.scorecard_seen
    card = app.scorecard_seen = session.standing.scorecard
    if before and before.round != session.round:
        card = session.history.scorecard(before.round)
    if before and card and card.is_complete and card.results != before.results:
        tell(app, "golf:round-finished", **_round_result(card))


def tell(app: App, type_: str, **fields: object) -> None:
    """Send the host a message, if the game is in a frame."""
    if app.visit.framed:
        app.perform(TellHost({"type": type_, **fields}))


def _state(app: App) -> dict[str, object]:
    session = app.session
    game, position = session.game, session.game.position
    return {
        "hole": session.hole.game_id,
        "deal": game.deal.number,
        "rules": game.rules.rule_set,
        "mustPlay": game.rules.must_play,
        "moves": game.moves,
        "status": position.status,
        "score": position.score,
        "cardsLeft": position.cards_left,
        "stockLeft": len(position.stock),
        "assisted": session.standing.is_assisted,
        "first": app.is_first,
        "par": session.hole.par if session.hole.kind.has_par else None,
        "level": session.hole.level,
        "open": game.rules.open_stock,
        "daily": session.hole.day and str(session.hole.day),
    }


def _round_result(card: Scorecard) -> dict[str, object]:
    round_ = card.round
    return {
        "round": round_.id,
        "course": round_.course,
        "holes": round_.length,
        "tour": round_.tour or None,
        "open": card.is_open,
        "level": round_.level,
        "rules": round_.rules.rule_set,
        "mustPlay": round_.rules.must_play,
        "score": card.total,
        "par": sum(record.par for record in card.played),
        "scores": [record.score for record in card.played],
        "assisted": card.assisted,
    }
