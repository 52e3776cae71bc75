"""How each value in a save is written as JSON. docs/formats.md describes the result."""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import fields
from datetime import date, datetime
from functools import lru_cache, partial
from itertools import compress
from typing import Any

from ... import problems
from ...deals.levels import parse_level
from ...deals.schedule import LAST_COURSE, ROUND_LENGTHS, parse_date
from ...deals.tour import TOUR, TOUR_HOLES
from ...errors import GolfError, ParseError
from ...game.cards import PACK
from ...game.deal import LAST_DEAL
from ...game.game import Game
from ...game.rules import COLUMN_HEIGHT, COLUMNS, STOCK_SIZE, as_rules
from ...links.challenge import Attempt, Challenge, Result, clean_name, to_challenge, to_result
from ...scoring.kinds import KINDS, HoleKind
from ...scoring.record import Record, deal_from_key, deal_key
from ...scoring.rounds import Round
from ...scoring.statistics import Tally, Totals
from ...scoring.streak import Travel
from ...simulated.habits import Habit
from ...text.json_values import bad_field, typed
from ...text.notation import parse_pack
from ..values.choices import Choices
from ..values.hole import Hole, HostGame
from ..values.match import Match
from ..values.progress import Progress
from ..values.settings import Settings
from ..values.solved import Solved
from ..values.summary import Summary
from .codecs import (
    FLAG,
    TEXT,
    Codec,
    as_tuple,
    converted,
    dict_of,
    list_of,
    number,
    object_of,
    optional,
    text_like,
    tuple_of,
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
_NUMBER_KEY = converted(text_like("-?[0-9]{1,3}"), int, str)
_ID_OR_NONE = text_like(f"({_ID_PATTERN})?")
_TOUR = number(range(len(TOUR) + 1))
_QUERY = text_like("[A-Za-z0-9=&-]*")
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
    return {
        field.name: _TOUR if field.name == "tour" else _KIND_FIELDS[field.type]
        for field in fields(kind)
    }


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
    "link": _QUERY,
    "interrupted": _ID_OR_NONE,
    "played": FLAG,
    "assisted": FLAG,
    # Version 2 lacks the rest.
    "guided": optional(FLAG, False),
    "sets_next_deal": optional(FLAG, False),
    "order": optional(COUNT, 0),
    "is_open": optional(FLAG, False),
    "in_time": optional(FLAG, False),
    "host_game": optional(object_of(HostGame, link=_QUERY, subject_id=ID), None),
}
_GAME = object_of(Game, deal=_DEAL, rules=_RULES, moves=_MOVES)


def _read_hole(value: object, hole_id: str) -> Hole:
    """Read a hole. Its moves are replayed, which checks that they are legal."""
    given = upgrade_hole(hole_id, typed(value, dict, "hole"))
    game = _GAME.read(given, "hole")
    game.seek(COUNT.read(given.get("cursor"), "cursor"))
    rest = {key: codec.read(given.get(key), key) for key, codec in _HOLE_FIELDS.items()}
    hole = Hole(id=ID.read(hole_id, "id"), game=game, **rest)
    if "in_time" not in given:  # Version 2 went by the day on which the hole was dealt.
        hole.in_time = hole.played and hole.kind.keeps_streak(hole.day_started)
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

_LEFT_EARLY, _ASSISTED, _IN_TIME, _OLD_PAR, _GIVEN_UP, _OPEN = _MARKS = tuple("LATOGU")
_MARKS_TEXT = text_like("".join(f"{mark}?" for mark in _MARKS))
_FIRST_FINISH = tuple_of(lambda *items: items, _MOVES, _SCORE, FLAG)


def _read_record(value: object, hole_id: str) -> Record:
    """Read a record, checking only its form. `verify_record` also replays its moves."""
    items = upgrade_record(hole_id, typed(value, list, "record"))
    if len(items) not in range(10, 14):
        raise bad_field("record", value)
    first = _FIRST_FINISH.read(items[-1], "record") if len(items) % 2 else None
    kind, deal, rules, level, moves, score, best, par, marks_text, when, *clean = (
        items[:-1] if first else items
    )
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
        given_up=_GIVEN_UP in marks,
        is_open=_OPEN in marks,
        first=first,
    )


def _write_record(record: Record) -> object:
    flags = not record.finished, record.assisted, record.in_time, record.old_par
    marks = "".join(compress(_MARKS, (*flags, record.given_up, record.is_open)))
    played = [_write_kind(record.kind), record.deal, str(record.rules), record.level, record.moves]
    result = [record.score, record.best, record.par, marks, record.when]
    return [*played, *result, *(record.clean or ()), *([record.first] if record.first else ())]


