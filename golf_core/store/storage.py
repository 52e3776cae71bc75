"""The interface to the storage that holds a save, and the problems that it can have."""

from enum import Enum, auto
from typing import Protocol

from ..errors import GolfError


class StorageFullError(GolfError):
    """The storage refused a write."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str | None) -> None:
        """Write a key, or remove it if `text` is None. Raise StorageFullError if it is full."""

    def keys_after(self, start: str) -> list[str]:
        """Return what follows `start` in each key that begins with it."""


class MemoryStorage:
    """A storage in memory, which starts empty. The build records the guided opening with one."""

    def __init__(self) -> None:
        self.entries: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.entries.get(key)

    def set(self, key: str, text: str | None) -> None:
        if text is None:
            self.entries.pop(key, None)
        else:
            self.entries[key] = text

    def keys_after(self, start: str) -> list[str]:
        return [key.removeprefix(start) for key in self.entries if key.startswith(start)]


class Trouble(Enum):
    """A problem with the storage that the player must be told about."""

    DENIED = auto()  # The browser does not allow storage.
    FULL = auto()
    DAMAGED = auto()  # An entry could not be read.
    NEWER = auto()  # The save was written by a newer release.
