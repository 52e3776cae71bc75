"""Sets of tableaus as big integers.

A tableau is what is left of the columns. Counting the cards moved in each column gives it a
number, a digit for each column, so a set of tableaus is an integer with one bit for each.
Moving one particular card in every tableau of a set is then one AND and one shift.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from math import prod
from operator import mul
from typing import TypeAlias

# A large set is cut into layers, one for each count in the tallest column. Layers fit the
# processor's cache and many are empty, which halves the time of a sweep.
Tableaus: TypeAlias = list[int]
# One tableau's layer, and its bit in that layer.
Place: TypeAlias = tuple[int, int]

_LARGEST_UNCUT = 60_000
_MIRRORED_BYTES = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def _choose_cut(heights: Sequence[int]) -> int | None:
    """The first of the tallest columns, or None if the sets are too small to be worth cutting."""
    if prod(height + 1 for height in heights) <= _LARGEST_UNCUT:
        return None
    return heights.index(max(heights))


class Grid:
    """The numbering of every tableau that columns of the given heights can become.

    Moving a card of a column adds `strides[column]` to a tableau's number. A layer has `width`
    bits. The `cut_column`, if there is one, chooses the layer and has no digit in the number.
    """

    def __init__(self, heights: Sequence[int]) -> None:
        self._bases = [height + 1 for height in heights]
        self.cut_column = _choose_cut(heights)
        self.layers = 1
        if self.cut_column is not None:
            self.layers, self._bases[self.cut_column] = self._bases[self.cut_column], 1
        *self.strides, self.width = accumulate(self._bases, mul, initial=1)
        self.full_layer = (1 << self.width) - 1
        self._unmoved = list(map(self._with_zero_digit, self._bases, self.strides))
        self._by_total = self._group_by_total()

    def with_moved(self, column: int, count: int) -> Tableaus:
        """The tableaus in which `count` cards of one column have moved."""
        if column == self.cut_column:
            return [self.full_layer if layer == count else 0 for layer in range(self.layers)]
        return [self._unmoved[column] << count * self.strides[column]] * self.layers

    def with_total(self, total: int) -> Tableaus:
        """The tableaus in which `total` cards have moved in all."""
        return [self._by_total.get(total - layer, 0) for layer in range(self.layers)]

    def with_places(self, places: Iterable[Place]) -> Tableaus:
        """Just the tableaus at these places."""
        tableaus = [0] * self.layers
        for layer, bit in places:
            tableaus[layer] |= 1 << bit
        return tableaus

    def mirrored(self, tableaus: Tableaus) -> Tableaus:
        """The same set, numbered by the cards that have not moved."""
        size, spare_bits = (self.width + 7) // 8, -self.width % 8
        return [
            int.from_bytes(bits.to_bytes(size, "little").translate(_MIRRORED_BYTES)) >> spare_bits
            for bits in reversed(tableaus)
        ]

    def locate(self, moved: Sequence[int]) -> Place:
        """Where to find the tableau in which so many cards of each column have moved."""
        cut = self.cut_column
        number = sum(map(mul, moved, self.strides))
        return (0, number) if cut is None else (moved[cut], number - moved[cut] * self.strides[cut])

    def pick(self, tableaus: Tableaus) -> list[int]:
        """How many cards have moved in each column, for one tableau of a set that is not empty."""
        layer = next(layer for layer, bits in enumerate(tableaus) if bits)
        bit = tableaus[layer].bit_length() - 1
        return [
            layer if column == self.cut_column else bit // stride % self._bases[column]
            for column, stride in enumerate(self.strides)
        ]

    def _with_zero_digit(self, base: int, stride: int) -> int:
        """The bits of a layer whose digit at `stride` is zero."""
        bits, period = (1 << stride) - 1, stride * base
        while period < self.width:
            bits |= bits << period
            period *= 2
        return bits & self.full_layer

    def _group_by_total(self) -> dict[int, int]:
        """The bits of a layer by the sum of their digits, built up a column at a time."""
        groups = {0: 1}
        for base, stride in zip(self._bases, self.strides, strict=True):
            narrower, groups = groups, {}
            for total, bits in narrower.items():
                for count in range(base):
                    groups[total + count] = groups.get(total + count, 0) | bits << count * stride
        return groups


@lru_cache(maxsize=1)
def grid_for(heights: tuple[int, ...]) -> Grid:
    """Every deal starts with the same heights, so a series of deals builds its grid once."""
    return Grid(heights)
