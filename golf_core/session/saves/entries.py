"""The save's entries, which are named JSON texts. They stay in memory if storage refuses them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from ...errors import GolfError
from ...text.json_values import format_json, number_in, parse_json
from ..storage import Storage, StorageFullError, Trouble

PREFIX = "golf."
VERSION = 3
VERSION_NAME = "version"
MAX_ENTRY_SIZE = 8192

_DAMAGED = "damaged."

_T = TypeVar("_T")


def read_version(value: object) -> int:
    return number_in(value, range(1, 10**6), VERSION_NAME)


class Entries:
    """Reads and writes the entries. Reading never writes, even if it finds damage.

    Each hole and record is an entry of its own, so tabs on different holes never collide.
    """

    def __init__(self, storage: Storage | None) -> None:
        self._storage = storage
        # Writes that are not yet stored. None is a removal.
        self._unsaved: dict[str, str | None] = {}
        # For each write that did not fit, the text that the storage held at the time.
        self._stored_instead: dict[str, str | None] = {}
        # For each entry that could not be read: its text, and whether that is worth keeping.
        self._damaged: dict[str, tuple[str, bool]] = {}
        self._is_holding_writes = False
        self._reported: set[Trouble] = set()
        self._new_troubles: list[Trouble] = []
        self._is_from_newer_release = False
        if storage is None:
            self._report(Trouble.DENIED)
        self.check_version()

    def take_troubles(self) -> list[Trouble]:
        """Return the troubles that the player has not been told of. Each kind comes only once."""
        troubles, self._new_troubles = self._new_troubles, []
        return troubles

    def check_version(self) -> int | None:
        """Return the save's version. If that is a newer release's, stop using the storage."""
        version = self.read(VERSION_NAME, read_version)
        if version and version > VERSION:
            self._is_from_newer_release = True
            self._report(Trouble.NEWER)
        return version

    def claim(self) -> None:
        """Write this release's version to the save, which stops an older release in another tab."""
        self.check_version()
        self.write(VERSION_NAME, VERSION)

    @property
    def has_waiting_writes(self) -> bool:
        """Whether any write is waiting for room in the storage."""
        return bool(self._stored_instead)

    @property
    def is_in_memory(self) -> bool:
        return self._usable is None

    def drop_outdated_writes(self) -> None:
        """Forget each write that did not fit, if another tab has since saved that entry."""
        for name, old in list(self._stored_instead.items()):
            if self._usable and self._usable.get(PREFIX + name) != old:
                del self._stored_instead[name]
                self._unsaved.pop(name, None)

    def names(self, start: str = "") -> list[str]:
        """Return the names that begin with `start`."""
        return [start + rest for rest in self.names_after(start)]

    def names_after(self, start: str) -> list[str]:
        """Return what follows `start` in each name that begins with it."""
        stored = self._usable.keys_after(PREFIX + start) if self._usable else []
        waiting = {
            name.removeprefix(start): text
            for name, text in self._unsaved.items()
            if name.startswith(start)
        }
        if not waiting:
            return stored
        return [rest for rest in {*stored, *waiting} if waiting.get(rest, "") is not None]

    def text(self, name: str) -> str | None:
        """Return an entry's JSON, including a write that is still waiting, or None if absent."""
        if name in self._unsaved or self._usable is None:
            return self._unsaved.get(name)
        return self._usable.get(PREFIX + name)

    def read(
        self,
        name: str,
        read: Callable[[object], _T],
        is_cache: bool = False,
        max_size: int = MAX_ENTRY_SIZE,
    ) -> _T | None:
        """Return an entry's value, or None if it is absent or damaged."""
        text = self.text(name)
        if text is None:
            return None
        try:
            return read(parse_json(text, max_size))
        except GolfError:
            self._damaged[name] = text, not is_cache
            return None

    def set_aside_damaged(self) -> list[str]:
        """Move each entry that was found damaged out of the way, and return their names."""
        return [name for name in list(self._damaged) if self._set_aside(name)]

    def write(self, name: str, value: object) -> None:
        text = format_json(value)
        if text != self.text(name):
            self._queue(name, text)

    def remove(self, name: str) -> None:
        self._queue(name, None)

    def erase(self, is_unwanted: Callable[[str], bool]) -> None:
        """Remove the unwanted entries and all damaged ones at once, even if writes are waiting."""
        for name in self.names():
            if is_unwanted(name) or name.startswith(_DAMAGED):
                for waiting in (self._unsaved, self._stored_instead, self._damaged):
                    waiting.pop(name, None)
                if self._usable:
                    self._usable.set(PREFIX + name, None)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Hold back the writes made inside, then make all of them, or none if they do not fit."""
        earlier, self._is_holding_writes = dict(self._unsaved), True
        try:
            yield
            self._flush_all_or_nothing()
        except GolfError:
            self._unsaved = earlier
            raise
        finally:
            self._is_holding_writes = False

    def unreadable(self) -> dict[str, str | None]:
        """Return a newer release's whole save, or else the damaged entries, exactly as stored."""
        if self._is_from_newer_release and self._storage:
            keys = [PREFIX + rest for rest in self._storage.keys_after(PREFIX)]
            return {key: self._storage.get(key) for key in keys}
        return {PREFIX + name: self.text(name) for name in self.names(_DAMAGED)}

    @property
    def _usable(self) -> Storage | None:
        """The storage, or None if it is denied or holds a newer release's save."""
        return None if self._is_from_newer_release else self._storage

    def _set_aside(self, name: str) -> bool:
        """Move one damaged entry. Return False if another tab has replaced it meanwhile."""
        text, is_worth_keeping = self._damaged.pop(name)
        if text != self.text(name):
            return False
        if is_worth_keeping:
            copy = 1
            while self.text(f"{_DAMAGED}{copy}.{name}") not in (None, text):
                copy += 1
            self._queue(f"{_DAMAGED}{copy}.{name}", text)
            self._report(Trouble.DAMAGED)
        self.remove(name)
        return True

    def _queue(self, name: str, text: str | None) -> None:
        """Write or remove an entry, or keep the change in memory until there is room.

        Changes are stored in order, so a copy is always stored before its original is removed.
        """
        if name in self._damaged:
            self._set_aside(name)
        if not self._is_holding_writes:
            self.drop_outdated_writes()
        self._unsaved.pop(name, None)
        if text is not None or self._usable:
            self._unsaved[name] = text
        if self._usable and not self._is_holding_writes:
            self._flush_what_fits(self._usable)

    def _flush_what_fits(self, storage: Storage) -> None:
        """Store the waiting writes in order, until one of them does not fit."""
        try:
            while self._unsaved:
                oldest = next(iter(self._unsaved))
                storage.set(PREFIX + oldest, self._unsaved[oldest])
                del self._unsaved[oldest]
                self._stored_instead.pop(oldest, None)
        except StorageFullError:
            self._stored_instead = {name: storage.get(PREFIX + name) for name in self._unsaved}
            self._report(Trouble.FULL)

    def _flush_all_or_nothing(self) -> None:
        """Store all of the waiting writes. If one does not fit, undo the others and raise."""
        storage = self._usable
        if storage is None:
            return
        replaced: dict[str, str | None] = {}
        try:
            for name, text in self._unsaved.items():
                old = storage.get(PREFIX + name)
                storage.set(PREFIX + name, text)
                replaced[name] = old
        except StorageFullError:
            for name, old in reversed(replaced.items()):
                storage.set(PREFIX + name, old)
            raise
        self._unsaved, self._stored_instead = {}, {}

    def _report(self, trouble: Trouble) -> None:
        if trouble not in self._reported:
            self._reported.add(trouble)
            self._new_troubles.append(trouble)
