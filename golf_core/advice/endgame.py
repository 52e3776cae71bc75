"""What each place to stop is worth, worked out exactly over every order of a short stock."""

from collections.abc import Collection
from math import factorial, prod
from typing import NamedTuple

from ..game.cards import Rank
from ..game.rules import hole_score, is_winning
from ..search.layout import Heights, Layout
from ..steps import Steps

# How many strokes the caddie would give up for a win. With none it wins far fewer holes.
WIN_BONUS = 30

# The exact search is tried if the stock is short, or if pairs of a tableau and a stock are few.
_SHORT_STOCK = 5
_FEW_STATES = 20_000

# The unit of work is one look-up of a stop's total. Past the limit, sampling takes over.
_MOST_WORK = 60_000
_WORK_PER_STEP = 1_000
# Finding a stop takes about as long as this many look-ups.
_STOP_WORK = 8


class Worth(NamedTuple):
    """The strokes that a stop saves on average, and the margin of error on its gap to the best."""

    strokes: float
    doubt: float = 0


class _TooLargeError(Exception):
    pass


def calculate_worths(
    layout: Layout, stock: tuple[Rank, ...], stops: Collection[Heights]
) -> Steps[list[Worth] | None]:
    """The worth of each stop for a perfect player who cannot see the stock; None if too costly."""
    tableaus = prod(height + 1 for height in layout.heights)
    if len(stock) > _SHORT_STOCK and tableaus * 2 ** len(stock) > _FEW_STATES:
        return None
    try:
        totals = yield from _Endgame(layout).find_totals(stops, stock)
    except _TooLargeError:
        return None
    return [Worth(total / factorial(len(stock))) for total in totals]


class _Endgame:
    """Values are totals over all orders of the stock, so that they stay whole numbers."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._stops: dict[tuple[Heights, Rank], Collection[Heights]] = {}
        self._totals: dict[tuple[Rank, ...], dict[Heights, int]] = {}
        self._work = self._next_pause = 0

    def find_totals(self, stops: Collection[Heights], stock: tuple[Rank, ...]) -> Steps[list[int]]:
        """The total for each stop, when `stock` is still to be drawn."""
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
        """The total for drawing each card of `stock` next, and then choosing the best stop."""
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
