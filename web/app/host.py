"""The messages between a framed game and the page that hosts it.

The host hears of the hole on the table alone, and not of one replayed from the player's history.
Its errors are for programmers, so they are never translated.
"""

from golf_core.errors import GolfError, ParseError, quote
from golf_core.game.deal import Deal
from golf_core.game.position import Status
from golf_core.game.rules import Rules
from golf_core.scoring.kinds import Replay
from golf_core.session.session import Session
from golf_core.text.json_values import parse_json, typed

from .model.app import App
from .model.commands import Command, DealForHost, Restart, TellState
from .model.effects import TellHost

MAX_MESSAGE_SIZE = 1024

_FIELDS = {
    "golf:new": {"deal", "rules", "mustPlay"},
    "golf:restart": set(),
    "golf:get-state": set(),
}


def parse_message(text: str | None, rules_in_force: Rules) -> Command:
    message = _checked(text)
    match message["type"]:
        case "golf:restart":
            return Restart()
        case "golf:get-state":
            return TellState()
    rules = Rules(
        typed(message.get("rules", str(rules_in_force.rule_set)), str, "rules"),
        typed(message.get("mustPlay", rules_in_force.must_play), bool, "mustPlay"),
    )
    deal = Deal.from_number(typed(message["deal"], int, "deal")) if "deal" in message else None
    return DealForHost(deal, rules)


def report(app: App) -> None:
    """Tell the host if the position has changed."""
    before, app.told_host = app.told_host, app.place
    hole = app.session.hole
    if not app.visit.framed or before == app.place or isinstance(hole.kind, Replay):
        return
    state, position = _state(app.session), hole.game.position
    tell(app, "golf:move", **state)
    if position.is_over and before[0] == hole.id:
        tell(app, "golf:finished", **state, won=position.status is Status.WON)


def tell_state(app: App) -> None:
    if isinstance(app.session.hole.kind, Replay):
        raise GolfError("The player is looking at a past hole")
    tell(app, "golf:state", **_state(app.session))


def tell_error(app: App, text: str) -> None:
    tell(app, "golf:error", message=text)


def tell(app: App, type_: str, **fields: object) -> None:
    if app.visit.framed:
        app.perform(TellHost({"type": type_, **fields}))


def _checked(text: str | None) -> dict[str, object]:
    if text is not None and len(text) > MAX_MESSAGE_SIZE:
        raise ParseError(f"A message may take up to {MAX_MESSAGE_SIZE} characters as JSON")
    message = text and parse_json(text, MAX_MESSAGE_SIZE)
    if not isinstance(message, dict):
        raise ParseError('A message is an object such as {type: "golf:new"}')
    type_ = typed(message.get("type"), str, "type")
    if type_ not in _FIELDS:
        raise ParseError(f"Unknown type {quote(type_)}: send {', '.join(_FIELDS)}")
    # A misspelt field would otherwise deal something that the host did not ask for.
    if unknown := message.keys() - _FIELDS[type_] - {"type"}:
        raise ParseError(f"{type_} has no field {quote(min(unknown))}")
    return message


def _state(session: Session) -> dict[str, object]:
    game, position = session.game, session.game.position
    return {
        "hole": session.hole.id,
        "deal": game.deal.number,
        "rules": game.rules.rule_set,
        "mustPlay": game.rules.must_play,
        "moves": game.moves,
        "status": position.status,
        "score": position.score,
        "cardsLeft": position.cards_left,
        "stockLeft": len(position.stock),
        "assisted": session.is_assisted,
    }
