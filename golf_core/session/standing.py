"""How the hole on the table counts: its record, its par, its rival and whether it had help."""

from ..advice.advisers import Adviser, adviser_for
from ..deals.tour import rewarded_habit
from ..scoring.par import TRADITIONAL_PAR
from . import rivalry
from .saves.rows import SETTINGS
from .saves.save import Save
from .values.hole import Hole
from .values.match import Match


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
        for result in (record, record.without_help(), record.first_finish()) if record else ():
            if result and result.moves == hole.game.moves:
                return result.assisted
        if hole.kind.match_id and (match := self.decided_match) and match.own:
            return match.own.assisted
        return hole.has_had_help or not hole.kind.is_scored

    def new_adviser(self) -> Adviser:
        """Return the adviser for this hole. A past hole has the one that it was played with."""
        hole, record = self._hole, self.record
        kind, level = (record.kind, record.level) if record else (hole.kind, hole.graded_level)
        habit = rewarded_habit(hole.game.deal.number, hole.game.rules, level, kind.tour)
        return adviser_for(habit, hole.is_open)

    @property
    def match(self) -> Match | None:
        """The match that this hole, or its round, is played in or shows."""
        if match_id := self._hole.kind.match_id:
            return rivalry.find_match(self._save, match_id)
        return rivalry.challenger(self._save, self._hole.subject_id)

    @property
    def decided_match(self) -> Match | None:
        """The match on a single hole, if the table shows the player's result in it."""
        match = self.match
        if match is None or match.own is None or match.is_round:
            return None
        return match if match.own.attempts[0].moves == self._hole.game.moves else None
