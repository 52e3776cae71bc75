"""The best possible score, with the stock's order known, and moves that reach it."""

from dataclasses import dataclass

from ..game.cards import Rank
from ..game.game import Game, as_position
from ..game.position import COLUMN_MOVES, DRAW, Position
from ..game.rules import hole_score, is_winning
from ..steps import Steps, finish
from .grid import Tableaus
from .layout import Heights, Layout, adjust
from .sweep import ForwardSweep

_RUNS_PER_STEP = 100


@dataclass(frozen=True, slots=True)
class Solution:
    """A score, and moves that end the hole with it."""

    score: int
    moves: str

    @property
    def won(self) -> bool:
        return is_winning(self.score)


def solve(position: Position | Game) -> Solution:
    """The best way to finish the hole for a player who can see the stock."""
    return finish(solve_in_steps(as_position(position)))


def best_score(position: Position | Game) -> int:
    """The score of `solve`, without the work of finding its moves."""
    return finish(best_score_in_steps(as_position(position)))


def solve_in_steps(position: Position) -> Steps[Solution]:
    """`solve`, a step at a time."""
    search = _Search(position)
    score = yield from search.find_score()
    return Solution(score, (yield from search.trace_moves()))


def best_score_in_steps(position: Position) -> Steps[int]:
    """`best_score`, a step at a time."""
    return (yield from _Search(position).find_score())


class _Search:
    """One sweep through the stock, which keeps enough to trace a line back afterwards."""

    def __init__(self, position: Position) -> None:
        self._layout = Layout.from_position(position)
        self._tops = [card.rank for card in (position.top, *position.stock)]
        self._ranks_before = {rank: position.rules.ranks_before(rank) for rank in Rank}
        self._sweep = ForwardSweep(self._layout)
        # Each top card so far, with the tableaus in which its run may start.
        self._turns: list[tuple[Rank, Tableaus]] = []
        self._end = self._layout.heights

    def find_score(self) -> Steps[int]:
        """Turn cards until the columns can be cleared, since the earliest win is the best."""
        reached = self._sweep.start
        for top in self._tops:
            self._turns.append((top, reached))
            reached = yield from self._sweep.play_on(top, reached)
            if self._sweep.is_cleared(reached):
                break
        self._end = self._sweep.emptiest(reached)
        return hole_score(sum(self._end), len(self._tops) - len(self._turns))

    def trace_moves(self) -> Steps[str]:
        """After `find_score`, find a line to the tableau that it ended on, last run first."""
        heights, runs = self._end, []
        for top, starts in reversed(self._turns):
            heights, run = yield from self._trace_run(top, starts, heights)
            runs.append(run)
        return DRAW.join(reversed(runs))

    def _trace_run(self, top: Rank, starts: Tableaus, stop: Heights) -> Steps[tuple[Heights, str]]:
        """Put cards back until they make a run on `top` from one of `starts` to `stop`."""
        columns = self._layout.columns
        # Each entry: a tableau, the ranks that may be on top there, and the run from it to `stop`.
        queue = [(stop, self._last_ranks(stop), "")]
        seen = set()
        for count, (heights, tops, run) in enumerate(queue):
            if count % _RUNS_PER_STEP == 0:
                yield
            if top in tops and self._sweep.contains(starts, heights):
                return heights, run
            for column, height in enumerate(heights):
                if height < len(columns[column]) and (rank := columns[column][height]) in tops:
                    earlier = adjust(heights, column, +1)
                    if (earlier, rank) not in seen:
                        seen.add((earlier, rank))
                        longer = COLUMN_MOVES[column] + run
                        queue.append((earlier, self._ranks_before[rank], longer))
        raise AssertionError("The sweep reaches a tableau only by a run")

    def _last_ranks(self, stop: Heights) -> tuple[Rank, ...]:
        """The ranks that a run may end on, if it ends at this tableau."""
        if not self._layout.rules.must_play:
            return tuple(Rank)
        return tuple(rank for rank in Rank if not self._layout.playable(stop, rank))
