"""Work out exactly what each stop is worth, over every order of a short stock.

A tableau is what is left of the columns, and a stop is a tableau where a run may end. A stop's
worth is minus the final score, plus a bonus for a win, on average.
"""

from collections.abc import Collection
from math import factorial, prod
from typing import NamedTuple

from ..game import Rank, is_winning
from ..game.rules import hole_score
from ..search.layout import Heights, Layout
from ..steps import Steps

# How many strokes the caddie would give up for a win. Without this bonus it wins far fewer holes.
WIN_BONUS = 30

# The exact search is tried if the stock is short, or if there are few states. A state is a tableau
# together with a subset of the stock.
_SHORT_STOCK = 5
_FEW_STATES = 20_000

# Work is counted in look-ups of a stop's total. Past this limit, the caddie samples instead.
_MOST_WORK = 60_000
_WORK_PER_STEP = 1_000
# Finding a stop takes about as long as this many look-ups.
_STOP_WORK = 8


class Worth(NamedTuple):
    """What a stop is worth, in strokes saved on average. Higher is better.

    `doubt` is the margin of error on the gap between this stop and the best one. It is 0 if the
    worth is exact.
    """

    strokes: float
    doubt: float = 0


class _TooLargeError(Exception):
    """Raised to abandon the exact search when it has done too much work."""


def calculate_worths(
    layout: Layout, stock: tuple[Rank, ...], stops: Collection[Heights]
) -> Steps[list[Worth] | None]:
    """Return the worth of each stop to a perfect player who cannot see the order of the stock.

    Return None if that would take too much work.
    """
    tableaus = prod(height + 1 for height in layout.heights)
    if len(stock) > _SHORT_STOCK and tableaus * 2 ** len(stock) > _FEW_STATES:
        return None
    try:
        totals = yield from _Endgame(layout).find_totals(stops, stock)
    except _TooLargeError:
        return None
    return [Worth(total / factorial(len(stock))) for total in totals]


class _Endgame:
    """An exact search over every order of the stock, which caches its results.

    It works with each worth's total over all orders, not the average, so that the values stay whole
    numbers.
    """

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._stops: dict[tuple[Heights, Rank], Collection[Heights]] = {}
        self._totals: dict[tuple[Rank, ...], dict[Heights, int]] = {}
        self._work = self._next_pause = 0

    def find_totals(self, stops: Collection[Heights], stock: tuple[Rank, ...]) -> Steps[list[int]]:
        """Return each stop's total worth over all orders of `stock`, the cards still to draw."""
        known = self._totals.setdefault(stock, {})
        for stop in stops:
            self._work += 1
            if self._work > self._next_pause:
                self._next_pause = self._work + _WORK_PER_STEP
                yield
            if stop in known:
                continue
            if stock and any(stop):
                known[stop] = yield from self._total_after_draw(stop, stock)
            else:
                score = hole_score(sum(stop), len(stock))
                bonus = WIN_BONUS if is_winning(score) else 0
                known[stop] = (bonus - score) * factorial(len(stock))
        return [known[stop] for stop in stops]

    def _total_after_draw(self, heights: Heights, stock: tuple[Rank, ...]) -> Steps[int]:
        """Return a tableau's total worth if the player draws and then chooses the best stop."""
        if self._work > _MOST_WORK:
            raise _TooLargeError
        total = 0
        for top in dict.fromkeys(stock):
            stops = self._stops.get((heights, top))
            if stops is None:
                stops = yield from self._layout.find_stops(heights, top)
                self._stops[heights, top] = stops
                self._work += _STOP_WORK * len(stops)
            index = stock.index(top)
            totals = yield from self.find_totals(stops, stock[:index] + stock[index + 1 :])
            total += stock.count(top) * max(totals)
        return total
