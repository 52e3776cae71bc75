"""Spreading a set of tableaus that the grid has cut into layers. This is only for speed.

A card of the cut column leads to the same bit of the next layer, and any other card stays within
its layer. Nothing leads back, so each layer is spread once, in order.
"""

from collections.abc import Callable, Iterable, Sequence

from ..game.cards import Rank
from ..steps import Steps
from .grid import Grid, Place, Tableaus
from .spread import NO_RANK, RANK_SLOTS, Arrivals, CardsByRank, SetsByRank, spread


class LayeredSpreader:
    """Runs `spread` on each layer, and remembers which tableaus it has visited with each rank.

    Each pile lists a column's cards in the order that they move, and `next_ranks` gives the ranks
    that may move after a rank.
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
        # For each layer, the rank of the card that leads to the next. None leads from the last.
        self._exit_ranks = [NO_RANK]
        for column, pile in enumerate(piles):
            if column == grid.cut_column:
                self._exit_ranks = [*map(int, pile), NO_RANK]
                continue
            for count, rank in enumerate(pile):
                in_any_layer = grid.with_moved(column, count)[0]
                self._cards[rank].append((in_any_layer, grid.strides[column]))
        self.forget_visits()

    def forget_visits(self) -> None:
        self._unvisited = [[self._grid.full_layer] * RANK_SLOTS for _ in range(self._grid.layers)]

    def visited(self, rank: Rank) -> Tableaus:
        """The tableaus in which a card of this rank has been allowed to move."""
        return [self._grid.full_layer ^ unvisited[rank] for unvisited in self._unvisited]

    def are_visited(self, rank: Rank, places: Iterable[Place]) -> list[bool]:
        """Whether each of some tableaus is in `visited(rank)`."""
        return [not self._unvisited[layer][rank] >> bit & 1 for layer, bit in places]

    def spreading(self, starts: Iterable[SetsByRank]) -> Steps[list[Arrivals]]:
        """Follow every run, given for each layer the tableaus in which each rank may move."""
        by_layer = []
        entering: Arrivals = []
        layers = zip(starts, self._unvisited, self._exit_ranks, strict=True)
        for waiting, unvisited, exit_rank in layers:
            for rank, bits in entering:
                for later in self._next_ranks[rank]:
                    waiting[later] |= bits
            yet_to_exit = unvisited[exit_rank]
            by_layer.append(entering + spread(waiting, unvisited, self._cards, self._next_ranks))
            # The cut column's card is next all through a layer, so it moves wherever its rank may.
            exiting = yet_to_exit ^ unvisited[exit_rank]
            entering = [(exit_rank, exiting)] if exiting else []
            yield
        return by_layer
