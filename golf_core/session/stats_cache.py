"""What is worked out from the records and kept beside them: summaries, progress and days."""

from datetime import datetime
from operator import attrgetter

from ..deals.levels import Level
from ..game.rules import RuleSet, Variant
from ..scoring.kinds import Daily
from ..scoring.record import Record
from ..steps import Steps, map_in_steps
from .saves.save import Save
from .values.progress import Progress
from .values.summary import Summary


def enter(save: Save, record: Record, level: Level | None, now: datetime) -> None:
    """Keep a result that was just played. `level` is None unless New deal picked it by one."""
    is_first = save.record(record.id) is None
    save.keep_record(record)
    if record.in_time and isinstance(record.kind, Daily):
        save.keep_days(save.days().with_finish(record.kind.day, now))
    if progress := save.progress():
        save.keep_progress(progress.with_result(record, level, is_first))
    rule_set = record.rules.rule_set
    summary = save.summary(rule_set)
    if summary and (is_first or record.id in summary.recent):
        summary.note(save.record(record.id) or record, save.record)
        save.keep_summary(rule_set, summary)
    else:
        save.drop_summary(rule_set)  # A result that was already added up has changed.


def is_counted(save: Save) -> bool:
    return save.progress() is not None and all(map(save.has_summary, RuleSet))


def check_counts(save: Save) -> Steps[bool]:
    """False if two tabs have written at once, or a record was damaged."""
    ids = yield from save.list_records()
    summaries = filter(None, map(save.summary, RuleSet))
    return sum(summary.records for summary in summaries) == len(ids)


def recount(save: Save) -> Steps[dict[Variant, Summary]]:
    """Work it all out afresh, as after an upgrade or an import."""
    records = yield from save.read_records()
    # In two steps, each short. The second keeps the order of the first among equals.
    for field in ("id", "when"):
        records.sort(key=attrgetter(field))
        yield
    by_id: dict[str, Record] = {}
    summaries: dict[Variant, Summary] = {rule_set: Summary() for rule_set in RuleSet}

    def note(record: Record) -> None:
        by_id[record.id] = record
        summaries[record.rules.rule_set].note(record, by_id.get)

    yield from map_in_steps(note, records)
    progress = Progress()
    for start in range(0, len(records), 100):
        progress = progress.with_history(records[start : start + 100])
        yield
    save.keep_progress(save.progress() or progress)
    enter_days(save, records)
    for rule_set, summary in summaries.items():
        save.keep_summary(rule_set, summary)
    return summaries


def enter_days(save: Save, records: list[Record]) -> None:
    if days := [each.kind.day for each in records if each.in_time and isinstance(each.kind, Daily)]:
        save.keep_days(save.days().with_days(days))
