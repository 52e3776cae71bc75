"""The save format: named entries, each a JSON value. docs/formats.md describes it."""

import json
import re
from collections.abc import Callable
from datetime import datetime
from itertools import accumulate
from typing import TypeVar

from ...deals.schedule import LAST_COURSE, parse_date
from ...errors import GolfError, ParseError, quote
from ...game.cards import PACK
from ...game.deal import LAST_DEAL
from ...game.game import Game
from ...game.rules import COLUMN_HEIGHT, COLUMNS, STOCK_SIZE, Rules
from ...scoring.record import Record, deal_from_key, deal_key
from ...scoring.rounds import ROUND_LENGTHS, Round
from ...text.notation import parse_pack, parse_rules
from ..hole import Hole, Purpose
from ..settings import SETTING_NAMES, Settings

VERSION = 1
MAX_ENTRY_SIZE = 8192

_T = TypeVar("_T")

_MAX_DEPTH = 16
_STRINGS_AND_SCALARS = r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++'
_ID = "[a-z0-9+-]{1,64}"
_MOVES = f"[1-{COLUMNS}d]{{0,{len(PACK)}}}"
_TIME = r"[0-9]{4}-[0-9]{2}-[0-9]{2}[T ][0-9]{2}:[0-9]{2}:[0-9]{2}"
_LINK = "[A-Za-z0-9=&-]*"
_SCORES = range(-STOCK_SIZE, COLUMNS * COLUMN_HEIGHT + 1)
_LEFT_EARLY, _ASSISTED = "L", "A"


def parse_json(text: str, limit: int = MAX_ENTRY_SIZE) -> object:
    if len(text) > limit:
        raise ParseError(f"It is longer than the limit of {limit} characters")
    if _is_too_deep(text):
        raise ParseError("It is not JSON that Golf wrote")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise ParseError(f"It is not JSON: see line {error.lineno}, column {error.colno}") from None
    except ValueError:  # A number with thousands of digits.
        raise ParseError("It is not JSON that Golf wrote") from None


def _is_too_deep(text: str) -> bool:
    """Deep nesting overflows the browser's stack, which ends Python instead of raising."""
    if text.count("[") + text.count("{") <= _MAX_DEPTH:
        return False
    brackets = re.sub(_STRINGS_AND_SCALARS, "", text, flags=re.DOTALL)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
    return any(depth > _MAX_DEPTH for depth in depths)


def format_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def read_version(value: object) -> int:
    return _number(value, range(1, 10**6), "version")


def read_id(value: object) -> str:
    return _text(value, _ID, "id")


def write_settings(settings: Settings) -> object:
    return settings._asdict()


def read_settings(value: object) -> Settings:
    settings = Settings()
    for name, choice in typed(value, dict, "settings").items():
        if name in SETTING_NAMES:  # A later release may add one without a new version.
            settings = settings.with_value(name, choice)
    return settings


def write_round(round_: Round) -> object:
    return {
        "id": round_.id,
        "course": round_.course,
        "length": round_.length,
        "rules": str(round_.rules),
    }


def read_round(value: object) -> Round:
    field = typed(value, dict, "round").get
    return Round(
        id=read_id(field("id")),
        course=_number(field("course"), range(1, LAST_COURSE + 1), "course"),
        length=_number(field("length"), ROUND_LENGTHS, "length"),
        rules=_rules(field("rules")),
    )


def write_hole(hole: Hole) -> object:
    return {
        "deal": deal_key(hole.game.deal),
        "rules": str(hole.game.rules),
        "moves": hole.game.line,
        "cursor": len(hole.game.moves),
        "started": hole.started,
        "purpose": str(hole.purpose),
        "daily": hole.daily and str(hole.daily),
        "round": hole.round and write_round(hole.round),
        "link": hole.link,
        "played": hole.played,
        "assisted": hole.assisted,
        "revision": hole.revision,
    }


def read_hole(hole_id: str, value: object) -> Hole:
    """Loads by replaying the moves, so a hole that opens is a legal one."""
    field = typed(value, dict, "hole").get
    game = Game(
        deal_from_key(_deal(field("deal"))),
        _rules(field("rules")),
        _moves(field("moves")),
    )
    game.seek(typed(field("cursor"), int, "cursor"))
    hole = Hole(
        id=read_id(hole_id),
        game=game,
        started=_time(field("started")),
        purpose=Purpose(_text(field("purpose"), "|".join(Purpose), "purpose")),
        daily=_optional(field("daily"), lambda day: parse_date(typed(day, str, "date"))),
        round=_optional(field("round"), read_round),
        link=_text(field("link"), _LINK, "link"),
        played=typed(field("played"), bool, "played mark"),
        assisted=typed(field("assisted"), bool, "assisted mark"),
        revision=typed(field("revision"), int, "revision"),
    )
    if hole.round and hole.id not in hole.round.hole_ids:
        raise ParseError("The hole is not part of its round")
    return hole


def write_record(record: Record) -> object:
    """A list, not an object: field names would double the size of a long history."""
    marks = _LEFT_EARLY * (not record.finished) + _ASSISTED * record.assisted
    result = [record.moves, record.score, record.best, marks, record.when]
    return [record.deal, str(record.rules), *result, *(record.clean or ())]


def read_record(hole_id: str, value: object) -> Record:
    """Checks the form alone. `verify_record` also replays the moves."""
    match value:
        case [deal, rules, moves, score, best, marks, when, *clean] if len(clean) in (0, 2):
            marks = _text(marks, f"{_LEFT_EARLY}?{_ASSISTED}?", "marks")
            return Record(
                id=read_id(hole_id),
                deal=_deal(deal),
                rules=_rules(rules),
                moves=_moves(moves),
                score=_score(score),
                best=_score(best),
                finished=_LEFT_EARLY not in marks,
                assisted=_ASSISTED in marks,
                when=_time(when),
                clean=(_moves(clean[0]), _score(clean[1])) if clean else None,
            )
    raise _bad("record", value)


def verify_record(record: Record) -> None:
    end = record.replay().position
    if (end.score, end.is_over) != (record.score, record.finished) or record.score < record.best:
        raise ParseError("Its result is not the one that its moves give")
    if record.clean and (clean := record.without_help()):
        verify_record(clean)


def typed(value: object, kind: type[_T], what: str) -> _T:
    # Not isinstance, which takes True for a number.
    if type(value) is not kind:
        raise _bad(what, value)
    return value


def _text(value: object, pattern: str, what: str) -> str:
    text = typed(value, str, what)
    if not re.fullmatch(pattern, text):
        raise _bad(what, value)
    return text


def _time(value: object) -> str:
    text = _text(value, _TIME, "time")
    try:
        return datetime.fromisoformat(text).isoformat()
    except ValueError:
        raise _bad("time", value) from None


def _number(value: object, allowed: range | tuple[int, ...], what: str) -> int:
    number = typed(value, int, what)
    if number not in allowed:
        raise _bad(what, value)
    return number


def _rules(value: object) -> Rules:
    return parse_rules(typed(value, str, "rules"))


def _moves(value: object) -> str:
    return _text(value, _MOVES, "moves")


def _score(value: object) -> int:
    return _number(value, _SCORES, "score")


def _deal(value: object) -> int | str:
    if isinstance(value, str):
        return deal_key(parse_pack(value))
    return _number(value, range(1, LAST_DEAL + 1), "deal")


def _optional(value: object, read: Callable[[object], _T]) -> _T | None:
    return None if value is None else read(value)


def _bad(what: str, value: object) -> GolfError:
    return ParseError(f"No {what} given" if value is None else f"Bad {what}: {quote(value)}")
