"""Which puzzles a player has solved."""

from typing import NamedTuple

from ...deals.puzzles import LAST_PUZZLE


class Solved(NamedTuple):
    bits: int = 0  # The lowest is puzzle 1. Those of a later release's puzzles are kept.

    def has(self, number: int) -> bool:
        return bool(self.bits >> (number - 1) & 1)

    def with_puzzle(self, number: int) -> "Solved":
        return Solved(self.bits | 1 << (number - 1))

    @property
    def total(self) -> int:
        return (self.bits % (1 << LAST_PUZZLE)).bit_count()

    def next_after(self, number: int) -> int:
        """The next that is unsolved, going round at the end. With no other, simply the next."""
        others: list[int] = [*range(number + 1, LAST_PUZZLE + 1), *range(1, number)]
        return next((each for each in others if not self.has(each)), others[0])
