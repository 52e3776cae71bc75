"""Following every line of play at once, one stock card at a time, forwards or backwards."""

from collections.abc import Callable, Iterable, Sequence
from operator import and_, or_, sub
from typing import TypeAlias

from ..game.cards import Rank
from ..steps import Steps
from .grid import Tableaus, grid_for
from .layout import Heights, Layout

# The hot loops index lists by plain integers, which is faster than dictionaries or `Rank`.
_UP = tuple(map(int, Rank))
_DOWN = _UP[::-1]
_NO_RANK = 0
_SLOTS = max(_UP) + 1

# One layer of tableaus for each rank.
_ByRank: TypeAlias = list[int]
# For one layer: the rank of a card that was moved, and the tableaus that this led to.
_Moves: TypeAlias = list[tuple[int, int]]

# The interpreter spends as long on moving a rank as the integers do on this many bits.
_OVERHEAD = 12_000


class _Sweep:
    """Spreads sets of tableaus through runs, away from the tableau `origin`.

    Each pile lists a column's cards in the order that they move, and `follows` gives the ranks
    that may move next after a rank.
    """

    def __init__(
        self,
        layout: Layout,
        origin: Heights,
        piles: Sequence[Sequence[Rank]],
        follows: Callable[[Rank], Iterable[Rank]],
    ) -> None:
        self.work = 0  # Stands in for a clock, and is the same on every machine.
        self._layout = layout
        self._origin = origin
        self._grid = grid = grid_for(layout.heights)
        self._follows = [[], *(list(map(int, follows(rank))) for rank in Rank)]
        self._cut_pile: Sequence[Rank] = ()
        self._cards: list[list[tuple[int, int]]] = [[] for _ in range(_SLOTS)]
        for column, pile in enumerate(piles):
            if column == grid.cut_column:
                self._cut_pile = pile
                continue
            for count, rank in enumerate(pile):
                self._cards[rank].append((grid.with_moved(column, count)[0], grid.strides[column]))
        self._may_draw = self._find_stuck() if layout.rules.must_play else None
        self._forget()

    def _locate(self, heights: Heights) -> tuple[int, int]:
        return self._grid.locate(list(map(abs, map(sub, self._origin, heights))))

    def _find_stuck(self) -> dict[int, Tableaus]:
        """For each rank, the tableaus that have no card to play on it."""
        stuck = {top: [self._grid.full_layer] * self._grid.layers for top in _UP}
        for column, ranks in enumerate(self._layout.columns):
            for height, rank in enumerate(ranks, 1):
                exposing = self._grid.with_moved(column, abs(self._origin[column] - height))
                hiding = [self._grid.full_layer ^ bits for bits in exposing]
                for top in self._layout.ranks_before(rank):
                    stuck[top] = list(map(and_, stuck[top], hiding))
        return stuck

    def _forget(self) -> None:
        self._unvisited = [[self._grid.full_layer] * _SLOTS for _ in range(self._grid.layers)]

    def _spread(self, starts: Iterable[_ByRank]) -> Steps[list[_Moves]]:
        """Follow every run, given for each layer the tableaus in which each rank may move."""
        # With free draws, whatever an earlier stock card visited has been carried along since.
        if self._may_draw:
            self._forget()
        layers = []
        crossing, crossed = 0, _NO_RANK
        for layer, (waiting, unvisited) in enumerate(zip(starts, self._unvisited, strict=True)):
            moves = []
            if crossing:
                moves.append((crossed, crossing))
                for rank in self._follows[crossed]:
                    waiting[rank] |= crossing
            # Moving a card of the cut column leads to the same bit of the next layer.
            crossed = self._cut_pile[layer] if layer < len(self._cut_pile) else _NO_RANK
            crossing = unvisited[crossed]
            moves += self._spread_layer(waiting, unvisited)
            crossing ^= unvisited[crossed]
            layers.append(moves)
            self.work += (len(moves) + 1) * (self._grid.width + _OVERHEAD)
            yield
        return layers

    def _spread_layer(self, waiting: _ByRank, unvisited: _ByRank) -> _Moves:
        cards, follows = self._cards, self._follows
        moves = []
        # One pass up the ranks follows a rising run to its end, and one down a falling run.
        ranks, reverse = _UP, _DOWN
        while any(waiting):
            for rank in ranks:
                if not waiting[rank]:
                    continue
                fresh = waiting[rank] & unvisited[rank]
                waiting[rank] = 0
                if not fresh:
                    continue
                unvisited[rank] ^= fresh
                # OR with zero would copy a whole integer, hence the conditions.
                moved = 0
                for mask, stride in cards[rank]:
                    if able := fresh & mask:
                        moved = moved | able << stride if moved else able << stride
                if moved:
                    moves.append((rank, moved))
                    for then in follows[rank]:
                        waiting[then] = waiting[then] | moved if waiting[then] else moved
            ranks, reverse = reverse, ranks
        return moves


