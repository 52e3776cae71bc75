"""The best possible score, with the stock's order known, and moves that reach it."""

from dataclasses import dataclass

from .cards import Rank
from .position import COLUMN_MOVES, DRAW, Position
from .rules import hole_score, is_winning
from .steps import Steps, finish
from .sweep import Sweep


@dataclass(frozen=True, slots=True)
class Solution:
    """The best possible score, and moves that end the hole with it."""

    score: int
    moves: str

    @property
    def won(self) -> bool:
        return is_winning(self.score)


def solve(position: Position) -> Solution:
    """The best way to finish the hole for a player who can see the stock."""
    return finish(solving(position))


def best_score(position: Position) -> int:
    """The score of `solve`, without the work of finding its moves."""
    return finish(scoring(position))


def solving(position: Position) -> Steps[Solution]:
    search = _Search(position)
    score = yield from search.scoring()
    yield
    return Solution(score, search.trace(max(score, 0)))


def scoring(position: Position) -> Steps[int]:
    return _Search(position).scoring()


class _Search:
    """One sweep through the stock, which keeps enough to trace a line back afterwards."""

    def __init__(self, position: Position) -> None:
        self._rules = position.rules
        self._columns = [[card.rank for card in reversed(column)] for column in position.columns]
        self._tops = [card.rank for card in (position.top, *position.stock)]
        self._sweep = Sweep(self._rules, self._columns)
        # The tableaus that each of the tops can meet; at first, only the untouched one.
        self._reached = [1]

    def scoring(self) -> Steps[int]:
        by_cards_left = self._sweep.grid.by_cards_left
        for top in self._tops:
            yield
            reached = yield from self._sweep.spread(self._reached[-1], top)
            self._reached.append(reached)
            if reached >= by_cards_left[0]:
                break
        cards_left = next(count for count, level in enumerate(by_cards_left) if reached & level)
        return hole_score(cards_left, len(self._tops) + 1 - len(self._reached))

    def trace(self, cards_left: int) -> str:
        *earlier, last = self._reached
        tableau = (last & self._sweep.grid.by_cards_left[cards_left]).bit_length() - 1
        runs = []
        for starts, top in reversed(list(zip(earlier, self._tops, strict=False))):
            tableau, run = self._run_to(tableau, starts, top)
            runs.append(run)
        return DRAW.join(reversed(runs))

    def _run_to(self, stop: int, starts: int, top: Rank) -> tuple[int, str]:
        piles = list(zip(COLUMN_MOVES, self._columns, self._sweep.grid.strides, strict=True))
        exposed = {
            column[gone]
            for _, column, stride in piles
            if (gone := stop // stride % (len(column) + 1)) < len(column)
        }

        def leads(rank: Rank, following: Rank | None) -> bool:
            after = self._rules.ranks_after(rank)
            if following:
                return following in after
            return not self._rules.must_play or exposed.isdisjoint(after)

        queue: list[tuple[int, Rank | None, str]] = [(stop, None, "")]
        seen = set()
        for tableau, following, run in queue:
            if leads(top, following) and starts >> tableau & 1:
                return tableau, run
            for move, column, stride in piles:
                gone = tableau // stride % (len(column) + 1)
                if gone and leads(column[gone - 1], following):
                    state = tableau - stride, column[gone - 1]
                    if state not in seen:
                        seen.add(state)
                        queue.append((*state, move + run))
        raise AssertionError("Every tableau that the sweep reached has a run that leads to it")
