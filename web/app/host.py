"""The messages between a framed game and the page that hosts it.

The host is told only about the hole on the table, and never about the tutorial or one replayed from
the player's history. Error messages to the host are for programmers, so they are never translated.
"""

import json
from urllib.parse import urlencode

from golf_core.errors import LONGEST_QUOTE, GolfError, ParseError, quote
from golf_core.game.position import Status
from golf_core.history.records import Scorecard
from golf_core.links.link import Link, parse_link
from golf_core.session import Session
from golf_core.text.json_values import parse_json

from .commands.registry import command
from .model.app import App
from .model.effects import TellHost

MAX_MESSAGE_SIZE = 1024

# The fields of each type of message. Those of golf:new are named after link parameters.
_FIELDS: dict[str, dict[str, type]] = {
    "golf:new": {
        **dict.fromkeys(("deal", "course", "holes", "puzzle", "tour"), int),
        **dict.fromkeys(("daily", "level", "rules", "moves"), str),
        **dict.fromkeys(("mustPlay", "open"), bool),
    },
    "golf:restart": {},
    "golf:get-state": {},
}
# Each of these fields is allowed only together with one of the fields listed for it.
_GOES_WITH = {"holes": ("course",), "moves": ("deal", "daily")}
_TYPE_NAMES = {int: "a whole number", str: "a string", bool: "true or false"}


@command
def obey_host(app: App, text: str | None) -> None:
    """Do what a message asks. `text` is the message as JSON, or None if it has no JSON form."""
    try:
        message = _parse_message(text)
        match message.pop("type"):
            case "golf:restart":
                app.close_dialog()
                app.restart()
            case "golf:get-state":
                _tell_state(app)
            case "golf:new":
                app.session.deal_for_host(_as_link(message, app.session))
                # The host expects an answer, even if this hole was on the table already.
                app.told_host = "", ""
                app.show_new_hole()
    except GolfError as error:
        tell_error(app, str(error))


def _as_link(message: dict[str, object], session: Session) -> Link:
    """Return the link that asks for the same game as a golf:new message."""
    for name, cards in _GOES_WITH.items():
        if name in message and not message.keys() & cards:
            raise ParseError(f"{name} goes only with {' or '.join(cards)}")
    in_force = session.game.rules
    must_play = "1" if message.pop("mustPlay", in_force.must_play) else "0"
    # The Tour has its own rules, so it does not take over an open stock either.
    is_open = message.pop("open", session.hole.is_open and "tour" not in message)
    options = {"rules": in_force.rule_set, "must-play": must_play, "open": "1" if is_open else "0"}
    query = urlencode(options | message)
    return parse_link(query, session.today) or Link()


def report(app: App) -> None:
    """Tell the host if the position has changed, and if that has finished a round."""
    if app.visit.framed:
        _report_hole(app)
        _report_round(app)


def _report_hole(app: App) -> None:
    """Tell the host if the position has changed, and if that has finished the hole."""
    before, app.told_host = app.told_host, app.place
    hole = app.session.hole
    if before == app.place or hole.kind.is_past or hole.kind.is_tutorial:
        return
    state, position = _state(app.session), hole.game.position
    tell(app, "golf:move", **state)
    if position.is_over and before[0] == hole.id:
        tell(app, "golf:finished", **state, won=position.status is Status.WON)


def _report_round(app: App) -> None:
    """Tell the host if a round has just been completed."""
    # Leaving the last hole early completes a round too, and also takes it off the table.
    session, before = app.session, app.scorecard_seen
    card = app.scorecard_seen = session.standing.scorecard
    if before and before.round != session.round:
        card = session.history.scorecard(before.round)
    if before and card and card.is_complete and card.results != before.results:
        tell(app, "golf:round-finished", **_round_result(card))


def _tell_state(app: App) -> None:
    if app.session.hole.kind.is_past:
        raise GolfError("The player is looking at a past hole")
    tell(app, "golf:state", **_state(app.session))


def tell_error(app: App, text: str) -> None:
    tell(app, "golf:error", message=text)


def tell(app: App, type_: str, **fields: object) -> None:
    """Send the host a message, if the game is in a frame."""
    if app.visit.framed:
        app.perform(TellHost({"type": type_, **fields}))


def _parse_message(text: str | None) -> dict[str, object]:
    """Return a message's fields. Raise ParseError if any is unknown or of the wrong type."""
    if text is not None and len(text) > MAX_MESSAGE_SIZE:
        raise ParseError(f"A message may take up to {MAX_MESSAGE_SIZE} characters as JSON")
    message = text and parse_json(text, MAX_MESSAGE_SIZE)
    if not isinstance(message, dict):
        raise ParseError('A message is an object such as {type: "golf:new"}')
    if "type" not in message:
        raise ParseError("No type given")
    _check_type("type", message["type"], str)
    type_ = message["type"]
    if type_ not in _FIELDS:
        raise ParseError(f"Unknown type {quote(type_)}: send {', '.join(_FIELDS)}")
    # A misspelt field would otherwise deal something that the host did not ask for.
    for name in sorted(message.keys() - {"type"}):
        if name not in _FIELDS[type_]:
            raise ParseError(f"{type_} has no field {quote(name)}")
        _check_type(name, message[name], _FIELDS[type_][name])
    return message


def _check_type(name: str, value: object, wanted: type) -> None:
    if type(value) is not wanted:
        given = json.dumps(value)[:LONGEST_QUOTE]
        raise ParseError(f"Bad {name}: it must be {_TYPE_NAMES[wanted]}, not {given}")


def _state(session: Session) -> dict[str, object]:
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
        "par": session.hole.par if session.hole.kind.has_par else None,
        "level": session.hole.level,
        "open": session.hole.is_open,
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
