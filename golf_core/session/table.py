"""The hole in front of the player. It is kept in step with the save, and so with other tabs."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from .. import problems
from ..errors import GolfError
from ..scoring.rounds import Round
from . import unfinished
from .dealer import Dealer
from .notices import CrowdedOut, Elsewhere, Notice
from .saves.rows import ERASURES, HOLE, LAST_ORDER, ROUND, TABLE
from .saves.save import Save
from .values.hole import Hole, stamp


class Table:
    def __init__(self, save: Save, dealer: Dealer, hole: Hole) -> None:
        self._save, self._dealer = save, dealer
        self.notices: list[Notice] = []
        self.hole = hole
        self.round: Round | None = None
        self._saved_text: str | None = None  # The hole's JSON when this tab last read or wrote it.
        self._erasures = save.get(ERASURES)
        self._show(hole)

    def put(self, hole: Hole) -> None:
        """Put a hole on the table, and set aside or drop the one that was there."""
        left, was_waiting = self.hole, self._save.has(HOLE, hole.id)
        hole.host_game = left.host_game
        self._show(hole)  # Save it first, so that full storage cannot lose both holes.
        if left.id == hole.id:
            return
        if set_aside := unfinished.leave(self._save, left.id):
            hole.interrupted = left.id
            if not was_waiting:  # Otherwise the two have only changed places.
                self._make_room(set_aside)
        elif not left.played:
            # Keep the way back when an unplayed deal is skipped, as it is by a double tap.
            hole.interrupted = left.interrupted
        self._save_table()

    @contextmanager
    def changing(self) -> Iterator[Hole]:
        """Yield the hole to be changed, and save it afterwards.

        Raise GolfError if another tab has made a move on it or closed it.
        """
        seen = self.hole.id, self.hole.game.moves
        self.catch_up()
        if seen != (self.hole.id, self.hole.game.moves):
            raise GolfError(problems.HOLE_MOVED_ON)
        yield self.hole
        self.hole.touched = stamp(self._dealer.clock())
        self._save_table()

    def catch_up(self) -> None:
        """Update the table with what another tab has done to this hole, and add any notice."""
        self._save.entries.drop_outdated_writes()
        if news := self.follow_save():
            self.notices.append(news)

    def follow_save(self) -> Elsewhere | None:
        """Make the table agree with the save, and return what the player must be told, if any."""
        seen, self._erasures = self._erasures, self._save.get(ERASURES)
        if self._erasures > seen:
            self._show(self._dealer.deal_after(self.hole))
            return Elsewhere.ERASED_GAMES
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
            return None  # Another tab only dropped it, and the next move will save it again.
        if record.finished:
            assisted = hole.assisted or record.assisted
            self.hole = replace(hole, game=record.replay(), assisted=assisted, restarted_from=0)
            return Elsewhere.FINISHED_HOLE
        self._show(self._dealer.deal_after(hole))
        return Elsewhere.GAVE_UP_HOLE

    def _make_room(self, set_aside: Hole) -> None:
        """Give up the oldest waiting hole if there are now too many, and add a notice of that."""
        if oldest := unfinished.make_room(
            self._save, set_aside, self.hole.id, self._dealer.clock()
        ):
            self.notices.append(CrowdedOut(oldest))

    def _follow_round(self, round_: Round) -> Elsewhere:
        """Go to the hole that another tab has reached in the round, or deal anew if it ended."""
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
        """Save the hole, and mark it as the one on the table."""
        save, hole = self._save, self.hole
        # The player may have cleared the browser's storage, so all that the hole needs is written.
        save.entries.claim()
        if self.round and save.get(ROUND, self.round.id) is None:
            save.put(ROUND, self.round, self.round.id)
        last_order = save.get(LAST_ORDER)
        if hole.order != last_order or not hole.order:
            # The order is based on the time, so that holes from another device sort sensibly.
            hole.order = max(last_order + 1, int(self._dealer.clock().timestamp()))
            save.put(LAST_ORDER, hole.order)
        save.save_hole(hole)
        save.put(TABLE, hole.id)
        self._saved_text = save.text(HOLE, hole.id)
