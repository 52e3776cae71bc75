"""Convert the entries of save versions 1 to 3, from a storage or from a file, to today's.

Those versions kept a `record` for each game, with up to three of its finishes, a `hole` for each
open game, and a list of `rivals` for each game or round that was in a challenge.
"""

import re
from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import Any

from ..deals.levels import Level
from ..deals.pars import standard_par
from ..deals.tour import TOUR_HOLES
from ..errors import GolfError
from ..game import Rules
from ..history.friends import Cards, Friend, Result, attempt_of
from ..history.records import Record, in_order
from ..history.rounds import Round
from ..history.statistics import HANDICAP_GAMES
from ..history.streak import day_kept_by
from ..history.tries import End, Help, Try
from ..history.values import DealKey, checksum, deal_from_key
from ..links.challenge import Challenge, to_result
from ..links.link import cards_named_by, parse_link, round_link
from ..steps import Steps
from ..text.json_values import bad_field, typed
from .codecs import codec_for
from .rows import ROWS

_OLD_NAME = re.compile(
    r"(framed-)?(hole\..*|table)|(record|round|rivals|sent|challenged|summary)\..*"
    "|puzzles|travel|days|old-days|order|progress|choices",
    re.DOTALL,
)
_VERSION_1_ALLOWANCE = 5  # Version 1's par was the best possible score plus this.
_SECOND = timedelta(seconds=1)
_RECORD_FIELDS = "kind deal rules level moves score best par marks when"

_Object = dict[str, Any]


def is_old_name(name: str) -> bool:
    return bool(_OLD_NAME.fullmatch(name))


def _read(kind: Any, value: object, name: str = "value") -> Any:
    return codec_for(kind).read(value, name)


