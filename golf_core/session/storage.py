"""What a session needs from the place where it is kept, and what can go wrong there."""

from enum import Enum, auto
from typing import Protocol

from ..errors import GolfError

MAX_SAVE_FILE_SIZE = 16 * 2**20


class StorageFullError(GolfError):
    """The storage refused a write."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str | None) -> None:
        """Write, or remove if `text` is None. Raises StorageFullError."""

    def keys_after(self, start: str) -> list[str]:
        """Return what follows `start` in each key that begins with it."""


class MemoryStorage:
    """A storage that starts empty. The build plays the guided opening in one."""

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
    DENIED = auto()
    FULL = auto()
    DAMAGED = auto()
    NEWER = auto()
