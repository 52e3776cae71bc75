"""The figures that are worked out from the records: summaries, progress and the days played.

They are saved only so that a visit need not read a long history. Any that is missing or damaged is
worked out again, and nothing is lost.
"""

from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime

from ..game.rules import RuleSet, Variant
from ..scoring.record import DAILY_ID_START, Record
from ..steps import Steps
from .saves.rows import DAYS, OLD_DAYS, PROGRESS, RECORD, ROUND, SUMMARY, TRAVEL
from .saves.save import Save
from .values.progress import Progress
from .values.summary import Summary


def days_played(save: Save) -> frozenset[date]:
    """Return the days that count towards a streak."""
    played = save.get(DAYS)
    return (_count_days(save) if played is None else played) | save.get(OLD_DAYS)


def save_result(save: Save, result: Record, now: datetime) -> None:
    """Save a result that was just played, and add it to each figure that is cached."""
    before = save.record(result.id)
    record = save.save_record(result)
    if result.in_time and (day := result.kind.day):
        played = days_played(save)
        save.put(TRAVEL, save.get(TRAVEL).at(now, day, played))
        save.put(DAYS, played | {day})
    if progress := save.get(PROGRESS):
        if record.kind.tour and (round_ := save.get(ROUND, record.kind.round_id)):
            progress = progress.with_tour_round(round_.tour, save.scorecard(round_).medal_wins)
        if before is None:
            save.put(PROGRESS, progress.with_new_record(record))
        elif record.longest_run < before.longest_run == progress.longest_run:
            save.remove(PROGRESS)  # The result that held the longest run has been replaced.
        else:
            save.put(PROGRESS, progress.with_better_result(before, record))
    rule_set = record.rules.rule_set
    summary = save.get(SUMMARY, rule_set)
    if summary and (before is None or record.id in summary.recent):
        summary.note(record, save.record)
        save.put(SUMMARY, summary, rule_set)
    else:
        save.remove(SUMMARY, rule_set)  # It is out of date, and must be counted again.


def forget(save: Save) -> None:
    """Remove all of the cached figures. Call this if records change without `save_result`."""
    save.remove(DAYS)
    save.remove(PROGRESS)
    for rule_set in RuleSet:
        save.remove(SUMMARY, rule_set)


def is_complete(save: Save) -> bool:
    """Return whether every cached figure is in the save."""
    has_summaries = all(save.has(SUMMARY, rule_set) for rule_set in RuleSet)
    return has_summaries and save.has(PROGRESS) and save.has(DAYS)


def counts_every_record(save: Save) -> bool:
    """Return False if a record was damaged, or missed because two tabs wrote at once."""
    summaries = filter(None, (save.get(SUMMARY, rule_set) for rule_set in RuleSet))
    return sum(summary.records for summary in summaries) == len(save.ids(RECORD))


def recount(save: Save) -> Steps[dict[Variant, Summary]]:
    """Work out all of the figures from the records and save them. Return the summaries.

    Play goes on between the steps, so it counts again until no record has changed meanwhile.
    """
    save.put(DAYS, _count_days(save))
    records: dict[str, Record | None] = {}
    counts, writes_seen = None, len(save.records_written)
    while True:
        ids, changed = set(save.ids(RECORD)), set(save.records_written[writes_seen:])
        writes_seen = len(save.records_written)
        if counts and ids == records.keys() and not changed:
            break
        records = {hole_id: records[hole_id] for hole_id in (records.keys() & ids) - changed}
        for hole_id in ids - records.keys():
            yield
            records[hole_id] = save.record(hole_id)
        counts = yield from _count(filter(None, records.values()))
    summaries, progress = counts
    save.put(PROGRESS, progress)
    for rule_set, summary in summaries.items():
        save.put(SUMMARY, summary, rule_set)
    return summaries


def _count(records: Iterable[Record]) -> Steps[tuple[dict[Variant, Summary], Progress]]:
    """Return each rule set's summary and the player's progress, worked out from these records."""
    by_id = {record.id: record for record in records}
    summaries: dict[Variant, Summary] = {rule_set: Summary() for rule_set in RuleSet}
    progress, round_wins = Progress(), Counter[str]()
    for record in sorted(by_id.values(), key=lambda record: record.when + record.id):
        yield
        summaries[record.rules.rule_set].note(record, by_id.get)
        progress = progress.with_new_record(record)
        if record.kind.tour:
            round_wins[record.kind.round_id] += record.earns_medal
            progress = progress.with_tour_round(record.kind.tour, round_wins[record.kind.round_id])
    return summaries, progress


def _count_days(save: Save) -> frozenset[date]:
    """Return the days whose daily deal was finished in time. Only daily records need be read."""
    ids = (hole_id for hole_id in save.ids(RECORD) if hole_id.startswith(DAILY_ID_START))
    records = filter(None, map(save.record, ids))
    return frozenset(record.kind.day for record in records if record.in_time and record.kind.day)
