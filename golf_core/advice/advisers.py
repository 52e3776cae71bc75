"""The three advisers behind hints and reviews. Which one is asked depends on what is known."""

from typing import NamedTuple

from ..game import DRAW, Game, Position, is_winning
from ..search.layout import Heights, Run
from ..search.sight import Sight
from ..search.solver import best_score_in_steps, solve_in_steps
from ..simulated.habit_players import HabitPlayer
from ..simulated.habits import Habit
from ..steps import Steps
from . import wordings
from .caddie import weigh_stops
from .reasons import Reason, find_reason, reason_to_keep

_MOST_TEMPTATIONS = 3


class Turn(NamedTuple):
    """A moment in a run: the position after the last draw, and the cards played since."""

    start: Position
    played: str = ""

    @property
    def position(self) -> Position:
        return self.start.after(self.played)


def turn_at(game: Game, count: int) -> Turn:
    """Return the moment in a game's line after `count` moves."""
    start = game.line.rfind(DRAW, 0, count) + 1
    return Turn(game.positions[start], game.line[start:count])


def after_run(position: Position, run: str) -> Position:
    """Return the position after playing a run and then drawing, if that is legal."""
    end = position.after(run)
    return end.after(DRAW) if DRAW in end.legal_moves else end


class Tip(NamedTuple):
    """A run to play. If it is empty, the advice is to draw."""

    run: str
    reason: Reason | None = None


class Adviser:
    """It knows which run to play, and what a run leads to on the real cards."""

    # The first habit that the player whom it compares a good run with does not have.
    lesson = Habit.TALL_COLUMNS

    def __init__(self) -> None:
        self._outcomes: dict[Position, int] = {}

    def advise(self, turn: Turn) -> Steps[str]:
        """Return the best way to go on with a run."""
        raise NotImplementedError

    def explain(self, position: Position, better: str, other: str) -> Reason | None:
        """Return why one run beats the other, or None if no habit says that it does."""
        raise NotImplementedError

    def outcome(self, position: Position) -> Steps[int]:
        """Return the score that a position leads to. Here that is the best possible."""
        if position not in self._outcomes:
            self._outcomes[position] = yield from best_score_in_steps(position)
        return self._outcomes[position]

    def find_tip(self, turn: Turn) -> Steps[Tip]:
        """Return the run to play, and why it beats the most tempting other run."""
        run, position = (yield from self.advise(turn)), turn.position
        # If the run stops while a card fits, what tempts is to play on.
        prefix = run if position.after(run).plays else ""
        stops = yield from Sight.from_position(position.after(prefix)).find_stops()
        end = position.after(run).columns
        runs = (prefix + each.moves for each in stops.values() if not each.stops_short)
        tempting = [each for each in runs if position.after(each).columns != end]
        if not tempting:
            return Tip(run)
        other = max(tempting, key=lambda each: (each[:1] != run[:1], len(each)))
        reason = self.explain(position, run, other) or reason_to_keep(position, run, other)
        return Tip(run, reason)

    def temptations(self, position: Position) -> Steps[list[str]]:
        """Return the runs that a player might choose who has not learned `lesson`."""
        sight, habits = Sight.from_position(position), list(Habit)
        if self.lesson is habits[0]:
            runs = list(reversed((yield from sight.find_stops()).values()))
        else:
            player = HabitPlayer(habits[habits.index(self.lesson) - 1])
            options = yield from player.rank_options(sight)
            runs = [each.run for each in options if player.worth(each) == player.worth(options[0])]
        is_holding = self.lesson is Habit.COUNTING
        return [run.moves for run in runs if is_holding or not run.stops_short][:_MOST_TEMPTATIONS]


class _Weigher(Adviser):
    """An adviser that cannot see the stock's order, and so weighs the stops of a run.

    It weighs them once, as the run begins. So it cannot change its mind in the middle of one.
    """

    _explainers: tuple[HabitPlayer, ...]

    def __init__(self) -> None:
        super().__init__()
        self._known: dict[Sight, dict[Heights, Run]] = {}

    def _rank(self, sight: Sight) -> Steps[dict[Heights, Run]]:
        """Return the stops that are worth a thought, the best first."""
        raise NotImplementedError

    def advise(self, turn: Turn) -> Steps[str]:
        sight = Sight.from_position(turn.start)
        if sight not in self._known:
            self._known[sight] = yield from self._rank(sight)
        runs = ranked = self._known[sight]
        if turn.played:
            runs = yield from sight.after(turn.played).find_stops()
        if best := next((runs[stop] for stop in ranked if stop in runs), None):
            return best.moves
        return (yield from self.advise(Turn(turn.position)))  # No stop that it weighed is left.

    def explain(self, position: Position, better: str, other: str) -> Reason | None:
        reasons = (find_reason(position, better, other, player) for player in self._explainers)
        return next(filter(None, reasons), None)


class Caddie(_Weigher):
    """It tries shuffles of the unseen cards, which suits a deal that nothing is known about."""

    # It has no habits of its own, so its reason is that of the simplest player who agrees with it.
    _explainers = tuple(HabitPlayer(habit) for habit in Habit if habit is not Habit.HOLD_BACK)

    def _rank(self, sight: Sight) -> Steps[dict[Heights, Run]]:
        return {each.stop: each.run for each in (yield from weigh_stops(sight))}


class HabitAdviser(_Weigher):
    """It plays by the habits that a level or a course rewards, up to `habit`."""

    def __init__(self, habit: Habit, lesson: Habit | None = None) -> None:
        super().__init__()
        self._player, self.lesson = HabitPlayer(habit), lesson or habit
        # Between runs of one length, even the simplest player digs the tall columns.
        self._explainers = self._player, HabitPlayer(Habit.TALL_COLUMNS)
        self._scores: dict[tuple[Heights, int], int] = {}

    def _rank(self, sight: Sight) -> Steps[dict[Heights, Run]]:
        return {each.stop: each.run for each in (yield from self._player.rank_options(sight))}

    def outcome(self, position: Position) -> Steps[int]:
        """Return the score of following every hint from here. It must always be the same deal."""
        if position.is_over:
            return position.score
        # Lines that meet again have played the same cards in another order.
        key = tuple(map(len, position.columns)), len(position.stock)
        if key not in self._scores:
            yield
            run = yield from self.advise(Turn(position))
            self._scores[key] = yield from self.outcome(after_run(position, run))
        return self._scores[key]


class Solver(Adviser):
    """It sees the stock, as the player does when it lies open. Nothing is luck then."""

    def advise(self, turn: Turn) -> Steps[str]:
        # Keep to the run that it would have advised at the start, if the player has.
        planned = (yield from solve_in_steps(turn.start)).moves.partition(DRAW)[0]
        if planned.startswith(turn.played):
            return planned.removeprefix(turn.played)
        return (yield from self.advise(Turn(turn.position)))

    def explain(self, position: Position, better: str, other: str) -> Reason | None:
        return Reason(None, wordings.SEES_STOCK)

    def find_tip(self, turn: Turn) -> Steps[Tip]:
        best = yield from self.outcome(turn.position)
        outlook = wordings.CAN_WIN if is_winning(best) else wordings.FEWEST
        return Tip((yield from self.advise(turn)), Reason(None, outlook, {"count": best}))


def play_by(adviser: Adviser, position: Position) -> Steps[str]:
    """Return the moves of a player who follows every hint, to the end of the hole."""
    moves = ""
    while not position.is_over:
        run = yield from adviser.advise(Turn(position))
        run += "" if position.after(run).is_over else DRAW
        position, moves = position.after(run), moves + run
    return moves
