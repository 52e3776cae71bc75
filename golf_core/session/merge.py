"""Adding a save file to the player's own save. An import only adds."""

from dataclasses import dataclass, replace
from zlib import crc32

from ..game.rules import RuleSet
from ..scoring.kinds import Practice, Puzzle, Scored
from ..scoring.record import Record
from ..steps import finish
from . import stats_cache
from .saves.save import Save
from .saves.save_file import SaveFile
from .unfinished import is_passed, is_worth_keeping
from .values.hole import Hole
from .values.solved import Solved


@dataclass(slots=True)
class Imported:
    """What an import did."""

    results: int = 0  # New here.
    bettered: int = 0  # Holes that had a result here, and a better one in the file.
    unfinished: int = 0  # New here, or further on than they were.
    copies: int = 0  # Holes that went two ways, and are kept both ways.
    puzzles: int = 0  # Solved there, and not here.
    took_settings: bool = False


class Merger:
    """`table_id` is the hole on the table, and afterwards the one that should be."""

    def __init__(self, own: Save, file: SaveFile, table_id: str) -> None:
        self.table_id = table_id
        self._own, self._file = own, file
        self._done = Imported()
        self._taken: set[str] = set()

    def merge(self, is_table_free: bool) -> Imported:
        """All of the file or, if it does not fit, none. A free table takes the file's hole."""
        own, theirs = self._own, Save(self._file.others, self._own.framed)
        # A frame's open holes and the player's own are each merged with their like.
        sides = [(Save(own.entries, f), Save(theirs.entries, f)) for f in (False, True)]
        with own.entries.all_or_nothing():
            if theirs.has_settings() and not own.has_settings():
                own.keep_settings(theirs.settings())
                self._done.took_settings = True
            for round_ in finish(theirs.read_rounds()):
                own.keep_round(own.round(round_.id) or round_)
            # Holes go before records, while a record still means a hole that was closed here.
            for here, there in sides:
                for hole in there.holes():
                    self._add_hole(here, hole, is_worth_keeping(there, hole))
            if is_table_free and (on_their_table := theirs.hole(theirs.table_id() or "")):
                self._bring_table(on_their_table)
            new = {record.id: record for record in self._file.records if self._add_record(record)}
            self._add_ledger(theirs, list(new.values()))
            self._add_solved(theirs.solved())
            for here, there in sides:
                for hole in here.holes():
                    self._close_if_ended(here, hole, there, new.get(hole.id))
        return self._done

    def _add_hole(self, here: Save, theirs: Hole, is_unfinished: bool) -> None:
        mine, record = here.hole(theirs.id), here.record(theirs.id)
        if mine is None:
            if record and not record.includes(theirs.game.line):
                self._keep_copy(here, theirs)
            elif is_unfinished and not record:
                self._take(here, theirs)
                self._done.unfinished += 1
        elif mine.game.line.startswith(theirs.game.line):
            here.keep_hole(replace(mine, assisted=mine.assisted or theirs.assisted))
        elif _continues(theirs, mine):
            self._take(here, replace(theirs, assisted=mine.assisted or theirs.assisted))
            self._done.unfinished += is_unfinished
        else:
            self._keep_copy(here, theirs)

    def _bring_table(self, theirs: Hole) -> None:
        """Only if it is news here: a hole that the player has set aside stays aside."""
        own = self._own
        if not (own.hole_text(theirs.id) or own.record(theirs.id)):
            self._take(own, theirs)
        if theirs.id in self._taken:
            self.table_id = theirs.id

    def _take(self, here: Save, hole: Hole) -> None:
        here.keep_hole(hole)
        self._taken.add(hole.id)

    def _add_record(self, record: Record) -> bool:
        """True if the hole had no result here."""
        before = self._own.record(record.id)
        self._own.keep_record(record)
        if before is None:
            self._done.results += isinstance(record.kind, Scored)
            return True
        self._done.bettered += record.is_better_than(before)
        # A second try keeps the time of the first, so another time means another device's play.
        if record.when != before.when and record.finished and before.finished:
            self._keep_other_result(before if record.is_better_than(before) else record)
        return False

    def _keep_other_result(self, worse: Record) -> None:
        standing, copy_id = self._own.record(worse.id), _copy_id(worse.id, worse.moves)
        if not (standing and standing.includes(worse.moves)) and not self._own.record(copy_id):
            self._own.keep_record(worse._replace(id=copy_id, kind=Practice(), in_time=False))
            self._done.copies += 1

    def _add_ledger(self, theirs: Save, new_records: list[Record]) -> None:
        own = self._own
        for name in theirs.lists_met():
            own.keep_met(name, own.met(name) | theirs.met(name))
        for subject_id in finish(theirs.list_rivals()):
            for rival in (*theirs.rivals(subject_id), *own.rivals(subject_id)):
                own.keep_rival(subject_id, rival)
        for key in theirs.cards_challenged():
            own.keep_challenged(key, own.challenged(key) or theirs.challenged(key) or key)
        if (days := theirs.days()).kept:
            mine = own.days()
            own.keep_days((days if mine.zone is None else mine).with_days(mine.kept | days.kept))
        stats_cache.enter_days(own, self._file.records)
        if self._file.records:
            for rule_set in RuleSet:
                own.drop_summary(rule_set)
        if progress := own.progress():
            offers = dict((theirs.progress() or progress).offers) | dict(progress.offers)
            own.keep_progress(
                progress.with_history(new_records)._replace(offers=tuple(offers.items()))
            )

    def _add_solved(self, theirs: Solved) -> None:
        mine = self._own.solved()
        both = Solved(mine.bits | theirs.bits)
        if both != mine:
            self._own.keep_solved(both)
            self._done.puzzles = both.total - mine.total

    def _close_if_ended(self, here: Save, hole: Hole, there: Save, arrived: Record | None) -> None:
        """Close a hole that ended elsewhere, unless it has moves that its result lacks."""
        is_on_table = hole.id == self.table_id
        if is_passed(here, hole):
            record = here.record(hole.id)
            if not (record and record.includes(hole.game.line)):
                copy_id = self._keep_copy(here, hole)
                self.table_id = copy_id if is_on_table and copy_id else self.table_id
            here.drop_hole(hole.id)
            return
        theirs = there.hole(hole.id)
        if hole.game.position.is_over:
            return
        if not (arrived and arrived.finished) or (theirs and is_worth_keeping(there, theirs)):
            return
        if not arrived.includes(hole.game.line):
            self._done.copies += is_worth_keeping(here, hole)
        elif is_on_table:
            here.keep_hole(replace(hole, played=False))  # Only a further move needs setting aside.
        else:
            here.drop_hole(hole.id)

    def _keep_copy(self, here: Save, hole: Hole) -> str | None:
        """As practice, so that the hole still counts once."""
        if not hole.game.line or hole.is_played_out or isinstance(hole.kind, Puzzle):
            return None
        copy_id = _copy_id(hole.id, hole.game.line)
        copy = replace(hole, id=copy_id, kind=Practice(hole.day), played=True)
        earlier = here.hole(copy_id)
        if earlier is None:
            here.keep_hole(copy)
            self._done.copies += 1
        elif not earlier.game.line.startswith(hole.game.line):
            return self._keep_copy(here, copy)  # The earlier copy has since gone another way.
        return copy_id


def _copy_id(hole_id: str, moves: str) -> str:
    """The same at every import, so that a second one adds nothing."""
    return f"copy-{crc32(f'{hole_id} {moves}'.encode()):08x}"


def _continues(later: Hole, earlier: Hole) -> bool:
    """A daily deal begun on two devices has one id, but neither attempt continues the other."""
    is_same_attempt = later.started == earlier.started or not earlier.game.line
    return is_same_attempt and later.game.line.startswith(earlier.game.line)
