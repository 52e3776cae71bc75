"""Follow every line of play at once, one stock card at a time, forwards or backwards.

One such pass through the stock is called a sweep. It works on sets of tableaus, where a tableau is
what is left of the columns. A run is the cards played between two draws, and a stop is a tableau
where a run may end.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import chain
from operator import and_, or_, sub, xor

from ..game import Rank
from ..steps import Steps
from .grid import Place, Tableaus, grid_for
from .layers import LayeredSpreader
from .layout import Heights, Layout
from .spread import NO_RANK, RANKS, SetsByRank, for_ranks

# A backward sweep skips tableaus that cannot be reached within its first few runs. After more runs
# than this, so many can be reached that skipping the rest saves nothing.
_RUNS_BOUNDED = 5


class _Sweep:
    """The base class of both sweeps. Its grid counts the cards moved since the tableau `origin`."""

    def __init__(
        self,
        layout: Layout,
        origin: Heights,
        piles: Sequence[Sequence[Rank]],
        next_ranks: Callable[[Rank], Iterable[Rank]],
    ) -> None:
        self._layout = layout
        self._origin = origin
        self._grid = grid_for(layout.heights)
        self._spreader = LayeredSpreader(self._grid, piles, next_ranks)
        # Under must-play a run may stop only where no card can be played, and otherwise anywhere.
        self._must_play = layout.rules.must_play
        self._stuck = self._find_stuck() if self._must_play else {}

    def _locate(self, heights: Heights) -> Place:
        return self._grid.locate(list(map(abs, map(sub, self._origin, heights))))

    def _find_stuck(self) -> dict[int, Tableaus]:
        """Return, for each rank, the tableaus in which no card can be played on that rank."""
        stuck = {top: [self._grid.full_layer] * self._grid.layers for top in RANKS}
        for column, ranks in enumerate(self._layout.columns):
            for height, rank in enumerate(ranks, 1):
                exposed = self._grid.with_moved(column, abs(self._origin[column] - height))
                not_exposed = [self._grid.full_layer ^ bits for bits in exposed]
                for top in self._layout.rules.ranks_before(rank):
                    stuck[top] = list(map(and_, stuck[top], not_exposed))
        return stuck

    def _begin_stock_card(self) -> None:
        """Forget the visits made for earlier stock cards, if the rules require it."""
        # A player who may always draw can keep a tableau for any later card, so the sets only grow
        # and no visit needs repeating. That is not so under must-play.
        if self._must_play:
            self._spreader.forget_visits()


class ForwardSweep(_Sweep):
    """Finds the tableaus that can be reached by playing cards from the full layout."""

    def __init__(self, layout: Layout) -> None:
        piles = [ranks[::-1] for ranks in layout.columns]
        super().__init__(layout, layout.heights, piles, layout.rules.ranks_after)
        self.start = self._grid.with_total(0)

    def play_on(self, top: Rank, tableaus: Tableaus) -> Steps[Tableaus]:
        """Return the tableaus where a run on `top` may stop, if it starts from one of `tableaus`.

        Visits are remembered between calls, so pass each call the result of the previous one.
        """
        openers = self._layout.rules.ranks_after(top)
        # Playing no card also counts as a run, and leaves `top` on top of the waste.
        arrived = [for_ranks([top], bits) for bits in tableaus]
        self._begin_stock_card()
        yield from self._spreader.follow_runs(
            (for_ranks(openers, bits) for bits in tableaus), arrived
        )
        return [self._stops_among(by_top, layer) for layer, by_top in enumerate(arrived)]

    def play_any_run(self, tableaus: Tableaus) -> Steps[Tableaus]:
        """Return every tableau that one run from `tableaus` can pass through, on any top card.

        Visits are remembered between calls, so pass each call the result of the previous one.
        """
        arrived = [for_ranks([NO_RANK], bits) for bits in tableaus]
        yield from self._spreader.follow_runs(
            (for_ranks(RANKS, bits) for bits in tableaus), arrived
        )
        return [reduce(or_, by_top) for by_top in arrived]

    def contains(self, tableaus: Tableaus, heights: Heights) -> bool:
        layer, bit = self._locate(heights)
        return bool(tableaus[layer] >> bit & 1)

    def is_cleared(self, tableaus: Tableaus) -> bool:
        """Return whether the set holds the empty tableau, which is its last layer's last bit."""
        return tableaus[-1].bit_length() == self._grid.width

    def emptiest(self, tableaus: Tableaus) -> Heights:
        """Return one of the set's tableaus that has the fewest cards left."""
        heights = self._origin
        by_cards_left = (
            list(map(and_, tableaus, self._grid.with_total(played)))
            for played in range(sum(heights), -1, -1)
        )
        return tuple(map(sub, heights, self._grid.pick(next(filter(any, by_cards_left)))))

    def _stops_among(self, by_top: SetsByRank, layer: int) -> int:
        """Return the tableaus of one layer where a run may stop, given those reached by rank."""
        if self._must_play:
            by_top = [by_top[top] & self._stuck[top][layer] for top in RANKS]
        return reduce(or_, filter(None, by_top), 0)


