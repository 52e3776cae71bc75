"""Settings, holes, records, rounds and rivals as JSON values. docs/formats.md describes them."""

from collections.abc import Sequence
from datetime import date, datetime
from itertools import compress

from ... import problems
from ...deals.levels import Level, parse_level
from ...deals.puzzles import LAST_PUZZLE, puzzle_setup
from ...deals.schedule import LAST_COURSE, ROUND_LENGTHS, parse_date
from ...errors import ParseError
from ...game.cards import PACK
from ...game.deal import LAST_DEAL
from ...game.game import Game
from ...game.rules import COLUMN_HEIGHT, COLUMNS, STANDARD, STOCK_SIZE, Rules, as_rules
from ...links.challenge import Challenge, Rival, to_challenge, to_rival
from ...scoring.kinds import Daily, HoleKind, Practice, Puzzle, Replay, RoundHole, Scored, Single
from ...scoring.record import Record, deal_from_key, deal_key
from ...scoring.rounds import Round
from ...text.json_values import bad_field, matching, number_in, typed
from ...text.notation import parse_pack
from ..values.hole import Hole
from ..values.settings import SETTING_NAMES, Settings
from .migration import upgrade_hole, upgrade_record, upgrade_round, upgrade_settings

VERSION = 2

_ID = "[a-z0-9+-]{1,64}"
_MOVES = f"[1-{COLUMNS}d]{{0,{len(PACK)}}}"
_TIME = r"[0-9]{4}-[0-9]{2}-[0-9]{2}[T ][0-9]{2}:[0-9]{2}:[0-9]{2}"
_LINK = "[A-Za-z0-9=&-]*"
_SCORES = range(-STOCK_SIZE, COLUMNS * COLUMN_HEIGHT + 1)
_PARS = range(-STOCK_SIZE, 100)
_HOLE_NUMBERS = range(1, max(ROUND_LENGTHS) + 1)
_LEFT_EARLY, _ASSISTED, _IN_TIME, _OLD_PAR = _MARKS = "L", "A", "T", "O"


def read_version(value: object) -> int:
    return number_in(value, range(1, 10**6), "version")


def read_id(value: object) -> str:
    return matching(value, _ID, "id")


def write_settings(settings: Settings) -> object:
    return settings._asdict()


def read_settings(value: object) -> Settings:
    settings = Settings()
    for name, choice in upgrade_settings(typed(value, dict, "settings")).items():
        if name in SETTING_NAMES:  # A later release may add one without a new version.
            settings = settings.with_value(name, choice)
    return settings


def write_rival(rival: Rival) -> object:
    """As in a link, with the cards that the moves are for."""
    games = [attempt.game for attempt in rival.attempts]
    cards = {"rules": str(games[0].rules), "deals": [deal_key(game.deal) for game in games]}
    return to_challenge(rival)._asdict() | cards


def read_rival(value: object) -> Rival:
    field = typed(value, dict, "rival").get
    challenge = Challenge(*(typed(field(name), str, name) for name in Challenge._fields))
    deals = [deal_from_key(_deal(key)) for key in typed(field("deals"), list, "deals")]
    return to_rival(challenge, deals, _rules(field("rules")))


def write_rivals(rivals: Sequence[Rival]) -> object:
    return list(map(write_rival, rivals))


def read_rivals(value: object) -> list[Rival]:
    return list(map(read_rival, typed(value, list, "rivals")))


def write_round(round_: Round) -> object:
    return {
        "id": round_.id,
        "course": round_.course,
        "length": round_.length,
        "rules": str(round_.rules),
        "level": round_.level,
        "old_par": round_.old_par,
    }


def read_round(value: object) -> Round:
    field = upgrade_round(typed(value, dict, "round")).get
    return Round(
        id=read_id(field("id")),
        course=number_in(field("course"), range(1, LAST_COURSE + 1), "course"),
        length=number_in(field("length"), ROUND_LENGTHS, "length"),
        rules=_rules(field("rules")),
        level=read_level(field("level")),
        old_par=typed(field("old_par"), bool, "old_par"),
    )


def write_hole(hole: Hole) -> object:
    return {
        "kind": _write_kind(hole.kind),
        "deal": deal_key(hole.game.deal),
        "rules": str(hole.game.rules),
        "level": hole.level,
        "old_par": hole.old_par,
        "moves": hole.game.line,
        "cursor": len(hole.game.moves),
        "restarted_from": hole.restarted_from,
        "started": hole.started,
        "touched": hole.touched,
        "link": hole.link,
        "interrupted": hole.interrupted,
        "played": hole.played,
        "assisted": hole.assisted,
        "guided": hole.is_guided,
    }