class Migration:
    """Converts an old save, given as the JSON value of each entry. Call `run` first."""

    def __init__(self, old: dict[str, object], version: int | None) -> None:
        self._old, self._version = old, version
        self.values: dict[str, Any] = {}  # The JSON of the rows' new entries, by name.
        self.tries: dict[str, list[Try]] = {}  # By the name of the old entry that held them.
        self.friends: list[Friend] = []
        self.faults: dict[str, GolfError] = {}  # Why each unreadable entry was left out.
        self._rounds: dict[str, Round] = {}
        self._old_pars: set[str] = set()  # The games that were played under version 1's par.
        self._days: set[date] = set()  # The days that counted, though no try may show it.

    def run(self) -> Steps[None]:
        # Each kind of entry needs those before it.
        converters: dict[str, Callable[[str, Any], None]] = {
            "round.": self._round,
            "record.": self._record,
            "sent.": self._sent,
            "hole.": self._hole,
            "framed-hole.": self._hole,
            "table": self._table,
            "framed-table": self._table,
            "rivals.": self._rivals,
            "puzzles": lambda _, bits: self._put("solved", bits),
            "old-days": self._add_days,
            "kept-days": self._add_days,  # An upgrade that was cut short has written these.
            "travel": lambda name, each: self._add_days(
                name, typed(each, dict, name).get("forgiven")
            ),
            "days": self._cached_days,
        }
        for start, convert in converters.items():
            for name in sorted(filter(lambda name: name.startswith(start), self._old)):
                try:
                    convert(name, self._old[name])
                except GolfError as fault:
                    self.faults[name] = fault
                yield
        self._join_copies()
        yield from self._find_handicap_pars()
        self._settings()
        if self._days:
            self._put("kept-days", codec_for(frozenset[date]).write(self._days))

    def _put(self, name: str, value: object) -> Any:
        """Add a new entry, and return its value. Raise GolfError if it is not valid."""
        row = ROWS["".join(name.partition(".")[:2])]
        read = row.codec.read(value, name)
        self.values[name] = row.codec.write(read)
        return read

    def _record_of(self, game: str) -> Record | None:
        tries = self.tries.get(f"record.{game}")
        return Record(tries) if tries else None

    def _records_on(self, subject: str) -> list[Record | None]:
        """Return the record of a game, or of each hole of a round, given the id of either."""
        round_ = self._rounds.get(subject)
        return list(map(self._record_of, round_.game_ids if round_ else [subject]))

    # Results

    def _round(self, name: str, value: object) -> None:
        # Whether the game picked its deals was not kept, so the player gets the benefit.
        given = typed(value, dict, name)
        changed = {"rules": _rules(given, given.get("is_open")), "is_picked": True}
        round_ = _read(Round, {"level": "any", **given, **changed}, name)
        self._rounds[round_.id] = round_

    def _record(self, name: str, value: object) -> None:
        game, items = name.partition(".")[2], typed(value, list, "record")
        if len(items) in (7, 9) and not isinstance(items[0], list):
            items = _record_of_version_1(game, items)
        if len(items) not in range(10, 14):
            raise bad_field("record", value)
        given, rest = dict(zip(_RECORD_FIELDS.split(), items, strict=False)), items[10:]
        kind, marks = typed(given["kind"], list, "kind"), typed(given["marks"], str, "marks")
        end = End.GIVEN_UP if "G" in marks else End.LEFT if "L" in marks else End.FINISHED
        given |= {
            "game": game,
            "end": (End.SEEN if kind[:1] == ["practice"] else end).value,
            "rules": _rules(given, "U" in marks),
            "played_for": self._played_for(kind, given),
        }
        # The first finish and the best without help follow, if the result is not the same.
        first = [typed(rest.pop(), list, "record")] if len(rest) % 2 else []
        finishes = [*first, *([[*rest, False]] if rest else []), [*items[4:6], "A" in marks]]
        tries = []
        for place, finish in enumerate(finishes):
            moves, score, assisted = [*finish, None, None, None][:3]
            help_ = Help.ADVICE if typed(assisted, bool, "marks") else Help.NONE
            each = _read(Try, given | {"moves": moves, "score": score, "help": help_.value})
            tries.append(each._replace(when=each.when + place * _SECOND))  # Only one time was kept.
        self.tries[name] = tries
        if "O" in marks:
            self._old_pars.add(game)
        if "T" in marks and tries[0].day and not day_kept_by(tries[0]):
            self._days.add(tries[0].day)

    def _played_for(self, kind: list[object], record: _Object) -> object:
        match kind:
            case ["daily", day]:
                return day
            case ["round" | "tour", str(round_id), number, *_] if round_id in self._rounds:
                return {"round": codec_for(Round).write(self._rounds[round_id]), "number": number}
            case ["tour", round_id, number, tour]:
                # Its round is damaged, but its medal need not go.
                stand_in = {"id": round_id, "course": 1, "length": TOUR_HOLES, "tour": tour}
                return {"round": record | stand_in, "number": number}
        return None

    def _join_copies(self) -> None:
        """Make each worse result, which an import had kept as practice, a try at its own game."""
        copies = [name for name in self.tries if name.startswith("record.copy-")]
        on_deal: dict[DealKey, list[Try]] = {self.tries[name][0].deal: [] for name in copies}
        for first, *_ in self.tries.values():
            on_deal.get(first.deal, []).append(first)
        for name in copies:
            copy = self.tries[name][-1]
            for main in on_deal[copy.deal]:
                is_its_game = name.endswith(checksum(f"{main.game} {copy.moves}"))
                if is_its_game and main.is_open == copy.is_open:
                    joined = {"game": main.game, "end": End.FINISHED, "played_for": main.played_for}
                    self.tries[name] = [each._replace(**joined) for each in self.tries[name]]  # type: ignore[arg-type]

    def _sent(self, name: str, value: object) -> None:
        """Keep each retry that was sent as a challenge, so that a reply to it is recognised."""
        subject = self._old.get(name.replace("sent.", "challenged.", 1))
        records = list(filter(None, self._records_on(str(subject))))
        for sent in _read(tuple[Challenge, ...], value, name) if len(records) == 1 else ():
            best, tries = records[0].best, self.tries[f"record.{records[0].best.game}"]
            (attempt,) = to_result(sent, [deal_from_key(best.deal)], best.rules).attempts
            is_kept = any(each.moves == attempt.moves for each in tries)
            if not is_kept and best.finished and attempt.score >= best.score:
                when = tries[-1].when + _SECOND
                moves, score = attempt.moves, attempt.score
                tries.append(best._replace(moves=moves, score=score, help=Help.ADVICE, when=when))

    def _find_handicap_pars(self) -> Steps[None]:
        """Give the standard par to those results of version 1 that the handicap may count."""
        records = [Record(tries) for tries in self.tries.values()] if self._old_pars else []
        counted = [each.clean for each in in_order(records) if each.clean and each.clean.is_plain]
        for result in counted[-2 * HANDICAP_GAMES :]:
            if result.game in self._old_pars:
                par, name = standard_par(deal_from_key(result.deal), result.rules), result.game
                tries = self.tries[f"record.{name}"]
                tries[:] = [each._replace(handicap_par=par) for each in tries]
                yield

    # The streak

    def _add_days(self, name: str, years: object) -> None:
        self._days |= _read(frozenset[date], years, name)

    def _cached_days(self, name: str, value: object) -> None:
        """Keep version 2's days, which include those that it forgave. Version 3's were a cache."""
        if isinstance(value, dict) and "years" in value:
            self._add_days(name, value["years"])

    # Open games

    def _hole(self, name: str, value: object) -> None:
        family, _, hole_id = name.partition(".")
        given = typed(value, dict, "hole")
        if "kind" not in given:
            given = _hole_of_version_1(hole_id, given)
        kind = self._kind(typed(given["kind"], list, "kind"))
        records = self._records_on(kind["round"]["id"] if "round" in kind else hole_id)
        game = given | {"rules": _rules(given, given.get("is_open")), "line": given.get("moves")}
        started = _read(datetime, given.get("started"), "started")
        hole = given | {
            "id": hole_id,
            "game_id": hole_id,
            "kind": kind,
            "game": game,
            "started": min([started, *(r.tries[0].when for r in records if r)]).isoformat(),
            "help": (Help.ADVICE if given.get("assisted") else Help.NONE).value,
            "shown": max(typed(given.get(k), int, k) for k in ("cursor", "restarted_from")),
        }
        self._put(f"{family.replace('hole', 'open')}.{hole_id}", hole)
        # A daily deal that was begun in time would have counted whenever it was finished.
        if kind["type"] == "Daily" and given.get("played"):
            day = date.fromisoformat(kind["day"])
            if given.get("in_time", 0 <= (day - started.date()).days <= 1):
                self._days.add(day)

    def _kind(self, kind: list[object]) -> _Object:
        match kind:
            case ["daily", day]:
                return {"type": "Daily", "day": day}
            case ["round" | "tour", str(round_id), number, *_] if round_id in self._rounds:
                round_ = codec_for(Round).write(self._rounds[round_id])
                return {"type": "RoundHole", "round": round_, "number": number}
            case ["single" | "answer" | "round" | "tour", *_]:  # A round's entry may be damaged.
                return {"type": "Single"}
            case ["outcome" | "replay", game, day]:
                record = self._record_of(str(game))
                result = record and codec_for(Try).write(record.best)
                return {"type": "Past", "day": day, "result": result}
            case ["practice", day]:
                return {"type": "Practice", "day": day}
            case ["tutorial"]:
                return {"type": "Tutorial"}
            case ["puzzle", number]:
                return {"type": "PuzzleHole", "number": number}
        raise bad_field("kind", kind)

    def _table(self, name: str, hole_id: object) -> None:
        hole = self._old.get(f"{name.replace('table', 'hole')}.{hole_id}")
        given, way_back = hole if isinstance(hole, dict) else {}, None
        if isinstance(host := given.get("host_game"), dict):
            way_back = {"type": "ToHost", **host}
        elif left := given.get("interrupted"):
            way_back = {"type": "ToHole", "hole_id": left}
        self._put(name.replace("table", "place"), {"hole_id": hole_id, "way_back": way_back})

    def _settings(self) -> None:
        given = self._old.get("settings", {} if self._version == 1 else None)
        settings = given if isinstance(given, dict) else {}
        if isinstance(given, dict) and "level" not in given:  # Version 1 had other deals.
            settings = given | {"level": "hard" if given.get("winnable_only") is True else "any"}
        # Before version 3 the rules were no setting, and New deal kept those on the table.
        is_older = self._version < 3 if self._version else "rules" not in settings
        if is_older and (rules := self._own_rules()) != "standard":
            settings = settings | {"rules": rules}
        if settings.get("open_stock") is True:
            settings = settings | {"rules": f"{settings.get('rules', 'standard')}+open"}
        if settings:
            self._put("settings", settings)

    def _own_rules(self) -> str:
        """Return the rules of the latest open game whose rules the player chose, and not a link."""
        on_table = self.values.get("place", {}).get("hole_id")
        holes = (hole for name, hole in self.values.items() if name.startswith("open."))
        for hole in sorted(holes, key=lambda h: (h["id"] == on_table, h["touched"]), reverse=True):
            kind = hole["kind"]["type"]
            was_picked = kind == "Single" and hole["level"]
            if kind not in ("PuzzleHole", "Tutorial") and (was_picked or not hole["link"]):
                return str(hole["game"]["rules"])
        return "standard"

    # Challenges

    def _rivals(self, name: str, value: object) -> None:
        subject = name.partition(".")[2]
        matches = (typed(each, dict, "rivals") for each in typed(value, list, "rivals"))
        self.friends += [self._friend(subject, match) for match in matches]

    def _friend(self, subject: str, match: _Object) -> Friend:
        """Convert a match. If it was decided, the player's side is fixed as it stood."""
        records = self._records_on(subject)
        cards = self._cards(subject, match)
        if "rival" in match:
            rival, own = _result(match["rival"]), match.get("own") and _result(match["own"])
        else:  # Version 2 held only the friend's moves, as they were written in the link.
            deals = list(map(deal_from_key, cards.deals))
            rival, own = to_result(_read(Challenge, match), deals, cards.rules), None
        firsts = [r.first for r in records if r and (cards.is_round or r.first.finished)]
        if not own and len(firsts) == len(cards.deals):
            own = Result("", tuple(attempt_of(each, cards.rules) for each in firsts))
        holes = (hole for hole in self.values.values() if str(hole.get("id")).startswith(subject))
        times = [*(hole["started"] for hole in holes), *(each.when.isoformat() for each in firsts)]
        latest = max(times, default="2000-01-01T00:00:00")
        when = _read(datetime, match.get("when") or latest, "when")
        friend = Friend(cards, rival, when, match.get("is_reply") is True, own or None)
        if not (cards.is_valid and friend.is_valid):
            raise bad_field("deals", match["deals"])
        return friend

    def _cards(self, subject: str, match: _Object) -> Cards:
        deals = _read(tuple[DealKey, ...], match.get("deals"), "deals")
        cards = Cards(deals, _read(Rules, match.get("rules"), "rules"))
        # A match from version 2 has no link of its own.
        round_, record = self._rounds.get(subject), self._record_of(subject)
        link = parse_link(typed(match.get("cards", ""), str, "cards"))
        if link := link or (round_link(round_) if round_ else None):
            rules = cards.rules.with_stock(link.effective_rules().open_stock)
            return cards_named_by(link, map(deal_from_key, deals))._replace(rules=rules)
        if record and record.best.day:
            return cards._replace(day=record.best.day, level=record.best.level)
        return cards


