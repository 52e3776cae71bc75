"""What is kept beside the records, as JSON values: progress, days, deals met and summaries."""

from collections import Counter
from datetime import date
from functools import lru_cache
from itertools import compress

from ...scoring.statistics import Tally, Totals
from ...scoring.streak import Days
from ...text.json_values import bad_field, matching, number_in, typed
from ..values.progress import Progress
from ..values.summary import Summary
from .format import read_id, read_level

_COUNTS = range(10**9)
_ZONES = range(-24 * 60, 24 * 60)
_TOTALS = ("assisted", "wins_in_a_row", "most_in_a_row", "longest_run")


def write_progress(progress: Progress) -> object:
    return progress._asdict() | {"offers": dict(progress.offers)}


def read_progress(value: object) -> Progress:
    field = typed(value, dict, "progress").get
    offers = typed(field("offers"), dict, "offers")
    return Progress(
        results=_count(field("results")),
        longest_run=_count(field("longest_run")),
        level=read_level(field("level")),
        wins_in_a_row=_count(field("wins_in_a_row")),
        offers=tuple((read_level(level), read_id(hole_id)) for level, hole_id in offers.items()),
    )


def write_bits(bits: int) -> object:
    return f"{bits:x}"


def read_bits(value: object) -> int:
    return int(matching(value, "[0-9a-f]{1,2000}", "bits"), 16)


def write_days(days: Days) -> object:
    years: dict[int, int] = {}
    for day in sorted(days.kept):
        years[day.year] = years.get(day.year, 0) | 1 << (day - date(day.year, 1, 1)).days
    return {"zone": days.zone, "years": {f"{year:04}": write_bits(b) for year, b in years.items()}}


def read_days(value: object) -> Days:
    field = typed(value, dict, "days").get
    years = tuple(
        (int(matching(year, "(?!0000)[0-9]{4}", "year")), read_bits(written))
        for year, written in typed(field("years"), dict, "years").items()
    )
    zone = None if field("zone") is None else number_in(field("zone"), _ZONES, "zone")
    return Days(_days_in(years), zone)


def write_summary(summary: Summary) -> object:
    totals = map(_write_totals, (summary.older, summary.older_clean))
    return [summary.records, summary.recent, summary.recent_clean, *totals]


def read_summary(value: object) -> Summary:
    match value:
        case [records, list(recent), list(recent_clean), older, older_clean]:
            return Summary(
                records=_count(records),
                recent=list(map(read_id, recent)),
                recent_clean=list(map(read_id, recent_clean)),
                older=_read_totals(older),
                older_clean=_read_totals(older_clean),
            )
    raise bad_field("summary", value)


@lru_cache(maxsize=1)  # Every redraw reads them.
def _days_in(years: tuple[tuple[int, int], ...]) -> frozenset[date]:
    kept: list[int] = []
    for year, bits in years:
        ordinals = range(date(year, 1, 1).toordinal(), date(year, 12, 31).toordinal() + 1)
        kept += compress(ordinals, map("1".__eq__, reversed(f"{bits:b}")))
    return frozenset(map(date.fromordinal, kept))


def _write_totals(totals: Totals) -> object:
    levels = {
        level: [tally.holes, tally.wins, list(tally.scores.items()), list(tally.over_par.items())]
        for level, tally in totals.by_level.items()
    }
    return {name: getattr(totals, name) for name in _TOTALS} | {"levels": levels}


def _read_totals(value: object) -> Totals:
    field, totals = typed(value, dict, "totals").get, Totals()
    for name in _TOTALS:
        setattr(totals, name, _count(field(name)))
    for level, written in typed(field("levels"), dict, "levels").items():
        tally = totals.by_level[read_level(level)] = _read_tally(written)
        totals.holes += tally.holes
        totals.wins += tally.wins
        totals.scores += tally.scores
        totals.over_par += tally.over_par
    return totals


def _read_tally(value: object) -> Tally:
    match value:
        case [holes, wins, list(scores), list(over_par)] if holes:
            return Tally(_count(holes), _count(wins), _counter(scores), _counter(over_par))
    raise bad_field("tally", value)


def _counter(pairs: list[object]) -> Counter[int]:
    counter: Counter[int] = Counter()
    for pair in pairs:
        match pair:
            case [score, holes] if holes:
                counter[number_in(score, range(-200, 200), "score")] = _count(holes)
            case _:
                raise bad_field("tally", pair)
    return counter


def _count(value: object) -> int:
    return number_in(value, _COUNTS, "count")
