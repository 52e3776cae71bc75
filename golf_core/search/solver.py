"""Find the best possible score when the order of the stock is known, and moves that reach it."""

from dataclasses import dataclass

from ..game import DRAW, Game, Position, Rank, is_winning
from ..game.game import as_position
from ..game.position import column_move, ranks_to_come
from ..game.rules import hole_score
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
    """Return the best way to finish the hole for a player who can see the stock."""
    return finish(solve_in_steps(as_position(position)))


def best_score(position: Position | Game) -> int:
    """Return the score that `solve` would find, without the work of finding its moves."""
    return finish(best_score_in_steps(as_position(position)))


def solve_in_steps(position: Position) -> Steps[Solution]:
    """Do the work of `solve` in steps."""
    search = _Search(position)
    score = yield from search.find_score()
    return Solution(score, (yield from search.trace_moves()))


def best_score_in_steps(position: Position) -> Steps[int]:
    """Do the work of `best_score` in steps."""
    return (yield from _Search(position).find_score())


class _Search:
    """One pass through the stock, which records enough to trace the best moves afterwards.

    A tableau is what is left of the columns, and a run is the cards played between two draws.
    """

    def __init__(self, position: Position) -> None:
        self._layout = Layout.from_position(position)
        self._tops = ranks_to_come(position)
        self._ranks_before = {rank: position.rules.ranks_before(rank) for rank in Rank}
        self._sweep = ForwardSweep(self._layout)
        # The rank of each card turned so far, and the tableaus in which a run on it may start.
        self._turns: list[tuple[Rank, Tableaus]] = []
        self._end = self._layout.heights

    def find_score(self) -> Steps[int]:
        """Return the best possible score.

        The search ends at the first card on which the columns can be cleared, because the earliest
        win scores best.
        """
        reached = self._sweep.start
        for top in self._tops:
            self._turns.append((top, reached))
            reached = yield from self._sweep.play_on(top, reached)
            if self._sweep.is_cleared(reached):
                break
        self._end = self._sweep.emptiest(reached)
        return hole_score(sum(self._end), len(self._tops) - len(self._turns))

    def trace_moves(self) -> Steps[str]:
        """Return moves that reach the tableau on which `find_score` ended. Call that first.

        The runs are found backwards, starting with the last.
        """
        heights, runs = self._end, []
        for top, starts in reversed(self._turns):
            heights, run = yield from self._trace_run(top, starts, heights)
            runs.append(run)
        return DRAW.join(reversed(runs))

    def _trace_run(self, top: Rank, starts: Tableaus, stop: Heights) -> Steps[tuple[Heights, str]]:
        """Find a run on `top` that leads from one of `starts` to `stop`, by putting cards back.

        Return the tableau where the run starts, and its moves.
        """
        columns = self._layout.columns
        # Each entry holds a tableau, the ranks that may be on top of the waste there, and the moves
        # that lead from it to `stop`.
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
                        longer = column_move(column) + run
                        queue.append((earlier, self._ranks_before[rank], longer))
        raise AssertionError("The sweep reaches a tableau only by a run")

    def _last_ranks(self, stop: Heights) -> tuple[Rank, ...]:
        """Return the ranks that may be on top of the waste when a run ends at this tableau."""
        if not self._layout.rules.must_play:
            return tuple(Rank)
        return tuple(rank for rank in Rank if not self._layout.playable(stop, rank))
