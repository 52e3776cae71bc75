"""Seeded random integers that are the same on every machine and version of Python.

Daily deals, courses, pars and the graded deals all depend on these numbers, so they must never
change.
"""

from collections.abc import Sequence
from typing import TypeVar

_Item = TypeVar("_Item")

# Park and Miller's "minimal standard" generator. Its small numbers keep it quick in Python.
_MULTIPLIER, _MODULUS = 48271, 2**31 - 1


def scatter(number: int) -> int:
    """Return a 64-bit hash of a number, using SplitMix64's mixing function.

    Neighbouring numbers get very different results.
    """
    state = number * 0x9E3779B97F4A7C15 % 2**64
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        state = (state ^ state >> shift) * factor % 2**64
    return state ^ state >> 31


class Dice:
    """A random number generator. The same seeds always give the same rolls."""

    def __init__(self, *seeds: int) -> None:
        mixed = 0
        for seed in seeds:
            mixed = scatter(mixed + seed + 1)
        self._state = mixed % (_MODULUS - 1) + 1

    def roll(self, sides: int) -> int:
        """Return a random number from 0 to `sides - 1`."""
        self._state = self._state * _MULTIPLIER % _MODULUS
        return self._state % sides

    def choose(self, items: Sequence[_Item]) -> _Item:
        """Return a random item. If there is only one, no roll is used up."""
        return items[self.roll(len(items))] if len(items) > 1 else items[0]

    def sample(self, items: Sequence[_Item], count: int) -> list[_Item]:
        """Return the first `count` items of a shuffle.

        With the same seeds, a larger sample therefore begins with the items of a smaller one.
        """
        # Record only the swaps, so that a long range does not have to be copied.
        moved: dict[int, int] = {}
        chosen = []
        for place in range(count):
            other = place + self.roll(len(items) - place)
            chosen.append(items[moved.get(other, other)])
            moved[other] = moved.get(place, place)
        return chosen
