"""Represent sets of tableaus as big integers.

A tableau is what is left of the columns. Each tableau has a number with one digit for each column,
and the digit counts the cards that have moved in that column. A set of tableaus is then an integer
with one bit for each tableau, so moving one particular card in every tableau of a set takes one AND
and one shift.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from math import prod
from operator import mul
from typing import TypeAlias

# A set of tableaus, as one integer for each layer. A large set is cut into layers by how many cards
# have moved in the tallest column. Layers fit the processor's cache and many of them are empty,
# which halves the time of a sweep (one pass through the stock).
Tableaus: TypeAlias = list[int]
# Where one tableau is in a set: the index of its layer, and of its bit in that layer.
Place: TypeAlias = tuple[int, int]

_LARGEST_UNCUT = 60_000
_MIRRORED_BYTES = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def _choose_cut_column(heights: Sequence[int]) -> int | None:
    """Return the index of the first tallest column, or None if the sets are too small to cut."""
    if prod(height + 1 for height in heights) <= _LARGEST_UNCUT:
        return None
    return heights.index(max(heights))


class Grid:
    """The numbering of every tableau that columns of the given heights can become.

    Moving a card of a column adds `strides[column]` to a tableau's number. Each layer has `width`
    bits. If there is a `cut_column`, the count of its moved cards selects the layer, and it has no
    digit in the number.
    """

    def __init__(self, heights: Sequence[int]) -> None:
        self._bases = [height + 1 for height in heights]
        self.cut_column = _choose_cut_column(heights)
        self.layers = 1
        if self.cut_column is not None:
            self.layers, self._bases[self.cut_column] = self._bases[self.cut_column], 1
        *self.strides, self.width = accumulate(self._bases, mul, initial=1)
        self.full_layer = (1 << self.width) - 1
        self._unmoved = list(map(self._with_zero_digit, self._bases, self.strides))
        self._by_total = self._group_by_total()

    def with_moved(self, column: int, count: int) -> Tableaus:
        """Return the set of tableaus in which exactly `count` cards of this column have moved."""
        if column == self.cut_column:
            return [self.full_layer if layer == count else 0 for layer in range(self.layers)]
        return [self._unmoved[column] << count * self.strides[column]] * self.layers

    def with_total(self, total: int) -> Tableaus:
        """Return the set of tableaus in which exactly `total` cards have moved altogether."""
        return [self._by_total.get(total - layer, 0) for layer in range(self.layers)]

    def with_places(self, places: Iterable[Place]) -> Tableaus:
        """Return the set that holds only the tableaus at these places."""
        tableaus = [0] * self.layers
        for layer, bit in places:
            tableaus[layer] |= 1 << bit
        return tableaus

    def mirrored(self, tableaus: Tableaus) -> Tableaus:
        """Return the same set, renumbered to count the cards that have not moved.

        This converts between the numbering of a forward sweep and that of a backward sweep.
        """
        size, spare_bits = (self.width + 7) // 8, -self.width % 8
        return [
            int.from_bytes(bits.to_bytes(size, "little").translate(_MIRRORED_BYTES)) >> spare_bits
            for bits in reversed(tableaus)
        ]

    def locate(self, moved: Sequence[int]) -> Place:
        """Return the place of the tableau in which `moved[i]` cards of column `i` have moved."""
        cut = self.cut_column
        number = sum(map(mul, moved, self.strides))
        return (0, number) if cut is None else (moved[cut], number - moved[cut] * self.strides[cut])

    def pick(self, tableaus: Tableaus) -> list[int]:
        """Pick one tableau from a non-empty set, and return each column's count of moved cards."""
        layer = next(layer for layer, bits in enumerate(tableaus) if bits)
        bit = tableaus[layer].bit_length() - 1
        return [
            layer if column == self.cut_column else bit // stride % self._bases[column]
            for column, stride in enumerate(self.strides)
        ]

    def _with_zero_digit(self, base: int, stride: int) -> int:
        """Return a mask of the tableaus in a layer whose digit at `stride` is zero."""
        bits, period = (1 << stride) - 1, stride * base
        while period < self.width:
            bits |= bits << period
            period *= 2
        return bits & self.full_layer

    def _group_by_total(self) -> dict[int, int]:
        """Return a dict from each sum of digits to a mask of a layer's tableaus with that sum.

        The masks are built up one column at a time.
        """
        groups = {0: 1}
        for base, stride in zip(self._bases, self.strides, strict=True):
            narrower, groups = groups, {}
            for total, bits in narrower.items():
                for count in range(base):
                    groups[total + count] = groups.get(total + count, 0) | bits << count * stride
        return groups


@lru_cache(maxsize=1)
def grid_for(heights: tuple[int, ...]) -> Grid:
    """Return the grid for these heights.

    The last grid is cached. Every deal starts with the same heights, so a series of deals builds
    its grid only once.
    """
    return Grid(heights)
