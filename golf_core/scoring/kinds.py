"""What a hole counts towards. Its record has the same kind."""

from dataclasses import dataclass
from datetime import date
from typing import TypeAlias


@dataclass(frozen=True)
class Single:
    """A deal played for itself."""


@dataclass(frozen=True)
class Daily:
    day: date


@dataclass(frozen=True)
class RoundHole:
    round_id: str
    number: int  # From 1.


@dataclass(frozen=True)
class Practice:
    """It counts for nothing: a shared replay, a second go at a daily deal, or an import's copy."""

    day: date | None = None


@dataclass(frozen=True)
class Replay:
    """A hole from the player's own history, whose record it never changes."""

    record_id: str
    day: date | None = None


@dataclass(frozen=True)
class Puzzle:
    """A numbered position to clear. It is solved or not, and never scored."""

    number: int


Scored: TypeAlias = Single | Daily | RoundHole
HoleKind: TypeAlias = Scored | Practice | Replay | Puzzle
