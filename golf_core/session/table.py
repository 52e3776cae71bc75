"""The hole in front of the player, kept in step with the save and so with other tabs."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from .. import problems
from ..errors import GolfError
from ..scoring.rounds import Round
from . import unfinished
from .dealer import Dealer
from .notices import CrowdedOut, Elsewhere, Notice
from .saves.rows import HOLE, LAST_ORDER, ROUND, TABLE
from .saves.save import Save
from .values.hole import Hole, stamp


class Table:
    def __init__(self, save: Save, dealer: Dealer, hole: Hole) -> None:
        self._save, self._dealer = save, dealer
        self.notices: list[Notice] = []
        self.hole = hole
        self.round: Round | None = None
        self._saved_text: str | None = None
        self._show(hole)

    def put(self, hole: Hole) -> None:
        """Put a hole on the table, and set aside or drop the one that was there."""
        left, was_waiting = self.hole, self._save.has(HOLE, hole.id)
        self._show(hole)  # First, so that full storage cannot end up with neither.
        if left.id == hole.id:
            return
        if set_aside := unfinished.leave(self._save, left.id):
            hole.interrupted = left.id
            if not was_waiting:  # Otherwise the two have only changed places.
                self._make_room(set_aside)
        elif not left.played:
            # Passing over an untouched deal, as a double tap does, still leaves the way back.
            hole.interrupted = left.interrupted
        self._save_table()

    @contextmanager
    def changing(self) -> Iterator[Hole]:
        """Yield the hole, and save it afterwards. Raise if another tab has moved its cards."""
        seen = self.hole.id, self.hole.game.moves
        self.catch_up()
        if seen != (self.hole.id, self.hole.game.moves):
            raise GolfError(problems.HOLE_MOVED_ON)
        yield self.hole
        self.hole.touched = stamp(self._dealer.clock())
        self._save_table()

    def catch_up(self) -> None:
        """Take up what another tab has done to this hole."""
        self._save.entries.yield_to_other_tabs()
        if news := self.follow_save():
            self.notices.append(news)

    def follow_save(self) -> Elsewhere | None:
        """Make the table agree with the save, and return what the player must be told, if any."""
        hole, text = self.hole, self._save.text(HOLE, self.hole.id)
        if text == self._saved_text:
            return None
        self._saved_text = text
        if saved := self._save.hole(hole.id):
            self.hole = saved
            return None
        if text is not None:  # Its entry is damaged, but the hole is still whole here.
            self._save_table()
            return None
        if round_ := self._save.round_of(hole):
            return self._follow_round(round_)
        record = self._save.record(hole.id)
        if record is None or hole.is_played_out:
            return None  # It was only tidied away, and its next move will save it again.
        if record.finished:
            assisted = hole.assisted or record.assisted
            self.hole = replace(hole, game=record.replay(), assisted=assisted, restarted_from=0)
            return Elsewhere.FINISHED_HOLE
        self._show(self._dealer.deal_after(hole))
        return Elsewhere.GAVE_UP_HOLE

    def _make_room(self, set_aside: Hole) -> None:
        if oldest := unfinished.make_room(
            self._save, set_aside, self.hole.id, self._dealer.clock()
        ):
            self.notices.append(CrowdedOut(oldest))

    def _follow_round(self, round_: Round) -> Elsewhere:
        if reached := self._save.hole(round_.hole_id(self._save.hole_reached(round_))):
            self._show(reached)
            return Elsewhere.ADVANCED_ROUND
        self._show(self._dealer.deal_after(self.hole))
        is_complete = self._save.scorecard(round_).is_complete
        return Elsewhere.FINISHED_ROUND if is_complete else Elsewhere.GAVE_UP_ROUND

    def _show(self, hole: Hole) -> None:
        self.hole = hole
        self.round = self._save.round_of(hole)
        self._save_table()

    def _save_table(self) -> None:
        save, hole = self._save, self.hole
        # The player may have cleared the browser's storage, so all that the hole needs is written.
        save.entries.claim()
        if self.round and save.get(ROUND, self.round.id) is None:
            save.put(ROUND, self.round, self.round.id)
        last_order = save.get(LAST_ORDER)
        if hole.order != last_order or not hole.order:
            # Counting in seconds lets holes from another device fall into place.
            hole.order = max(last_order + 1, int(self._dealer.clock().timestamp()))
            save.put(LAST_ORDER, hole.order)
        save.save_hole(hole)
        save.put(TABLE, hole.id)
        self._saved_text = save.text(HOLE, hole.id)
