"""Sets of tableaus as big integers, and what one stock card after another does to them.

A tableau is what is left of the columns. It is numbered by how many cards each column has
lost, a digit for each column, so a set of tableaus is an integer with one bit for each.
Playing a particular card from every tableau in a set is then one AND and one shift.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, cycle
from operator import mul
from typing import NamedTuple

from .cards import Rank
from .rules import Rules
from .steps import Steps


class Grid(NamedTuple):
    """The numbering of every tableau that columns of some heights can become."""

    strides: tuple[int, ...]
    """What playing from each column adds to a tableau's number."""
    exposing: tuple[tuple[int, ...], ...]
    """By column and depth: the tableaus in which that card is exposed."""
    by_cards_left: tuple[int, ...]
    """The tableaus with no cards, with one card, and so on."""
    everything: int


@lru_cache(maxsize=2)
def _grid(heights: tuple[int, ...]) -> Grid:
    *strides, size = accumulate((height + 1 for height in heights), mul, initial=1)
    exposing = []
    by_cards_left = [1]
    for height, stride in zip(heights, strides, strict=True):
        untouched = _repeat((1 << stride) - 1, stride * (height + 1), size)
        exposing.append(tuple(untouched << depth * stride for depth in range(height)))
        wider = [0] * (len(by_cards_left) + height)
        for cards, tableaus in enumerate(by_cards_left):
            for kept in range(height + 1):
                wider[cards + kept] |= tableaus << (height - kept) * stride
        by_cards_left = wider
    return Grid(tuple(strides), tuple(exposing), tuple(by_cards_left), (1 << size) - 1)


def _repeat(pattern: int, period: int, size: int) -> int:
    while period < size:
        pattern |= pattern << period
        period *= 2
    return pattern & (1 << size) - 1


class Sweep:
    """Follows every line of play from some columns at once. Columns list the exposed card first."""

    def __init__(self, rules: Rules, columns: Sequence[Sequence[Rank]]) -> None:
        self.grid = grid = _grid(tuple(map(len, columns)))
        self._rules = rules
        self._cards: dict[Rank, list[tuple[int, int]]] = {rank: [] for rank in Rank}
        for column, masks, stride in zip(columns, grid.exposing, grid.strides, strict=True):
            for rank, mask in zip(column, masks, strict=True):
                self._cards[rank].append((mask, stride))
        self._after = {rank: rules.ranks_after(rank) for rank in Rank}
        self._unvisited = dict.fromkeys(Rank, grid.everything)
        self._stuck = {}
        if rules.must_play:
            for top in Rank:
                playable = 0
                for rank in self._after[top]:
                    for mask, _ in self._cards[rank]:
                        playable |= mask
                self._stuck[top] = grid.everything ^ playable

    def spread(self, tableaus: int, top: Rank) -> Steps[int]:
        """Where the runs on a card of rank `top` can stop, starting from any of `tableaus`."""
        must_play = self._rules.must_play
        if must_play:
            self._unvisited = dict.fromkeys(Rank, self.grid.everything)
        stops = tableaus & self._stuck[top] if must_play else tableaus
        waiting = dict.fromkeys(self._after[top], tableaus)
        for ranks in cycle((list(Rank), list(reversed(Rank)))):
            if not waiting:
                break
            for rank in ranks:
                if rank not in waiting:
                    continue
                fresh = waiting.pop(rank) & self._unvisited[rank]
                if not fresh:
                    continue
                self._unvisited[rank] ^= fresh
                played = 0
                for mask, stride in self._cards[rank]:
                    if able := fresh & mask:
                        played = played | able << stride if played else able << stride
                if played:
                    stops |= played & self._stuck[rank] if must_play else played
                    for after in self._after[rank]:
                        waiting[after] = waiting[after] | played if after in waiting else played
            yield
        return stops
