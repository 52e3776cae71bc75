"""How each value in a save is written as JSON. docs/formats.md describes the result."""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import fields
from datetime import date, datetime
from itertools import compress
from typing import Any

from ... import problems
from ...deals.levels import parse_level
from ...deals.schedule import LAST_COURSE, ROUND_LENGTHS, parse_date
from ...errors import GolfError, ParseError
from ...game.cards import PACK
from ...game.deal import LAST_DEAL
from ...game.game import Game
from ...game.rules import COLUMN_HEIGHT, COLUMNS, STOCK_SIZE, as_rules
from ...links.challenge import Challenge, Rival, to_challenge, to_rival
from ...scoring.kinds import KINDS, HoleKind
from ...scoring.record import Record, deal_from_key, deal_key
from ...scoring.rounds import Round
from ...scoring.statistics import Tally, Totals
from ...scoring.streak import Travel
from ...text.json_values import bad_field, typed
from ...text.notation import parse_pack
from ..values.hole import Hole
from ..values.progress import Progress
from ..values.settings import Settings
from ..values.solved import Solved
from ..values.summary import Summary
from .codecs import (
    FLAG,
    TEXT,
    Codec,
    converted,
    dict_of,
    list_of,
    number,
    object_of,
    optional,
    text_like,
)
from .migration import upgrade_hole, upgrade_record, upgrade_round, upgrade_settings

# Small values

_ID_PATTERN = "[a-z0-9+-]{1,64}"

ID = text_like(_ID_PATTERN)
COUNT = number(range(10**15))
BITS = converted(text_like("[0-9a-f]{1,2000}"), lambda text: int(text, 16), "{:x}".format)
SOLVED = converted(BITS, Solved, lambda solved: solved.bits)

_DATE = converted(TEXT, parse_date, str)
_LEVEL = converted(TEXT, parse_level, str)
_RULES = converted(TEXT, as_rules, str)
_MOVES = text_like(f"[1-{COLUMNS}d]{{0,{len(PACK)}}}")
_SCORE = number(range(-STOCK_SIZE, COLUMNS * COLUMN_HEIGHT + 1))
_PAR = number(range(-STOCK_SIZE, 100))
_TIME_TEXT = text_like("[0-9]{4}-[0-9]{2}-[0-9]{2}[T ][0-9]{2}:[0-9]{2}:[0-9]{2}")


def _read_time(value: object, name: str) -> str:
    try:
        return datetime.fromisoformat(_TIME_TEXT.read(value, name)).isoformat()
    except ValueError:
        raise bad_field(name, value) from None


def _read_deal_key(value: object, name: str) -> int | str:
    if isinstance(value, str):
        return deal_key(parse_pack(value))
    return number(range(1, LAST_DEAL + 1)).read(value, name)


_TIME = Codec(_read_time)
_DEAL = converted(Codec(_read_deal_key), deal_from_key, deal_key)

# A hole's kind: its name, then its fields

_KIND_FIELDS: dict[object, Codec[Any]] = {
    str: ID,
    int: number(range(1, 10**6)),
    date: _DATE,
    date | None: optional(_DATE, None),
}


def _fields_of(kind: Any) -> dict[str, Codec[Any]]:
    """Return the codec for each field of a kind of hole, by the field's name."""
    return {field.name: _KIND_FIELDS[field.type] for field in fields(kind)}


def _read_kind(value: object, name: str) -> HoleKind:
    match value:
        case [str(kind), *given] if kind in KINDS and len(given) == len(_fields_of(KINDS[kind])):
            codecs = _fields_of(KINDS[kind]).items()
            pairs = zip(codecs, given, strict=True)
            return KINDS[kind](*(codec.read(item, key) for (key, codec), item in pairs))
    raise bad_field(name, value)


def _write_kind(kind: HoleKind) -> object:
    return [
        kind.name,
        *(codec.write(getattr(kind, key)) for key, codec in _fields_of(kind).items()),
    ]


# Settings


def _read_settings(value: object, name: str) -> Settings:
    settings = Settings()
    for setting, choice in upgrade_settings(typed(value, dict, name)).items():
        with suppress(GolfError):  # Skip a wrong or unknown setting, and keep the others.
            settings = settings.with_value(setting, choice)
    return settings


