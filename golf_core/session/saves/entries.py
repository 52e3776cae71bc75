"""Named JSON texts, kept in the browser's storage, or in memory when it refuses them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from ...errors import GolfError
from ...text.json_values import format_json, parse_json
from ..storage import Storage, StorageFullError, Trouble
from .format import VERSION, read_version

PREFIX = "golf."
MAX_ENTRY_SIZE = 8192

_DAMAGED = "damaged."

_T = TypeVar("_T")


class Entries:
    """Each hole and record is an entry of its own, so tabs on different holes never collide."""

    def __init__(self, storage: Storage | None) -> None:
        self._storage = storage
        self._unsaved: dict[str, str | None] = {}
        # For each write that did not fit: what the storage held instead.
        self._stored_instead: dict[str, str | None] = {}
        self._is_holding_writes = False
        self._told: set[Trouble] = set()
        self._untold: list[Trouble] = []
        self._newer = False
        if storage is None:
            self._report(Trouble.DENIED)
        self.check_version()

    def take_troubles(self) -> list[Trouble]:
        """What the player has yet to be told. Each kind comes once."""
        troubles, self._untold = self._untold, []
        return troubles

    def check_version(self) -> int | None:
        """From the moment a newer release has saved, its entries are neither read nor written."""
        version = self.read("version", read_version)
        if version and version > VERSION:
            self._newer = True
            self._report(Trouble.NEWER)
        return version

    @property
    def is_behind(self) -> bool:
        """Whether something is waiting for room in the storage."""
        return bool(self._stored_instead)

    @property
    def is_in_memory(self) -> bool:
        return self._usable is None

    def yield_to_other_tabs(self) -> None:
        """Forget each write that did not fit, if another tab has since saved that entry."""
        for name, old in list(self._stored_instead.items()):
            if self._usable and self._usable.get(PREFIX + name) != old:
                del self._stored_instead[name]
                self._unsaved.pop(name, None)

    def names(self, start: str = "") -> list[str]:
        """The names that begin with `start`."""
        return [start + rest for rest in self.names_after(start)]

    def names_after(self, start: str) -> list[str]:
        """What follows `start` in each name that begins with it."""
        stored = self._usable.keys_after(PREFIX + start) if self._usable else []
        waiting = {
            n.removeprefix(start): t for n, t in self._unsaved.items() if n.startswith(start)
        }
        if not waiting:
            return stored
        return [rest for rest in {*stored, *waiting} if waiting.get(rest, "") is not None]

    def text(self, name: str) -> str | None:
        if name in self._unsaved or self._usable is None:
            return self._unsaved.get(name)
        return self._usable.get(PREFIX + name)

    def read(self, name: str, read: Callable[[object], _T]) -> _T | None:
        """None if the entry is absent, or damaged and now out of the way."""
        text = self.text(name)
        if text is None:
            return None
        try:
            return read(parse_json(text, MAX_ENTRY_SIZE))
        except GolfError:
            self._quarantine(name, text)
            return None

    def write(self, name: str, value: object) -> None:
        text = format_json(value)
        if text != self.text(name):
            self._queue(name, text)

    def remove(self, name: str) -> None:
        self._queue(name, None)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """The writes made inside land together at the end, or raise StorageFullError and don't."""
        earlier, self._is_holding_writes = dict(self._unsaved), True
        try:
            yield
            self._flush_whole()
        except GolfError:
            self._unsaved = earlier
            raise
        finally:
            self._is_holding_writes = False

    def unreadable(self) -> dict[str, str | None]:
        """Exactly as stored: a newer release's whole save, or else the damaged entries."""
        if self._newer and self._storage:
            keys = [PREFIX + rest for rest in self._storage.keys_after(PREFIX)]
            return {key: self._storage.get(key) for key in keys}
        return {PREFIX + name: self.text(name) for name in self.names(_DAMAGED)}

    @property
    def _usable(self) -> Storage | None:
        return None if self._newer else self._storage

    def _quarantine(self, name: str, text: str) -> None:
        copy = 1
        while self.text(f"{_DAMAGED}{copy}.{name}") not in (None, text):
            copy += 1
        self._queue(f"{_DAMAGED}{copy}.{name}", text)
        self.remove(name)
        self._report(Trouble.DAMAGED)

    def _queue(self, name: str, text: str | None) -> None:
        """Writes land in order, so nothing is removed before what replaces it is safe."""
        if not self._is_holding_writes:
            self.yield_to_other_tabs()
        self._unsaved.pop(name, None)
        if text is not None or self._usable:
            self._unsaved[name] = text
        if self._usable and not self._is_holding_writes:
            self._flush_what_fits(self._usable)

    def _flush_what_fits(self, storage: Storage) -> None:
        try:
            while self._unsaved:
                oldest = next(iter(self._unsaved))
                storage.set(PREFIX + oldest, self._unsaved[oldest])
                del self._unsaved[oldest]
                self._stored_instead.pop(oldest, None)
        except StorageFullError:
            self._stored_instead = {name: storage.get(PREFIX + name) for name in self._unsaved}
            self._report(Trouble.FULL)

    def _flush_whole(self) -> None:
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
        if trouble not in self._told:
            self._told.add(trouble)
            self._untold.append(trouble)
