"""How the hole on the table counts: its record, its par, its rival and whether it had help."""

from ..links.challenge import Rival
from ..scoring.par import TRADITIONAL_PAR
from .rivalry import deciding_result, latest_rival
from .saves.rows import SETTINGS
from .saves.save import Save
from .values.hole import Hole


class Standing:
    def __init__(self, save: Save, hole: Hole) -> None:
        self._save, self._hole = save, hole
        # The saved result of this hole, or of the hole that it replays.
        self.record = save.record(hole.record_id)

    @property
    def par(self) -> int:
        """The par to show. A hole that has a record keeps the par that it was played under."""
        if not self._hole.kind.has_par:
            return 0  # That makes the goal a clear table.
        if self._save.get(SETTINGS).traditional_par:
            return TRADITIONAL_PAR
        return self.record.par if self.record else self._hole.par

    @property
    def is_assisted(self) -> bool:
        """Whether the play on the table had help. Help after a result does not count for it."""
        hole, record = self._hole, self.record
        for result in (record, record.without_help()) if record else ():
            if result and result.moves == hole.game.moves:
                return result.assisted
        return hole.has_had_help or not hole.kind.is_scored

    @property
    def rival(self) -> Rival | None:
        """The latest rival on this hole or on its round, if any."""
        return latest_rival(self._save, self._hole.kind.round_id or self._hole.record_id)

    @property
    def decided_rival(self) -> Rival | None:
        """The rival on a single hole, if the table shows the result that they are compared with."""
        hole, record = self._hole, self.record
        if hole.kind.round_id or record is None or deciding_result(record).moves != hole.game.moves:
            return None
        return self.rival
