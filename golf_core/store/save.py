"""All that a player keeps between visits: the history, friends' results and the rows."""

from collections.abc import Callable
from datetime import date
from itertools import chain
from typing import Any, TypeVar

from ..steps import finish
from ..text.json_values import format_json
from .entries import DAMAGED, Entries, parse_entry
from .friend_list import FRIEND, FriendList
from .packs import LOOSE, PACK
from .rows import ERASURES, KEPT_DAYS, ROWS, Row, Use, row_of
from .shelf import SUMMARY, Shelf
from .storage import Storage
from .upgrade import upgrade_storage

_T = TypeVar("_T")
_Default = TypeVar("_Default")


class Save:
    """A copy of the rows is held in memory, so `get` and `ids` never read the storage."""

    def __init__(self, storage: Storage | None) -> None:
        self.entries = Entries(storage)
        self.shelf = Shelf(self.entries)
        self.friends = FriendList(self.entries)
        self._rows: dict[str, tuple[str, Any]] = {}  # Each entry's text and value, by its name.
        self.entries.refresh()
        upgrade_storage(self.entries, self.shelf)
        self._follow_entries()
        if not self.shelf.has_figures:
            finish(self.shelf.recount())

    def refresh(self) -> None:
        """Read what other tabs have saved."""
        self.entries.refresh()
        self._follow_entries()

    def _follow_entries(self) -> None:
        for name in {*self._rows, *chain(*map(self.entries.names_from, ROWS))}:
            self._reread(name)
        self.shelf.refresh()

    def get(self, row: Row[_T, _Default], entry_id: str = "") -> _T | _Default:
        _, value = self._rows.get(row.name + entry_id, ("", None))
        return row.default if value is None else value

    def ids(self, row: Row[Any, Any]) -> list[str]:
        return [name.removeprefix(row.name) for name in self._rows if row_of(name) is row]

    def text(self, row: Row[Any, Any], entry_id: str = "") -> str | None:
        """Read an entry from the storage again, and return its text, or None if it is absent."""
        return self._reread(row.name + entry_id)

    def put(self, row: Row[_T, Any], value: _T, entry_id: str = "") -> str:
        """Save a value, and return its text."""
        name, text = row.name + entry_id, format_json(row.codec.write(value))
        if text != self.entries.text(name):
            self.entries.write(name, text)
        self._rows[name] = text, value
        return text

    def update(self, row: Row[_T, _T], change: Callable[[_T], _T], entry_id: str = "") -> None:
        """Change a value as it now stands in the storage, which keeps another tab's change."""
        self.text(row, entry_id)
        self.put(row, change(self.get(row, entry_id)), entry_id)

    def remove(self, row: Row[Any, Any], entry_id: str = "") -> None:
        self.entries.write(row.name + entry_id, None)
        self._rows.pop(row.name + entry_id, None)

    @property
    def streak_days(self) -> frozenset[date]:
        return self.shelf.progress.days | self.get(KEPT_DAYS)

    def erase_games(self) -> None:
        """Remove all of the player's games, even if writes are waiting. The settings stay."""

        def is_game(name: str) -> bool:
            if row := row_of(name):
                return row.use is Use.GAMES
            return name.startswith((LOOSE, PACK, FRIEND, SUMMARY, DAMAGED))

        self.entries.refresh()
        self.entries.replace(list(filter(is_game, self.entries.names)), {})
        self.update(ERASURES, lambda count: count + 1)
        self.refresh()

    def _reread(self, name: str) -> str | None:
        text, row = self.entries.text(name), row_of(name)
        if text is None or row is None:
            self._rows.pop(name, None)
        elif text != self._rows.get(name, ("",))[0] or not text:
            value = self.entries.parse(
                name, text, lambda text: row.codec.read(parse_entry(text), name)
            )
            self._rows[name] = text, value
        return text