def _rules(given: _Object, is_open: object) -> object:
    """Return an old entry's rules, which did not say whether the stock was open."""
    return f"{given.get('rules')}+open" if is_open is True else given.get("rules")


def _result(value: object) -> Result:
    given = typed(value, dict, "rivals")
    names = "moves", "score", "finished", "assisted"
    attempts = typed(given.get("attempts"), list, "attempts")
    named = [dict(zip(names, typed(each, list, "attempts"), strict=False)) for each in attempts]
    result: Result = _read(Result, given | {"attempts": named})
    return result


def _record_of_version_1(game: str, items: list[Any]) -> list[Any]:
    deal, rules, moves, score, best, marks, when, *clean = items
    kind, par = _kind_of_version_1(game), typed(best, int, "score") + _VERSION_1_ALLOWANCE
    is_in_time = kind[0] == "daily" and "L" not in str(marks) and str(when)[:10] <= str(kind[1])
    marks = typed(marks, str, "marks") + ("TO" if is_in_time else "O")
    level = Level.HARD if kind[0] == "daily" else Level.ANY
    return [kind, deal, rules, level.value, moves, score, best, par, marks, when, *clean]


def _hole_of_version_1(hole_id: str, given: _Object) -> _Object:
    kinds = {
        "scored": _kind_of_version_1(hole_id),
        "practice": ["practice", given.get("daily")],
        "replay": ["replay", "", None],  # Which record it came from was not kept.
    }
    level = "hard" if given.get("daily") else "any" if given.get("round") else None
    kind, touched = kinds.get(str(given.get("purpose"))), given.get("started")
    return given | {"kind": kind, "level": level, "touched": touched, "restarted_from": 0}


def _kind_of_version_1(game: str) -> list[object]:
    """Return a game's kind, which could only be told from the shape of its id."""
    if daily := re.match("daily-(.{10})-", game):
        return ["daily", daily[1]]
    hole = re.fullmatch("(.*)-([0-9]{2})", game)
    return ["round", hole[1], int(hole[2])] if hole else ["single"]
