"""The three advisers behind hints and reviews. Which one is asked depends on what the player knows.

A hint and a review ask the same adviser, and a review never calls a hinted move a mistake.
"""

from collections.abc import Collection
from typing import NamedTuple

from ..game.position import DRAW, Position, first_move
from ..game.rules import is_winning
from ..messages import Counted, Sentence
from ..search.layout import Heights
from ..search.sight import Sight
from ..search.solver import best_score_in_steps, solve_in_steps
from ..simulated.habit_players import THOUGHTFUL, HabitPlayer
from ..simulated.habits import CARD, Habit
from ..steps import Steps
from .caddie import weigh_stops
from .endgame import Worth
from .reasons import Reason, find_any_reason, find_reason

_CAN_WIN = Sentence("That way you can win.")
_FEWEST = Counted(
    "That way you can leave {count} card, and no way leaves fewer.",
    "That way you can leave {count} cards, and no way leaves fewer.",
)
_BETTER_SCORE = Sentence("That way the best score is {score}. The other way, it is {other}.")

_EXPERT = HabitPlayer(Habit.COUNTING)


class Turn(NamedTuple):
    """A moment in a run: the position after the last draw, and the cards played since."""

    start: Position
    played: str = ""

    @property
    def position(self) -> Position:
        return self.start.after(self.played)


class Verdict(NamedTuple):
    """What an adviser makes of a moment. An empty run is a draw."""

    runs: list[str]  # The ways to go on with the run, the best first.
    fair_moves: str  # The legal moves that are not clearly worse than the best.
    outlook: Reason | None = None  # Where the best run leads, if the adviser can know.


class Adviser:
    def judge(self, turn: Turn) -> Steps[Verdict]:
        raise NotImplementedError

    def explain(self, position: Position, better: str, other: str) -> Steps[Reason | None]:
        """Return why one run beats the other, or None if that cannot be put simply."""
        raise NotImplementedError


class _Ranking(NamedTuple):
    """One opinion of a run's stops."""

    worths: dict[Heights, Worth]  # The best first.
    margin: float  # A stop is clearly worse if it trails the best by this much, beyond any doubt.

    def within(self, stops: Collection[Heights]) -> "_Ranking":
        return self._replace(worths={s: worth for s, worth in self.worths.items() if s in stops})

    def fair_stops(self) -> set[Heights]:
        best = max(worth.strokes for worth in self.worths.values())
        return {
            s for s, each in self.worths.items() if best - each.strokes - each.doubt < self.margin
        }


class _Weigher(Adviser):
    """An adviser that cannot see the stock's order, and so weighs the stops of a run.

    It weighs them once, as the run begins. So it cannot change its mind in the middle of one.
    """

    _explainers: tuple[HabitPlayer, ...]

    def __init__(self) -> None:
        self._known: dict[Sight, list[_Ranking]] = {}

    def _rank(self, sight: Sight) -> Steps[list[_Ranking]]:
        """Return the opinion that hints follow, then any others whose moves are no mistake."""
        raise NotImplementedError

    def judge(self, turn: Turn) -> Steps[Verdict]:
        start, position = Sight.from_position(turn.start), turn.position
        if start not in self._known:
            self._known[start] = yield from self._rank(start)
        sight = Sight.from_position(position)
        rankings, runs = self._known[start], (yield from sight.find_stops())
        rankings = [ranking.within(runs) for ranking in rankings]
        if not all(ranking.worths for ranking in rankings):
            # The player has left every stop that was weighed.
            rankings = yield from self._rank(sight)
        fair_stops, fair_moves = set[Heights]().union(*(r.fair_stops() for r in rankings)), ""
        for move in position.legal_moves:
            after = Sight.from_position(position.after(move))
            still_open = [sight.layout.heights] if move == DRAW else (yield from after.find_stops())
            fair_moves += "" if fair_stops.isdisjoint(still_open) else move
        return Verdict([runs[stop].moves for stop in rankings[0].worths], fair_moves)

    def explain(self, position: Position, better: str, other: str) -> Steps[Reason | None]:
        for player in self._explainers:
            yield
            if reason := find_reason(position, better, other, player):
                return reason
        return None


class Caddie(_Weigher):
    """It tries shuffles of the unseen cards, which suits a deal that nothing is known about."""

    # It has no habits of its own, so its reason is that of the simplest player who agrees with it.
    _explainers = tuple(HabitPlayer(habit) for habit in Habit if habit is not Habit.HOLD_BACK)
    _CLEAR_STROKES = 0.25  # A smaller loss is not worth calling a mistake.

    def _rank(self, sight: Sight) -> Steps[list[_Ranking]]:
        choices = yield from weigh_stops(sight)
        return [_Ranking({each.stop: each.worth for each in choices}, self._CLEAR_STROKES)]

    def explain(self, position: Position, better: str, other: str) -> Steps[Reason | None]:
        reason = yield from super().explain(position, better, other)
        return reason or find_any_reason(position, better, other)


class HabitAdviser(_Weigher):
    """It plays by the habits that a level or a course rewards.

    It never calls a move a mistake if a player with more habits would make it.
    """

    def __init__(self, habit: Habit) -> None:
        super().__init__()
        self._players = list(dict.fromkeys((HabitPlayer(habit), THOUGHTFUL, _EXPERT)))
        # Between runs of one length, even the simplest player digs the tall columns.
        self._explainers = HabitPlayer(habit), HabitPlayer(Habit.TALL_COLUMNS)

    def _rank(self, sight: Sight) -> Steps[list[_Ranking]]:
        rankings = []
        for player in self._players:
            options = yield from player.rank_options(sight)
            # With more habits than one, a card is worth more points, as it also lowers a column.
            margin = CARD if player.best_habit is Habit.LONGEST_RUN else 2.5 * CARD
            rankings.append(_Ranking({o.stop: Worth(player.worth(o)) for o in options}, margin))
        return rankings


class Solver(Adviser):
    """It sees the stock, as the player does when it lies open. Nothing is luck then."""

    def judge(self, turn: Turn) -> Steps[Verdict]:
        position, lines = turn.position, {}
        for move in position.legal_moves:
            solution = yield from solve_in_steps(position.after(move))
            lines[(move + solution.moves).partition(DRAW)[0]] = solution.score
        best = min(lines.values())
        # Keep to the run that it would have advised at the start, if that is among the best.
        planned = (yield from solve_in_steps(turn.start)).moves.partition(DRAW)[0]
        plan = [planned.removeprefix(turn.played)] if planned.startswith(turn.played) else []
        fair_moves = "".join(first_move(run) for run, score in lines.items() if score == best)
        outlook = (
            Reason(None, _CAN_WIN) if is_winning(best) else Reason(None, _FEWEST, {"count": best})
        )
        return Verdict([*plan, *sorted(lines, key=lines.__getitem__)], fair_moves, outlook)

    def explain(self, position: Position, better: str, other: str) -> Steps[Reason | None]:
        score = yield from score_after_run(position, better)
        worse = yield from score_after_run(position, other)
        return (
            Reason(None, _BETTER_SCORE, {"score": score, "other": worse}) if score < worse else None
        )


def adviser_for(habit: Habit | None, is_open: bool = False) -> Adviser:
    """Return the adviser for a deal that rewards this habit, if it is known to reward one."""
    return Solver() if is_open else HabitAdviser(habit) if habit else Caddie()


def score_after_run(position: Position, run: str) -> Steps[int]:
    """Return the best possible score after playing this run and then drawing, if that is legal."""
    end = position.after(run)
    return best_score_in_steps(end.after(DRAW) if DRAW in end.legal_moves else end)
