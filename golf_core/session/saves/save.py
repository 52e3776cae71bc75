"""What a player keeps between visits: settings, open holes, records and rounds."""

from functools import partial

from ...scoring.record import Record
from ...scoring.rounds import Round, Scorecard
from ...steps import Steps, paced
from ..hole import Hole, Purpose
from ..settings import Settings
from . import format
from .entries import Entries

SETTINGS, TABLE = "settings", "table"
HOLE, RECORD, ROUND = "hole.", "record.", "round."
FRAMED = "framed-"


class Save:
    """A framed page has open holes of its own, so a host can never reach the player's."""

    def __init__(self, entries: Entries, framed: bool = False) -> None:
        self.entries = entries
        self.framed = framed
        self.table_name = FRAMED * framed + TABLE
        self.hole_kind = FRAMED * framed + HOLE

    def settings(self) -> Settings:
        return self.entries.read(SETTINGS, format.read_settings) or Settings()

    def keep_settings(self, settings: Settings) -> None:
        self.entries.write(SETTINGS, format.write_settings(settings))

    def last_hole(self) -> Hole | None:
        hole_id = self.entries.read(self.table_name, format.read_id)
        hole = self.hole(hole_id) if hole_id else None
        # What a frame shows, its host can read, and a past result is the player's own affair.
        if hole and self.framed and (hole.purpose is Purpose.REPLAY or not hole.is_worth_keeping):
            self.drop_hole(hole.id)
            return None
        return hole

    def hole(self, hole_id: str) -> Hole | None:
        return self.entries.read(self.hole_kind + hole_id, partial(format.read_hole, hole_id))

    def holes(self) -> list[Hole]:
        """Every open hole, the latest first."""
        holes = filter(None, map(self.hole, self._ids(self.hole_kind)))
        return sorted(holes, key=lambda hole: (hole.started, hole.id), reverse=True)

    def keep_hole(self, hole: Hole) -> None:
        self.entries.write(self.hole_kind + hole.id, format.write_hole(hole))
        self.entries.write(self.table_name, hole.id)

    def drop_hole(self, hole_id: str) -> None:
        self.entries.remove(self.hole_kind + hole_id)

    def record(self, hole_id: str) -> Record | None:
        return self.entries.read(RECORD + hole_id, partial(format.read_record, hole_id))

    def reading_records(self) -> Steps[list[Record]]:
        records = yield from paced(self.record, self._ids(RECORD))
        return list(filter(None, records))

    def keep_record(self, record: Record) -> None:
        standing = (self.record(record.id) or record).merged_with(record)
        self.entries.write(RECORD + record.id, format.write_record(standing))

    def drop_record(self, hole_id: str) -> None:
        self.entries.remove(RECORD + hole_id)

    def reading_rounds(self) -> Steps[list[Round]]:
        read = partial(self.entries.read, read=format.read_round)
        rounds = yield from paced(read, self.entries.names(ROUND))
        return list(filter(None, rounds))

    def keep_round(self, round_: Round) -> None:
        self.entries.write(ROUND + round_.id, format.write_round(round_))

    def scorecard(self, round_: Round) -> Scorecard:
        return Scorecard(round_, tuple(map(self.record, round_.hole_ids)))

    def _ids(self, kind: str) -> list[str]:
        return [name.removeprefix(kind) for name in self.entries.names(kind)]