def verify_record(record: Record) -> None:
    """Raise ParseError unless the record's moves really give its result."""
    end = record.replay().position
    if (end.score, end.is_over) != (record.score, record.finished) or record.score < record.best:
        raise ParseError(problems.FALSE_RESULT)
    if record.first:
        verify_record(record.first_finish())
    if record.clean and (clean := record.without_help()):
        verify_record(clean._replace(first=None))


RECORD = Codec(_read_record, _write_record)

# Rounds

_ROUND = object_of(
    Round,
    id=ID,
    course=number(range(1, LAST_COURSE + 1)),
    length=number(ROUND_LENGTHS),
    rules=_RULES,
    level=_LEVEL,
    old_par=FLAG,
    tour=optional(_TOUR, 0),
    is_open=optional(FLAG, False),
)


def _read_round(value: object, _: str) -> Round:
    round_ = _ROUND.read(upgrade_round(typed(value, dict, "round")), "round")
    if round_.tour and round_.length != TOUR_HOLES:
        raise bad_field("length", round_.length)
    return round_


ROUND = Codec(_read_round, _ROUND.write)

# Challenges. Scores are saved beside the moves, so that a long list of friends needs no replay.

CHALLENGE = object_of(Challenge, name=TEXT, moves=TEXT, assisted=TEXT)

_ATTEMPTS = list_of(tuple_of(Attempt, _MOVES, _SCORE, FLAG, FLAG))
_RESULT = object_of(Result, name=converted(TEXT, clean_name, str), attempts=as_tuple(_ATTEMPTS))
_DEAL_KEYS = as_tuple(list_of(Codec(_read_deal_key)))
_MATCH = object_of(
    partial(Match, ""),
    deals=_DEAL_KEYS,
    rules=_RULES,
    rival=_RESULT,
    own=optional(_RESULT, None),
    is_reply=FLAG,
    cards=_QUERY,
    when=Codec(lambda value, name: "" if value == "" else _read_time(value, name)),
)


def _read_match(value: object, subject_id: str) -> Match:
    """Read a match, checking only its form. `verify_match` also replays its moves."""
    given = typed(value, dict, "rivals")
    if "rival" in given:
        match = _MATCH.read(given, "rivals")
    else:  # Version 2 held only the friend's moves, as they were written in the link.
        deals = _DEAL_KEYS.read(given.get("deals"), "deals")
        rules = _RULES.read(given.get("rules"), "rules")
        rival = to_result(CHALLENGE.read(given, "rivals"), list(map(deal_from_key, deals)), rules)
        match = Match("", deals, rules, rival)
    lengths = {len(each.attempts) for each in (match.rival, match.own) if each}
    if lengths != {len(match.deals)} or len(match.deals) not in (1, *ROUND_LENGTHS):
        raise bad_field("deals", given["deals"])
    return match._replace(subject_id=ID.read(subject_id, "id"))


def verify_match(match: Match) -> None:
    """Raise ParseError unless the moves of both results really give their scores."""
    deals = list(map(deal_from_key, match.deals))
    for result in filter(None, (match.rival, match.own)):
        if to_result(to_challenge(result), deals, match.rules) != result:
            raise ParseError(problems.FALSE_RESULT)


MATCH = Codec(_read_match, _MATCH.write)

# Sets of days: for each year, a number with a bit for each of its days


def _days_from_years(years: dict[str, int]) -> frozenset[date]:
    return frozenset().union(*(_days_of_year(int(year), bits) for year, bits in years.items()))


@lru_cache(64)  # The page reads the days at every move, to see whether the streak needs today.
def _days_of_year(year: int, bits: int) -> frozenset[date]:
    days = range(date(year, 1, 1).toordinal(), date(year, 12, 31).toordinal() + 1)
    return frozenset(date.fromordinal(day) for place, day in enumerate(days) if bits >> place & 1)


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
    wins=COUNT,
    longest_run=COUNT,
    level=_LEVEL,
    wins_in_a_row=COUNT,
    offer_id=_ID_OR_NONE,
    offer_wait=COUNT,
    tour_wins=dict_of(_NUMBER_KEY, COUNT),
)

_POSITIVE_COUNT = number(range(1, 10**15))
_HOLES_BY_SCORE = converted(
    dict_of(_NUMBER_KEY, _POSITIVE_COUNT), lambda holes: Counter(holes), dict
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
    open_stock=object_of(Tally, holes=COUNT, **_TALLY_FIELDS),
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

_HABIT = converted(text_like("|".join(Habit)), Habit, str)
CHOICES = object_of(
    Choices,
    games=COUNT,
    made=COUNT,
    right=COUNT,
    costs=converted(dict_of(_HABIT, COUNT), dict, dict),
)
