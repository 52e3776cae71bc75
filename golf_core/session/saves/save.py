"""What a player keeps between visits: settings, open holes, records and rounds."""

from functools import partial

from ...game.rules import Variant
from ...links.challenge import Rival
from ...scoring.kinds import RoundHole, Single
from ...scoring.record import Record
from ...scoring.rounds import Round, Scorecard
from ...scoring.streak import Days
from ...steps import Steps, map_in_steps
from ...text.json_values import format_json
from ..values.hole import Hole
from ..values.progress import Progress
from ..values.settings import Settings
from ..values.solved import Solved
from ..values.summary import Summary
from . import format, ledger_format
from .entries import MAX_ENTRY_SIZE, PREFIX, Entries

SETTINGS, PROGRESS, TABLE = "settings", "progress", "table"
HOLE, RECORD, ROUND, MET = "hole.", "record.", "round.", "met."
ASKED, HINTED = "asked", "hinted"  # About this browser, so they are not exported.
DAYS, RIVALS, CHALLENGED = "days", "rivals.", "challenged."
PUZZLES = "puzzles"
SUMMARY = "summary."  # It can be worked out again, so it is not exported.
FRAMED = "framed-"


class Save:
    """A framed page has open holes of its own, so a host can never reach the player's."""

    def __init__(self, entries: Entries, framed: bool = False) -> None:
        self.entries = entries
        self.framed = framed
        self._table = FRAMED + TABLE if framed else TABLE
        self._hole = FRAMED + HOLE if framed else HOLE

    def upgrade(self) -> None:
        """Claim the storage for this version, which stops an older release in another tab."""
        version = self.entries.check_version()
        if version == 1 and not self.has_settings():
            self.keep_settings(format.read_settings({}))  # Version 1's defaults are not today's.
        if version is None or version < format.VERSION:
            self.entries.write("version", format.VERSION)

    def settings(self) -> Settings:
        return self.entries.read(SETTINGS, format.read_settings) or Settings()

    def has_settings(self) -> bool:
        return self.entries.text(SETTINGS) is not None

    def keep_settings(self, settings: Settings) -> None:
        self.entries.write(SETTINGS, format.write_settings(settings))

    def progress(self) -> Progress | None:
        """None until it has been counted from the records."""
        return self.entries.read(PROGRESS, ledger_format.read_progress)

    def keep_progress(self, progress: Progress) -> None:
        self.entries.write(PROGRESS, ledger_format.write_progress(progress))

    def days(self) -> Days:
        return self.entries.read(DAYS, ledger_format.read_days) or Days()

    def keep_days(self, days: Days) -> None:
        self.entries.write(DAYS, ledger_format.write_days(days))

    def summary(self, rule_set: Variant) -> Summary | None:
        return self.entries.read(SUMMARY + rule_set, ledger_format.read_summary)

    def has_summary(self, rule_set: Variant) -> bool:
        return self.entries.text(SUMMARY + rule_set) is not None

    def keep_summary(self, rule_set: Variant, summary: Summary) -> None:
        self.entries.write(SUMMARY + rule_set, ledger_format.write_summary(summary))

    def drop_summary(self, rule_set: Variant) -> None:
        self.entries.remove(SUMMARY + rule_set)

    def met(self, list_name: str) -> int:
        return self.entries.read(MET + list_name, ledger_format.read_bits) or 0

    def lists_met(self) -> list[str]:
        return self._ids(MET)

    def keep_met(self, list_name: str, met: int) -> None:
        self.entries.write(MET + list_name, ledger_format.write_bits(met))

    def last_hint(self) -> str:
        """The date, or nothing."""
        return self.entries.read(HINTED, str) or ""

    def keep_last_hint(self, day: str) -> None:
        self.entries.write(HINTED, day)

    def solved(self) -> Solved:
        return Solved(self.entries.read(PUZZLES, ledger_format.read_bits) or 0)

    def keep_solved(self, solved: Solved) -> None:
        self.entries.write(PUZZLES, ledger_format.write_bits(solved.bits))

    def claim_month(self, month: str) -> bool:
        """True the first time in each month, in any tab."""
        is_new = self.entries.read(ASKED, str) != month
        self.entries.write(ASKED, month)
        return is_new

    def table_id(self) -> str | None:
        """The id of the hole that was last played, in any tab."""
        return self.entries.read(self._table, format.read_id)

    def keep_table_id(self, hole_id: str) -> None:
        self.entries.write(self._table, hole_id)

    def hole(self, hole_id: str) -> Hole | None:
        hole = self.entries.read(self._hole + hole_id, partial(format.read_hole, hole_id))
        if hole and isinstance(hole.kind, RoundHole) and self.round_of(hole) is None:
            hole.kind = Single()  # Its round's entry is damaged, but the hole can still be played.
        return hole

    def hole_text(self, hole_id: str) -> str | None:
        """Cheaper than `hole`, for telling whether another tab has changed it."""
        return self.entries.text(self._hole + hole_id)

    def holes(self) -> list[Hole]:
        """Every open hole, the one last touched first."""
        holes = filter(None, map(self.hole, self._ids(self._hole)))
        return sorted(holes, key=lambda hole: (hole.touched, hole.id), reverse=True)

    def keep_hole(self, hole: Hole) -> None:
        self.entries.write(self._hole + hole.id, format.write_hole(hole))

    def drop_hole(self, hole_id: str) -> None:
        self.entries.remove(self._hole + hole_id)

    def record(self, hole_id: str) -> Record | None:
        return self.entries.read(RECORD + hole_id, partial(format.read_record, hole_id))

    def list_records(self) -> Steps[list[str]]:
        return self._list_ids(RECORD)

    def read_records(self) -> Steps[list[Record]]:
        records = yield from map_in_steps(self.record, (yield from self.list_records()))
        return list(filter(None, records))

    def keep_record(self, record: Record) -> None:
        """A hole has one record, so a further result is merged with the one that stands."""
        standing = (self.record(record.id) or record).merged_with(record)
        self.entries.write(RECORD + record.id, format.write_record(standing))

    def round(self, round_id: str) -> Round | None:
        return self.entries.read(ROUND + round_id, format.read_round)

    def round_of(self, hole: Hole) -> Round | None:
        if not isinstance(hole.kind, RoundHole):
            return None
        round_ = self.round(hole.kind.round_id)
        return round_ if round_ and hole.kind.number <= round_.length else None

    def read_rounds(self) -> Steps[list[Round]]:
        rounds = yield from map_in_steps(self.round, (yield from self._list_ids(ROUND)))
        return list(filter(None, rounds))

    def keep_round(self, round_: Round) -> None:
        self.entries.write(ROUND + round_.id, format.write_round(round_))

    def scorecard(self, round_: Round) -> Scorecard:
        return Scorecard(round_, tuple(map(self.record, round_.hole_ids)))

    def rivals(self, subject_id: str) -> list[Rival]:
        """Of the hole or the round that has this id. The last is the one that is shown."""
        return self.entries.read(RIVALS + subject_id, format.read_rivals) or []

    def rival(self, subject_id: str) -> Rival | None:
        return next(reversed(self.rivals(subject_id)), None)

    def list_rivals(self) -> Steps[list[str]]:
        """The ids of the holes and rounds that have any."""
        return self._list_ids(RIVALS)

    def keep_rival(self, subject_id: str, rival: Rival) -> None:
        """As the last, and only once. The earliest give way if an entry cannot hold them all."""
        written = format.write_rival(rival)
        rivals = [
            *(each for each in self.rivals(subject_id) if format.write_rival(each) != written),
            rival,
        ]
        while len(format_json(format.write_rivals(rivals))) > MAX_ENTRY_SIZE:
            del rivals[0]
        self.entries.write(RIVALS + subject_id, format.write_rivals(rivals))

    def challenged(self, cards_key: str) -> str | None:
        """The id of the player's hole or round on these cards, if they were in a challenge."""
        return self.entries.read(CHALLENGED + cards_key, format.read_id)

    def cards_challenged(self) -> list[str]:
        return self._ids(CHALLENGED)

    def keep_challenged(self, cards_key: str, subject_id: str) -> None:
        self.entries.write(CHALLENGED + cards_key, subject_id)

    def hole_reached(self, round_: Round) -> int:
        """The number of the round's furthest hole that is open or has a record."""
        for number in range(round_.length, 0, -1):
            hole_id = round_.hole_id(number)
            if self.hole_text(hole_id) or self.entries.text(RECORD + hole_id):
                return number
        return 0

    def is_live_key(self, key: str) -> bool:
        """Whether another tab's write to this storage key can change what this one shows."""
        names = "version", SETTINGS, PUZZLES, self._hole
        return key.startswith(tuple(PREFIX + name for name in names))

    def _ids(self, start: str) -> list[str]:
        return self.entries.names_after(start)

    def _list_ids(self, start: str) -> Steps[list[str]]:
        """It goes through every key in the storage, so it gets a step to itself."""
        yield
        ids = self._ids(start)
        yield
        return ids