SETTINGS = Codec(_read_settings, lambda each: each._asdict() | {"rules": str(each.rules)})

# Open holes. The `name` that is passed to `_read_hole` is the hole's id.

_HOLE_FIELDS: dict[str, Codec[Any]] = {
    "kind": Codec(_read_kind, _write_kind),
    "level": optional(_LEVEL, None),
    "old_par": FLAG,
    "restarted_from": COUNT,
    "started": _TIME,
    "touched": _TIME,
    "link": text_like("[A-Za-z0-9=&-]*"),
    "interrupted": text_like(f"({_ID_PATTERN})?"),
    "played": FLAG,
    "assisted": FLAG,
    # Version 2 lacks the rest.
    "guided": optional(FLAG, False),
    "sets_next_deal": optional(FLAG, False),
    "order": optional(COUNT, 0),
}
_GAME = object_of(Game, deal=_DEAL, rules=_RULES, moves=_MOVES)


def _read_hole(value: object, hole_id: str) -> Hole:
    """Read a hole. Its moves are replayed, which checks that they are legal."""
    given = upgrade_hole(hole_id, typed(value, dict, "hole"))
    game = _GAME.read(given, "hole")
    game.seek(COUNT.read(given.get("cursor"), "cursor"))
    rest = {key: codec.read(given.get(key), key) for key, codec in _HOLE_FIELDS.items()}
    hole = Hole(id=ID.read(hole_id, "id"), game=game, **rest)
    if hole.restarted_from > len(game.line):
        raise bad_field("restarted_from", hole.restarted_from)
    if (setup := hole.kind.setup) and not _starts_with(game, setup.game()):
        raise bad_field("kind", given["kind"])
    return hole


def _starts_with(game: Game, start: Game) -> bool:
    """Return whether `game` has the deal and rules of `start`, and begins with its moves."""
    is_same_deal = (game.deal.number, game.rules) == (start.deal.number, start.rules)
    return is_same_deal and game.moves.startswith(start.moves)


def _write_hole(hole: Hole) -> object:
    game = hole.game
    cards = {"deal": deal_key(game.deal), "rules": str(game.rules)}
    rest = {key: codec.write(getattr(hole, key)) for key, codec in _HOLE_FIELDS.items()}
    return {**cards, "moves": game.line, "cursor": len(game.moves), **rest}


HOLE = Codec(_read_hole, _write_hole)

# Records. Each is a list, because the names of fields would double the size of a long history.

_LEFT_EARLY, _ASSISTED, _IN_TIME, _OLD_PAR = _MARKS = "L", "A", "T", "O"
_MARKS_TEXT = text_like("".join(f"{mark}?" for mark in _MARKS))


def _read_record(value: object, hole_id: str) -> Record:
    """Read a record, checking only its form. `verify_record` also replays its moves."""
    items = upgrade_record(hole_id, typed(value, list, "record"))
    if len(items) not in (10, 12):
        raise bad_field("record", value)
    kind, deal, rules, level, moves, score, best, par, marks_text, when, *clean = items
    marks = _MARKS_TEXT.read(marks_text, "marks")
    return Record(
        id=ID.read(hole_id, "id"),
        kind=_read_kind(kind, "kind"),
        deal=_read_deal_key(deal, "deal"),
        rules=_RULES.read(rules, "rules"),
        level=_LEVEL.read(level, "level"),
        moves=_MOVES.read(moves, "moves"),
        score=_SCORE.read(score, "score"),
        best=_SCORE.read(best, "score"),
        par=_PAR.read(par, "par"),
        finished=_LEFT_EARLY not in marks,
        assisted=_ASSISTED in marks,
        when=_read_time(when, "time"),
        clean=(_MOVES.read(clean[0], "moves"), _SCORE.read(clean[1], "score")) if clean else None,
        in_time=_IN_TIME in marks,
        old_par=_OLD_PAR in marks,
    )


def _write_record(record: Record) -> object:
    flags = not record.finished, record.assisted, record.in_time, record.old_par
    marks = "".join(compress(_MARKS, flags))
    played = [_write_kind(record.kind), record.deal, str(record.rules), record.level, record.moves]
    result = [record.score, record.best, record.par, marks, record.when]
    return [*played, *result, *(record.clean or ())]


