"""Which puzzles a player has solved."""

from typing import NamedTuple

from ..deals.puzzles import LAST_PUZZLE
from .values import Bits


class Solved(NamedTuple):
    # A bit for each puzzle, with puzzle 1 lowest. Bits that a later release has set are kept.
    bits: Bits = Bits(0)

    def has(self, number: int) -> bool:
        return bool(self.bits >> (number - 1) & 1)

    def with_puzzle(self, number: int) -> "Solved":
        return Solved(Bits(self.bits | 1 << (number - 1)))

    def merged_with(self, other: "Solved") -> "Solved":
        return Solved(Bits(self.bits | other.bits))

    @property
    def total(self) -> int:
        return (self.bits % (1 << LAST_PUZZLE)).bit_count()

    def next_after(self, number: int) -> int:
        """Return the next unsolved puzzle, wrapping around, or the next puzzle if there is none."""
        others: list[int] = [*range(number + 1, LAST_PUZZLE + 1), *range(1, number)]
        return next((each for each in others if not self.has(each)), others[0])
