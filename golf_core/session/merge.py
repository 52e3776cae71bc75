"""Merge a save file into the player's own save. An import adds to the save and loses nothing."""

from dataclasses import dataclass, field, replace
from zlib import crc32

from ..errors import GolfError
from ..scoring.kinds import Practice
from ..scoring.record import Record
from . import stats_cache
from .saves.rows import HOLE, PUZZLES, RIVALS, ROWS, SETTINGS, TABLE
from .saves.save import Save
from .saves.save_file import SaveFile
from .unfinished import is_passed, is_worth_keeping
from .values.hole import Hole


@dataclass(slots=True)
class Imported:
    """What an import did."""

    results: int = 0  # Results that are new to this save.
    bettered: int = 0  # Holes that had a result here, and a better one in the file.
    unfinished: int = 0  # Unfinished holes that are new here, or further on in the file.
    copies: int = 0  # Holes that were played differently in each save. Both are kept.
    puzzles: int = 0  # Puzzles that were solved only in the file.
    rivals_left_out: int = 0  # Friends' results that did not fit beside those here.
    took_settings: bool = False
    left_out: list[GolfError] = field(default_factory=list)  # Why each bad entry was skipped.


class Merger:
    """Merges one save file into the player's save.

    `table_id` starts as the id of the hole on the table, and ends as the id of the hole to show.
    """

    def __init__(self, own: Save, file: SaveFile, table_id: str) -> None:
        self.table_id = table_id
        self._own, self._file = own, file
        self._done = Imported(left_out=list(file.left_out.values()))
        self._taken: set[str] = set()  # The ids of the open holes that were taken from the file.
        self._has_changed_records = False

    def merge(self, is_table_free: bool) -> Imported:
        """Add all of the file, or none of it if the storage has too little room.

        If `is_table_free` is true, the hole that was on the file's table may replace the one here.
        """
        own, theirs = self._own, self._file.others
        # The page and a framed game have separate open holes, so each set is merged on its own.
        sides = list(zip(own.page_and_frame(), theirs.page_and_frame(), strict=True))
        with own.entries.all_or_nothing():
            self._merge_rows()
            # Merge holes before records, so that a record still means that its hole ended here.
            for here, there in sides:
                for hole in there.holes():
                    self._add_hole(here, hole, is_worth_keeping(there, hole))
            if is_table_free and (on_their_table := theirs.hole(theirs.get(TABLE))):
                self._bring_table(on_their_table)
            new = {record.id: record for record in self._file.records if self._add_record(record)}
            for here, there in sides:
                for hole in here.holes():
                    self._close_if_ended(here, hole, there, new.get(hole.id))
            if self._has_changed_records:
                stats_cache.forget(own)
        return self._done

    def _merge_rows(self) -> None:
        """Merge the entries of every row that has a `merge` function."""
        own, theirs = self._own, self._file.others
        self._done.took_settings = theirs.has(SETTINGS) and not own.has(SETTINGS)
        solved_before = own.get(PUZZLES).total
        for row in ROWS.values():
            if row.merge is None:
                continue
            for entry_id in theirs.ids(row):
                mine, value = own.get(row, entry_id), theirs.get(row, entry_id)
                is_here = mine is not row.default  # Otherwise it is absent or damaged.
                own.put(row, row.merge(mine, value) if is_here else value, entry_id)
        self._done.puzzles = own.get(PUZZLES).total - solved_before
        for subject_id in theirs.ids(RIVALS):
            kept, brought = (
                {each.id for each in save.get(RIVALS, subject_id)} for save in (own, theirs)
            )
            self._done.rivals_left_out += len(brought - kept)

    def _add_hole(self, here: Save, theirs: Hole, is_unfinished: bool) -> None:
        """Merge one of the file's open holes, or keep it as a copy if its moves conflict."""
        mine, record = here.hole(theirs.id), here.record(theirs.id)
        if mine is None:
            if record and not record.includes(theirs.game.line):
                self._keep_copy(here, theirs)
            elif is_unfinished and not record:
                self._take(here, theirs)
                self._done.unfinished += 1
        elif mine.game.line.startswith(theirs.game.line):
            here.save_hole(_with_marks_of(mine, theirs))
        elif _continues(theirs, mine):
            # It may have been restarted or undone there, which must not take moves back here.
            theirs.seek(max(len(theirs.game.moves), len(mine.game.moves)))
            self._take(here, _with_marks_of(theirs, mine))
            self._done.unfinished += is_unfinished
        else:
            self._keep_copy(here, theirs)

    def _bring_table(self, theirs: Hole) -> None:
        """Choose the file's current hole for the table, if it is new here or is further on.

        A hole that the player has set aside here, and that the file adds no moves to, stays aside.
        """
        own = self._own
        if not (own.has(HOLE, theirs.id) or own.record(theirs.id)):
            self._take(own, theirs)
        if theirs.id in self._taken:
            self.table_id = theirs.id

    def _take(self, here: Save, hole: Hole) -> None:
        here.save_hole(hole)
        self._taken.add(hole.id)

    def _add_record(self, record: Record) -> bool:
        """Merge a record in, and return True if its hole had no result here."""
        before = self._own.record(record.id)
        self._has_changed_records |= self._own.save_record(record) != before
        if before is None:
            self._done.results += record.kind.is_scored
            return True
        self._done.bettered += record.is_better_than(before)
        # A second try keeps the time of the first, so another time means another device's play.
        if record.when != before.when and record.finished and before.finished:
            self._keep_other_result(before if record.is_better_than(before) else record)
        return False

    def _keep_other_result(self, worse: Record) -> None:
        """Save the worse of a hole's two results as practice, so that its moves are not lost."""
        merged, copy_id = self._own.record(worse.id), _copy_id(worse.id, worse.moves)
        if not (merged and merged.includes(worse.moves)) and not self._own.record(copy_id):
            self._own.save_record(worse._replace(id=copy_id, kind=Practice(), in_time=False))
            self._has_changed_records = True
            self._done.copies += 1

    def _close_if_ended(
        self, here: Save, hole: Hole, there: Save, new_record: Record | None
    ) -> None:
        """Close a hole that ended on the other device, but keep any moves that its result lacks.

        `new_record` is the hole's record if this import has brought its first one.
        """
        is_on_table = hole.id == self.table_id
        if is_passed(here, hole):
            record = here.record(hole.id)
            if not (record and record.includes(hole.game.line)):
                copy_id = self._keep_copy(here, hole)
                self.table_id = copy_id if is_on_table and copy_id else self.table_id
            here.remove(HOLE, hole.id)
            return
        theirs = there.hole(hole.id)
        if hole.game.position.is_over:
            return
        if not (new_record and new_record.finished) or (theirs and is_worth_keeping(there, theirs)):
            return
        if not new_record.includes(hole.game.line):
            self._done.copies += is_worth_keeping(here, hole)
        elif is_on_table:
            # Mark it as unplayed, so that it is set aside only if the player makes another move.
            here.save_hole(replace(hole, played=False))
        else:
            here.remove(HOLE, hole.id)

    def _keep_copy(self, here: Save, hole: Hole) -> str | None:
        """Save a hole's moves as a practice hole, and return that copy's id.

        Practice is not scored, so the hole counts only once. Return None if no copy is needed.
        """
        if not hole.game.line or hole.is_played_out or not hole.kind.waits:
            return None
        copy_id = _copy_id(hole.id, hole.game.line)
        copy = replace(hole, id=copy_id, kind=Practice(hole.day), played=True, in_time=False)
        earlier = here.hole(copy_id)
        if earlier is None:
            here.save_hole(copy)
            self._done.copies += 1
        elif not earlier.game.line.startswith(hole.game.line):
            return self._keep_copy(here, copy)  # That copy has other moves by now.
        return copy_id


def _with_marks_of(hole: Hole, other: Hole) -> Hole:
    """Return a hole with what another copy of it knows about help and about the streak."""
    assisted = hole.assisted or other.assisted or other.is_open > hole.is_open
    return replace(hole, assisted=assisted, in_time=hole.in_time or other.in_time)


def _copy_id(hole_id: str, moves: str) -> str:
    """Return an id for a copy. It is always the same, so importing a file twice adds nothing."""
    return f"copy-{crc32(f'{hole_id} {moves}'.encode()):08x}"


def _continues(later: Hole, earlier: Hole) -> bool:
    """Return whether `later` is the same attempt as `earlier`, with more moves."""
    # A daily deal that was begun on two devices has one id, but is two attempts.
    is_same_attempt = later.started == earlier.started or not earlier.game.line
    return is_same_attempt and later.game.line.startswith(earlier.game.line)