class ForwardSweep(_Sweep):
    """Finds the tableaus that can be reached from the whole layout."""

    def __init__(self, layout: Layout) -> None:
        piles = [ranks[::-1] for ranks in layout.columns]
        super().__init__(layout, layout.heights, piles, layout.rules.ranks_after)
        self.start = self._grid.with_total(0)

    def playing_on(self, top: Rank, tableaus: Tableaus) -> Steps[Tableaus]:
        """Where the runs on `top` may stop. Each call goes on from the result of the last."""
        openers = self._follows[top]
        layers = yield from self._spread(
            [bits if rank in openers else 0 for rank in range(_SLOTS)] for bits in tableaus
        )
        stops = []
        for layer, moves in enumerate(layers):
            union = 0
            for last, bits in ((top, tableaus[layer]), *moves):
                union |= bits & self._may_draw[last][layer] if self._may_draw else bits
            stops.append(union)
        return stops

    def contains(self, tableaus: Tableaus, heights: Heights) -> bool:
        layer, bit = self._locate(heights)
        return bool(tableaus[layer] >> bit & 1)

    def is_cleared(self, tableaus: Tableaus) -> bool:
        return tableaus[-1].bit_length() == self._grid.width

    def emptiest(self, tableaus: Tableaus) -> Heights:
        """One of the tableaus with the fewest cards."""
        heights = self._origin
        by_cards_left = (
            list(map(and_, tableaus, self._grid.with_total(played)))
            for played in range(sum(heights), -1, -1)
        )
        return tuple(map(sub, heights, self._grid.pick(next(filter(any, by_cards_left)))))


class BackwardSweep(_Sweep):
    """Finds which of some tableaus can reach a goal, by putting cards back on the columns."""

    def __init__(self, layout: Layout, watched: Iterable[Heights]) -> None:
        cleared = (0,) * len(layout.columns)
        super().__init__(layout, cleared, layout.columns, layout.ranks_before)
        self._watched = list(map(self._locate, watched))

    def aiming(self, cards_left: int, stock: Sequence[Rank]) -> Steps[None]:
        """Work out what gets down to `cards_left` cards by the end of `stock`, for `succeeds`."""
        self._forget()
        goal = [0] * self._grid.layers
        for total in range(cards_left + 1):
            goal = list(map(or_, goal, self._grid.with_total(total)))
        yield from self._leading_to(goal)
        for top in reversed(stock):
            # A tableau is visited for a rank once it is known to succeed with that rank on top.
            yield from self._leading_to(
                [self._grid.full_layer ^ unvisited[top] for unvisited in self._unvisited]
            )

    def succeeds(self, top: Rank) -> list[bool]:
        """Whether each watched tableau meets the aim, with `top` turned before that stock."""
        self.work += len(self._watched) * _OVERHEAD // 4
        return [not self._unvisited[layer][top] >> bit & 1 for layer, bit in self._watched]

    def _leading_to(self, stops: Tableaus) -> Steps[list[_Moves]]:
        may_draw = self._may_draw
        return self._spread(
            [0, *(bits & may_draw[top][layer] if may_draw else bits for top in _UP)]
            for layer, bits in enumerate(stops)
        )
