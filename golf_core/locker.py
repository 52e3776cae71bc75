"""What a player keeps between visits: settings, open holes, records and rounds."""

from functools import partial

from . import save
from .hole import Hole
from .record import Record
from .rounds import Round, Scorecard
from .settings import Settings
from .steps import Steps, paced
from .store import Store

SETTINGS, TABLE = "settings", "table"
HOLE, RECORD, ROUND = "hole.", "record.", "round."
FRAMED = "framed-"


class Locker:
    """A framed page has open holes of its own, so a host can never reach the player's."""

    def __init__(self, store: Store, framed: bool = False) -> None:
        self.store = store
        self.framed = framed
        self._table = FRAMED * framed + TABLE
        self._hole = FRAMED * framed + HOLE

    def settings(self) -> Settings:
        return self.store.read(SETTINGS, save.read_settings) or Settings()

    def keep_settings(self, settings: Settings) -> None:
        self.store.write(SETTINGS, save.write_settings(settings))

    def last_hole(self) -> Hole | None:
        hole_id = self.store.read(self._table, save.read_id)
        return self.hole(hole_id) if hole_id else None

    def hole(self, hole_id: str) -> Hole | None:
        return self.store.read(self._hole + hole_id, partial(save.read_hole, hole_id))

    def holes(self) -> list[Hole]:
        """Every open hole, the latest first."""
        holes = filter(None, map(self.hole, self._ids(self._hole)))
        return sorted(holes, key=lambda hole: (hole.started, hole.id), reverse=True)

    def keep_hole(self, hole: Hole) -> None:
        self.store.write(self._hole + hole.id, save.write_hole(hole))
        self.store.write(self._table, hole.id)

    def drop_hole(self, hole: Hole) -> None:
        self.store.remove(self._hole + hole.id)

    def record(self, hole_id: str) -> Record | None:
        return self.store.read(RECORD + hole_id, partial(save.read_record, hole_id))

    def reading_records(self) -> Steps[list[Record]]:
        records = yield from paced(self.record, self._ids(RECORD))
        return list(filter(None, records))

    def keep_record(self, record: Record) -> None:
        standing = (self.record(record.id) or record).updated_by(record)
        self.store.write(RECORD + record.id, save.write_record(standing))

    def reading_rounds(self) -> Steps[list[Round]]:
        read = partial(self.store.read, read=save.read_round)
        rounds = yield from paced(read, self.store.names(ROUND))
        return list(filter(None, rounds))

    def keep_round(self, round_: Round) -> None:
        self.store.write(ROUND + round_.id, save.write_round(round_))

    def scorecard(self, round_: Round) -> Scorecard:
        return Scorecard(round_, tuple(map(self.record, round_.hole_ids)))

    def _ids(self, kind: str) -> list[str]:
        return [name.removeprefix(kind) for name in self.store.names(kind)]