def read_hole(hole_id: str, value: object) -> Hole:
    """Loads by replaying the moves, so a hole that opens is a legal one."""
    field = upgrade_hole(hole_id, typed(value, dict, "hole")).get
    game = Game(
        deal_from_key(_deal(field("deal"))),
        _rules(field("rules")),
        _moves(field("moves")),
    )
    game.seek(typed(field("cursor"), int, "cursor"))
    return Hole(
        id=read_id(hole_id),
        kind=_hole_kind(field("kind"), game),
        game=game,
        level=None if field("level") is None else read_level(field("level")),
        old_par=typed(field("old_par"), bool, "old_par"),
        started=_time(field("started")),
        touched=_time(field("touched")),
        link=matching(field("link"), _LINK, "link"),
        interrupted=matching(field("interrupted"), f"({_ID})?", "interrupted"),
        played=typed(field("played"), bool, "played"),
        assisted=typed(field("assisted"), bool, "assisted"),
        is_guided=typed(field("guided", False), bool, "guided"),
        restarted_from=number_in(
            field("restarted_from"), range(len(game.line) + 1), "restarted_from"
        ),
    )


def write_record(record: Record) -> object:
    """A list, not an object: field names would double the size of a long history."""
    holds = not record.finished, record.assisted, record.in_time, record.old_par
    marks = "".join(compress(_MARKS, holds))
    played = [_write_kind(record.kind), record.deal, str(record.rules), record.level, record.moves]
    result = [record.score, record.best, record.par, marks, record.when]
    return [*played, *result, *(record.clean or ())]


def read_record(hole_id: str, value: object) -> Record:
    """Checks the form alone. `verify_record` also replays the moves."""
    match upgrade_record(hole_id, typed(value, list, "record")):
        case [kind, deal, rules, level, moves, score, best, par, marks, when, *clean]:
            marks = matching(marks, "".join(f"{mark}?" for mark in _MARKS), "marks")
            return Record(
                id=read_id(hole_id),
                kind=_record_kind(kind),
                deal=_deal(deal),
                rules=_rules(rules),
                level=read_level(level),
                moves=_moves(moves),
                score=_score(score),
                best=_score(best),
                par=number_in(par, _PARS, "par"),
                finished=_LEFT_EARLY not in marks,
                assisted=_ASSISTED in marks,
                when=_time(when),
                clean=_clean(clean),
                in_time=_IN_TIME in marks,
                old_par=_OLD_PAR in marks,
            )
    raise bad_field("record", value)


def verify_record(record: Record) -> None:
    end = record.replay().position
    if (end.score, end.is_over) != (record.score, record.finished) or record.score < record.best:
        raise ParseError(problems.FALSE_RESULT)
    if record.clean and (clean := record.without_help()):
        verify_record(clean)


def _write_kind(kind: HoleKind) -> list[object]:
    match kind:
        case Single():
            return ["single"]
        case Daily(day):
            return ["daily", str(day)]
        case RoundHole(round_id, number):
            return ["round", round_id, number]
        case Practice(day):
            return ["practice", day and str(day)]
        case Replay(record_id, day):
            return ["replay", record_id, day and str(day)]
        case Puzzle(number):
            return ["puzzle", number]


def _read_kind(value: object) -> HoleKind:
    match value:
        case ["single"]:
            return Single()
        case ["daily", day]:
            return Daily(_date(day))
        case ["round", round_id, number]:
            return RoundHole(read_id(round_id), number_in(number, _HOLE_NUMBERS, "hole number"))
        case ["practice", day]:
            return Practice(None if day is None else _date(day))
        case ["replay", record_id, day]:
            return Replay(read_id(record_id), None if day is None else _date(day))
        case ["puzzle", number]:
            return Puzzle(number_in(number, range(1, LAST_PUZZLE + 1), "puzzle"))
    raise bad_field("kind", value)


def _hole_kind(value: object, game: Game) -> HoleKind:
    kind = _read_kind(value)
    if isinstance(kind, Puzzle):
        deal, moves = puzzle_setup(kind.number)
        if (game.deal.number, game.rules) != (deal, STANDARD) or not game.moves.startswith(moves):
            raise bad_field("kind", value)
    return kind


def _record_kind(value: object) -> Scored | Practice:
    kind = _read_kind(value)
    if isinstance(kind, Replay | Puzzle):
        raise bad_field("kind", value)
    return kind


def _clean(fields: list[object]) -> tuple[str, int] | None:
    match fields:
        case []:
            return None
        case [moves, score]:
            return _moves(moves), _score(score)
    raise bad_field("record", fields)


def _date(value: object) -> date:
    return parse_date(typed(value, str, "date"))


def _time(value: object) -> str:
    text = matching(value, _TIME, "time")
    try:
        return datetime.fromisoformat(text).isoformat()
    except ValueError:
        raise bad_field("time", value) from None


def _rules(value: object) -> Rules:
    return as_rules(typed(value, str, "rules"))


def read_level(value: object) -> Level:
    return parse_level(typed(value, str, "level"))


def _moves(value: object) -> str:
    return matching(value, _MOVES, "moves")


def _score(value: object) -> int:
    return number_in(value, _SCORES, "score")


def _deal(value: object) -> int | str:
    if isinstance(value, str):
        return deal_key(parse_pack(value))
    return number_in(value, range(1, LAST_DEAL + 1), "deal")