def verify_record(record: Record) -> None:
    """Raise ParseError unless the record's moves really give its result."""
    end = record.replay().position
    if (end.score, end.is_over) != (record.score, record.finished) or record.score < record.best:
        raise ParseError(problems.FALSE_RESULT)
    if record.clean and (clean := record.without_help()):
        verify_record(clean)


RECORD = Codec(_read_record, _write_record)

# Rounds and rivals

_ROUND = object_of(
    Round,
    id=ID,
    course=number(range(1, LAST_COURSE + 1)),
    length=number(ROUND_LENGTHS),
    rules=_RULES,
    level=_LEVEL,
    old_par=FLAG,
)
ROUND = Codec(
    lambda value, _: _ROUND.read(upgrade_round(typed(value, dict, "round")), "round"), _ROUND.write
)

_CHALLENGE = object_of(Challenge, name=TEXT, moves=TEXT, assisted=TEXT)


def _read_rival(value: object, name: str) -> Rival:
    given = typed(value, dict, name)
    deals = list_of(_DEAL).read(given.get("deals"), "deals")
    return to_rival(_CHALLENGE.read(given, name), deals, _RULES.read(given.get("rules"), "rules"))


def _write_rival(rival: Rival) -> object:
    """Return a rival as JSON: the fields of a challenge link, with the deals and the rules."""
    games = [attempt.game for attempt in rival.attempts]
    cards = {"rules": str(games[0].rules), "deals": [deal_key(game.deal) for game in games]}
    return to_challenge(rival)._asdict() | cards


RIVAL = Codec(_read_rival, _write_rival)

# Sets of days: for each year, a number with a bit for each of its days


def _days_from_years(years: dict[str, int]) -> frozenset[date]:
    ordinals: list[int] = []
    for year, bits in years.items():
        days = range(date(int(year), 1, 1).toordinal(), date(int(year), 12, 31).toordinal() + 1)
        ordinals += (day for place, day in enumerate(days) if bits >> place & 1)
    return frozenset(map(date.fromordinal, ordinals))


def _years_from_days(days: frozenset[date]) -> dict[str, int]:
    years: dict[str, int] = defaultdict(int)
    for day in sorted(days):
        years[f"{day.year:04}"] |= 1 << (day - date(day.year, 1, 1)).days
    return years


DAYS = converted(dict_of(text_like("(?!0000)[0-9]{4}"), BITS), _days_from_years, _years_from_days)
_ZONE = optional(number(range(-24 * 60, 24 * 60)), None)
TRAVEL = object_of(Travel, forgiven=DAYS, zone=_ZONE)

# Cached figures, which are worked out from the records

PROGRESS = object_of(
    Progress,
    results=COUNT,
    longest_run=COUNT,
    level=_LEVEL,
    wins_in_a_row=COUNT,
    offers=dict_of(_LEVEL, ID),
)

_POSITIVE_COUNT = number(range(1, 10**15))
_SCORE_KEY = converted(text_like("-?[0-9]{1,3}"), int, str)
_HOLES_BY_SCORE = converted(
    dict_of(_SCORE_KEY, _POSITIVE_COUNT), lambda holes: Counter(holes), dict
)
_TALLY_FIELDS: dict[str, Codec[Any]] = {
    "wins": COUNT,
    "scores": _HOLES_BY_SCORE,
    "over_par": _HOLES_BY_SCORE,
}
_TALLIES = dict_of(_LEVEL, object_of(Tally, holes=_POSITIVE_COUNT, **_TALLY_FIELDS))
_TOTALS = object_of(
    Totals,
    holes=COUNT,
    **_TALLY_FIELDS,
    assisted=COUNT,
    wins_in_a_row=COUNT,
    most_in_a_row=COUNT,
    longest_run=COUNT,
    by_level=converted(_TALLIES, lambda tallies: defaultdict(Tally, tallies), dict),
)
SUMMARY = object_of(
    Summary,
    records=COUNT,
    recent=list_of(ID),
    recent_clean=list_of(ID),
    older=_TOTALS,
    older_clean=_TOTALS,
)