class BackwardSweep(_Sweep):
    """Finds which of the `watched` tableaus can reach a goal, by putting cards back from the goal.

    Only the waste's top card can be put back on a column. So a tableau is visited with a rank
    exactly when it can reach the goal with that rank on top of the waste.
    """

    def __init__(self, layout: Layout, watched: Iterable[Heights]) -> None:
        cleared = (0,) * len(layout.columns)
        order = _order_columns(layout)
        layout = layout._replace(columns=tuple(layout.columns[column] for column in order))
        super().__init__(layout, cleared, layout.columns, layout.rules.ranks_before)
        self._watched = [self._locate(tuple(stop[column] for column in order)) for stop in watched]
        self._watched_set = self._grid.with_places(self._watched)
        # A visit matters only where a card of the rank can move, or where `succeeds` will look.
        self._worth_visiting = {
            rank: list(map(or_, self._watched_set, self._spreader.movable(rank))) for rank in Rank
        }
        # The tableaus that the watched ones can reach in one run, in two runs, and so on.
        self._in_reach: list[Tableaus] = []

    def aim_for(self, cards_left: int, stock: Sequence[Rank]) -> Steps[None]:
        """Work out which tableaus can get down to `cards_left` cards by the end of `stock`.

        Call `succeeds` afterwards to read the answers.
        """
        self._in_reach = self._in_reach or (yield from self._find_reach())
        self._spreader.forget_visits()
        for rank in set(Rank).difference(stock):
            self._restrict_finished_rank(rank)
        goal = [0] * self._grid.layers
        for total in range(cards_left + 1):
            goal = list(map(or_, goal, self._grid.with_total(total)))
        yield from self._undo_runs(goal, len(stock))
        everything = [self._grid.full_layer] * self._grid.layers
        untried = everything if self._must_play else list(map(xor, everything, goal))
        for turn, top in reversed(list(enumerate(stock))):
            failing = self._spreader.unvisited(top)
            if not (self._must_play or any(map(and_, failing, self._watched_set))):
                # Every watched tableau succeeds by just drawing until this card, whatever comes
                # before it. Mark everything as visited, which means success.
                self._spreader.confine(RANKS, [0] * self._grid.layers)
                return
            if top not in stock[:turn]:
                self._restrict_finished_rank(top)
            # The run before this card must stop at a tableau that succeeds with it on top.
            yield from self._undo_runs(map(xor, untried, failing), turn)
            # Unless visits are forgotten, as under must-play, trying a stop again adds nothing.
            untried = everything if self._must_play else failing

    def succeeds(self, top: Rank) -> list[bool]:
        """Return, for each watched tableau, whether it can reach the goal given to `aim_for`.

        `top` is the card that is turned first, before the stock that was given to `aim_for`.
        """
        return self._spreader.are_visited(top, self._watched)

    def _find_reach(self) -> Steps[list[Tableaus]]:
        """Return the tableaus that the watched ones can reach in one run, in two, and so on."""
        forward, mirrored = ForwardSweep(self._layout), self._grid.mirrored
        reached, in_reach = mirrored(self._watched_set), []
        for _ in range(_RUNS_BOUNDED):
            reached = yield from forward.play_any_run(reached)
            in_reach.append(mirrored(reached))
        return in_reach

    def _restrict_finished_rank(self, rank: Rank) -> None:
        """From now on, visit this rank only where a visit matters, except under must-play.

        Call this once no stock card of the rank is left to undo, because the rest of its set will
        not be read again.
        """
        if not self._must_play:
            self._spreader.confine([rank], self._worth_visiting[rank])

    def _undo_runs(self, stops: Iterable[int], runs_before: int) -> Steps[None]:
        """Follow backwards every run that may end at one of `stops`."""
        self._begin_stock_card()
        if runs_before < len(self._in_reach):
            # Skip the tableaus that are out of reach. They then look like successes, but that is
            # harmless because no watched tableau leads to them.
            stops = map(and_, stops, self._in_reach[runs_before])
            self._spreader.confine(RANKS, self._in_reach[runs_before])
        return self._spreader.follow_runs(
            self._stops_by_top(bits, layer) for layer, bits in enumerate(stops)
        )

    def _stops_by_top(self, stops: int, layer: int) -> SetsByRank:
        """Return, for each rank, those of `stops` where a run may end with that rank on top."""
        if self._must_play:
            return [0, *(stops & self._stuck[top][layer] for top in RANKS)]
        return [0] + [stops] * len(RANKS)


def _order_columns(layout: Layout) -> list[int]:
    """Return the indexes of the columns, with those that are hardest to refill last.

    A column is slow to refill if its cards have few neighbours in rank on the table. The last
    column is the highest digit of a tableau's number, so this order keeps the integers short.
    """
    counts = Counter(chain(*layout.columns))
    neighbours = {top: sum(counts[rank] for rank in layout.rules.ranks_after(top)) for top in Rank}
    ease = [sum(neighbours[rank] for rank in ranks) for ranks in layout.columns]
    return sorted(range(len(ease)), key=lambda column: -ease[column])
