"""Follow runs through a set of tableaus that is cut into layers. The layers are only for speed.

Moving a card of the cut column leads to the same bit of the next layer, and moving any other card
stays within the layer. No move leads to an earlier layer, so each layer is processed once, in
order. See `grid` for the layers and `spread` for the work on each.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import reduce
from operator import or_

from ..game import Rank
from ..steps import Steps
from .grid import Grid, Place, Tableaus
from .spread import NO_RANK, RANK_SLOTS, CardsByRank, SetsByRank, spread


class LayeredSpreader:
    """Runs `spread` on each layer, and remembers which tableaus it has visited with each rank.

    A tableau is visited with a rank once a card of that rank has been allowed to move in it. Each
    of `piles` lists a column's ranks in the order in which they move, and `next_ranks(rank)`
    returns the ranks that may move after `rank`.
    """

    def __init__(
        self,
        grid: Grid,
        piles: Sequence[Sequence[Rank]],
        next_ranks: Callable[[Rank], Iterable[Rank]],
    ) -> None:
        self._grid = grid
        self._next_ranks = [[], *(list(map(int, next_ranks(rank))) for rank in Rank)]
        self._cards: CardsByRank = [[] for _ in range(RANK_SLOTS)]
        # For each layer, the rank of the card that leads to the next layer. The last has no such
        # card.
        self._exit_ranks = [NO_RANK]
        for column, pile in enumerate(piles):
            if column == grid.cut_column:
                self._exit_ranks = [*map(int, pile), NO_RANK]
                continue
            # Cards of one rank in one column move by the same shift, so they move together.
            has_next = dict.fromkeys(pile, 0)
            for count, rank in enumerate(pile):
                has_next[rank] |= grid.with_moved(column, count)[0]
            for rank, in_any_layer in has_next.items():
                self._cards[rank].append((in_any_layer, grid.strides[column]))
        self.forget_visits()

    def forget_visits(self) -> None:
        self._unvisited = [[self._grid.full_layer] * RANK_SLOTS for _ in range(self._grid.layers)]

    def movable(self, rank: Rank) -> Tableaus:
        """Return the tableaus in which a card of this rank is the next to move in some column."""
        within = reduce(or_, (has_next for has_next, _ in self._cards[rank]), 0)
        return [self._grid.full_layer if rank == cut else within for cut in self._exit_ranks]

    def confine(self, ranks: Collection[int], tableaus: Tableaus) -> None:
        """Limit later visits with these ranks to `tableaus`, by marking all others as visited."""
        for unvisited, bits in zip(self._unvisited, tableaus, strict=True):
            for rank in ranks:
                unvisited[rank] &= bits

    def unvisited(self, rank: Rank) -> Tableaus:
        """Return the tableaus that have not been visited with this rank."""
        return [unvisited[rank] for unvisited in self._unvisited]

    def are_visited(self, rank: Rank, places: Iterable[Place]) -> list[bool]:
        """Return, for each place, whether its tableau has been visited with this rank."""
        return [not self._unvisited[layer][rank] >> bit & 1 for layer, bit in places]

    def follow_runs(
        self, starts: Iterable[SetsByRank], arrived: Sequence[SetsByRank] = ()
    ) -> Steps[None]:
        """Follow every run from `starts`, yielding after each layer.

        Both arguments have one item for each layer. `starts` holds the tableaus in which each rank
        may move. If `arrived` is given, the tableaus reached by moving each rank are added to it.
        """
        entering = 0
        entry_rank = NO_RANK
        for layer, waiting in enumerate(starts):
            unvisited, exit_rank = self._unvisited[layer], self._exit_ranks[layer]
            arrived_here = arrived[layer] if arrived else None
            if entering:
                if arrived_here:
                    arrived_here[entry_rank] |= entering
                for later in self._next_ranks[entry_rank]:
                    waiting[later] |= entering
            yet_to_exit = unvisited[exit_rank]
            spread(waiting, unvisited, self._cards, self._next_ranks, arrived_here)
            # The cut column's next card is the same throughout a layer, so it can move in every
            # tableau that has just been visited with its rank.
            entry_rank, entering = exit_rank, yet_to_exit ^ unvisited[exit_rank]
            yield
