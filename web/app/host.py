"""The messages between a framed game and the page that hosts it."""

from golf_core.errors import GolfError, ParseError, quote
from golf_core.game.deal import Deal
from golf_core.game.position import Status
from golf_core.game.rules import Rules
from golf_core.session.hole import Purpose
from golf_core.session.saves.format import parse_json, typed
from golf_core.session.session import Session

from .commands.play import restart
from .model.app import App
from .model.screen import TellHost

MAX_MESSAGE_SIZE = 1024

_FIELDS = {
    "golf:new": {"deal", "rules", "mustPlay"},
    "golf:restart": set(),
    "golf:get-state": set(),
}


class Host:
    """Hears of the hole on the table alone, and not of one replayed from the player's history."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._told = self._position()
        self._tell("golf:ready")

    def report(self) -> None:
        """Tell the host if the position has changed."""
        before, self._told = self._told, self._position()
        hole = self._app.session.hole
        if before == self._told or hole.purpose is Purpose.REPLAY:
            return
        self._tell("golf:move", **_state(self._app.session))
        position = hole.game.position
        if position.is_over and before[0] == hole.id:
            self._tell(
                "golf:finished", **_state(self._app.session), won=position.status is Status.WON
            )

    def obey(self, text: str | None) -> None:
        """`text` is the message as JSON, or None if it has no JSON form."""
        try:
            self._obey(_message(text))
        except GolfError as error:
            self._app.perform(error_for_host(str(error)))

    def _obey(self, message: dict[str, object]) -> None:
        app, session = self._app, self._app.session
        if message["type"] == "golf:new":
            app.change_hole(session.dealing(*_choice(message, session.game.rules)))
        elif message["type"] == "golf:restart":
            app.close_dialog()
            restart(app)
        elif session.hole.purpose is Purpose.REPLAY:
            raise GolfError("The player is looking at a past hole")
        else:
            self._tell("golf:state", **_state(session))

    def _position(self) -> tuple[str, str]:
        return self._app.session.hole.id, self._app.session.game.moves

    def _tell(self, kind: str, **fields: object) -> None:
        self._app.perform(TellHost({"type": kind, **fields}))


def error_for_host(text: str) -> TellHost:
    return TellHost({"type": "golf:error", "message": text})


def _message(text: str | None) -> dict[str, object]:
    if text is not None and len(text) > MAX_MESSAGE_SIZE:
        raise ParseError(f"A message may take up to {MAX_MESSAGE_SIZE} characters as JSON")
    message = text and parse_json(text)
    if not isinstance(message, dict):
        raise ParseError('A message is an object such as {type: "golf:new"}')
    kind = typed(message.get("type"), str, "type")
    if kind not in _FIELDS:
        raise ParseError(f"Unknown type {quote(kind)}: send {', '.join(_FIELDS)}")
    # A misspelt field would otherwise deal something that the host did not ask for.
    if unknown := message.keys() - _FIELDS[kind] - {"type"}:
        raise ParseError(f"{kind} has no field {quote(min(unknown))}")
    return message


def _choice(message: dict[str, object], current: Rules) -> tuple[Rules, Deal | None]:
    rules = Rules(
        typed(message.get("rules", str(current.rule_set)), str, "rules"),
        typed(message.get("mustPlay", current.must_play), bool, "mustPlay"),
    )
    deal = Deal.from_number(typed(message["deal"], int, "deal")) if "deal" in message else None
    return rules, deal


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
