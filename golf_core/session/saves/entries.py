"""Named texts kept in the browser's storage, or in memory when it refuses them."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol, TypeVar

from ...errors import GolfError
from .format import VERSION, format_json, parse_json, read_version

PREFIX = "golf."
DAMAGED = "damaged."

_T = TypeVar("_T")


class StorageFullError(GolfError):
    """The storage refused a write."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str | None) -> None:
        """Write, or remove if `text` is None. Raises StorageFullError."""

    def keys(self) -> list[str]: ...


class Trouble(Enum):
    DENIED = auto()
    FULL = auto()
    DAMAGED = auto()
    NEWER = auto()


class Entries:
    """Each hole and record is an entry of its own, so tabs never write over each other's."""

    def __init__(self, storage: Storage | None) -> None:
        self._storage = storage
        self._unsaved: dict[str, str | None] = {}
        self._told: set[Trouble] = set()
        self._untold: list[Trouble] = []
        self._newer = False
        if storage is None:
            self._report(Trouble.DENIED)
        self.check_version()

    def take_trouble(self) -> Trouble | None:
        """The next thing to tell the player. Each kind comes once."""
        return self._untold.pop(0) if self._untold else None

    def check_version(self) -> None:
        """From the moment a newer release has saved, its entries are neither read nor written."""
        version = self.read("version", read_version)
        if version is None:
            self.write("version", VERSION)
        elif version > VERSION:
            self._newer = True
            self._report(Trouble.NEWER)

    def names(self, kind: str = "") -> list[str]:
        """The names that begin with `kind`."""
        start = PREFIX + kind
        keys = self._readable.keys() if self._readable else []
        names = {key.removeprefix(PREFIX) for key in keys if key.startswith(start)}
        for name, text in self._unsaved.items():
            if text is None:
                names.discard(name)
            elif name.startswith(kind):
                names.add(name)
        return list(names)

    def text(self, name: str) -> str | None:
        if name in self._unsaved or self._readable is None:
            return self._unsaved.get(name)
        return self._readable.get(PREFIX + name)

    def read(self, name: str, read: Callable[[object], _T]) -> _T | None:
        """None if the entry is absent, or damaged and now set aside."""
        text = self.text(name)
        if text is None:
            return None
        try:
            return read(parse_json(text))
        except GolfError:
            self._set_aside(name, text)
            return None

    def write(self, name: str, value: object) -> None:
        text = format_json(value)
        if text != self.text(name):
            self._queue(name, text)

    def remove(self, name: str) -> None:
        self._queue(name, None)

    def write_all(self, texts: dict[str, str]) -> None:
        """All of them or, raising StorageFullError, none. One go, so nothing comes between."""
        storage = self._readable
        if storage is None:
            self._unsaved |= texts
            return
        before: dict[str, str | None] = {}
        try:
            for name, text in texts.items():
                old = storage.get(PREFIX + name)
                storage.set(PREFIX + name, text)
                before[name] = old
        except StorageFullError:
            for name, old in reversed(before.items()):
                storage.set(PREFIX + name, old)
            raise
        for name in texts:
            self._unsaved.pop(name, None)

    def unreadable(self) -> dict[str, str | None]:
        """Exactly as stored: a newer release's whole save, or else the damaged entries."""
        if self._newer and self._storage:
            keys = [key for key in self._storage.keys() if key.startswith(PREFIX)]  # noqa: SIM118
            return {key: self._storage.get(key) for key in keys}
        return {PREFIX + name: self.text(name) for name in self.names(DAMAGED)}

    @property
    def _readable(self) -> Storage | None:
        return None if self._newer else self._storage

    def _set_aside(self, name: str, text: str) -> None:
        copy = 1
        while self.text(f"{DAMAGED}{copy}.{name}") not in (None, text):
            copy += 1
        self._queue(f"{DAMAGED}{copy}.{name}", text)
        self.remove(name)
        self._report(Trouble.DAMAGED)

    def _queue(self, name: str, text: str | None) -> None:
        """Writes land in order, so nothing is removed before what replaces it is safe."""
        self._unsaved.pop(name, None)
        self._unsaved[name] = text
        storage = self._readable
        if storage is None:
            if text is None:
                del self._unsaved[name]
            return
        try:
            while self._unsaved:
                oldest = next(iter(self._unsaved))
                storage.set(PREFIX + oldest, self._unsaved[oldest])
                del self._unsaved[oldest]
        except StorageFullError:
            self._report(Trouble.FULL)

    def _report(self, trouble: Trouble) -> None:
        if trouble not in self._told:
            self._told.add(trouble)
            self._untold.append(trouble)
