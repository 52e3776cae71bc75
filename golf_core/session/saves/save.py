"""What a player keeps between visits, as typed values. rows.py lists them."""

from typing import Any, TypeVar

from ...scoring.kinds import Single
from ...scoring.record import Record
from ...scoring.rounds import Round, Scorecard
from ...steps import Steps, map_in_steps
from ..values.hole import Hole
from .entries import PREFIX, VERSION_NAME, Entries
from .rows import ERASURES, FRAMED, HOLE, RECORD, ROUND, ROWS, Row, Use, find_row

_T = TypeVar("_T")
_Default = TypeVar("_Default")


class Save:
    """Reads and writes the rows of a save.

    A framed game has open holes of its own, so its host can never reach the player's.
    """

    def __init__(self, entries: Entries, framed: bool = False) -> None:
        self.entries = entries
        self.framed = framed
        # The id of each record that this visit has written, so that a recount misses none.
        self.records_written: list[str] = []

    # Any row

    def get(self, row: Row[_T, _Default], entry_id: str = "") -> _T | _Default:
        found = self.entries.read(
            self._name(row, entry_id),
            lambda value: row.codec.read(value, entry_id or row.name),
            is_cache=row.use is Use.CACHE,
            max_size=row.max_size,
        )
        return row.default if found is None else found

    def put(self, row: Row[_T, Any], value: _T, entry_id: str = "") -> None:
        self.entries.write(self._name(row, entry_id), row.codec.write(value))

    def remove(self, row: Row[Any, Any], entry_id: str = "") -> None:
        self.entries.remove(self._name(row, entry_id))

    def text(self, row: Row[Any, Any], entry_id: str = "") -> str | None:
        """Return an entry's JSON without parsing it, or None if it is absent."""
        return self.entries.text(self._name(row, entry_id))

    def has(self, row: Row[Any, Any], entry_id: str = "") -> bool:
        return self.text(row, entry_id) is not None

    def ids(self, row: Row[Any, Any]) -> list[str]:
        """Return the id of each entry of a row. A row with one entry has the id ""."""
        if row.name.endswith("."):
            return self.entries.names_after(self._name(row))
        return [""] if self.has(row) else []

    def read_all(self, row: Row[_T, None]) -> Steps[list[_T]]:
        found = yield from map_in_steps(lambda entry_id: self.get(row, entry_id), self.ids(row))
        return [each for each in found if each is not None]

    def is_live_key(self, key: str) -> bool:
        """Return whether another tab's write to this storage key can change what this one shows."""
        names = [VERSION_NAME, *(self._name(row) for row in ROWS.values() if row.is_live)]
        return key.startswith(tuple(PREFIX + name for name in names))

    def erase_games(self) -> None:
        """Remove all of the player's games, those of frames too. The settings stay."""

        def is_game(name: str) -> bool:
            row, _ = find_row(name)
            return row is not None and row.use in (Use.GAMES, Use.CACHE)

        self.entries.erase(is_game)
        self.put(ERASURES, self.get(ERASURES) + 1)

    def page_and_frame(self) -> tuple["Save", "Save"]:
        """Return this save as the page sees it, and as a frame does."""
        return Save(self.entries, framed=False), Save(self.entries, framed=True)

    # Holes, records and rounds

    def hole(self, hole_id: str) -> Hole | None:
        hole = self.get(HOLE, hole_id)
        if hole and hole.kind.round_id and self.round_of(hole) is None:
            hole.kind = Single()  # Its round's entry is damaged, but the hole can still be played.
        return hole

    def holes(self) -> list[Hole]:
        """Return every open hole, with the one that was last on the table first."""
        holes = filter(None, map(self.hole, self.ids(HOLE)))
        return sorted(holes, key=lambda hole: (hole.order, hole.touched, hole.id), reverse=True)

    def save_hole(self, hole: Hole) -> None:
        self.put(HOLE, hole, hole.id)

    def record(self, hole_id: str) -> Record | None:
        return self.get(RECORD, hole_id)

    def save_record(self, record: Record) -> Record:
        """Save a result, merged with any earlier one of its hole, and return the merged record."""
        merged = (self.record(record.id) or record).merged_with(record)
        self.put(RECORD, merged, record.id)
        self.records_written.append(record.id)
        return merged

    def round_of(self, hole: Hole) -> Round | None:
        round_ = self.get(ROUND, hole.kind.round_id) if hole.kind.round_id else None
        return round_ if round_ and hole.kind.number <= round_.length else None

    def scorecard(self, round_: Round) -> Scorecard:
        """Return a round's scorecard. The hole on which it was given up has no result there."""
        records = map(self.record, round_.hole_ids)
        return Scorecard(
            round_, tuple(None if each and each.given_up else each for each in records)
        )

    def hole_reached(self, round_: Round) -> int:
        """Return the number of the round's furthest hole that is open or has a record, or 0."""
        for number in range(round_.length, 0, -1):
            if self.has(HOLE, round_.hole_id(number)) or self.has(RECORD, round_.hole_id(number)):
                return number
        return 0

    def _name(self, row: Row[Any, Any], entry_id: str = "") -> str:
        return (FRAMED if self.framed and row.is_apart_in_frames else "") + row.name + entry_id
