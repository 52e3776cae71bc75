"""Simulated players who choose each run by their habits. None sees the order of the stock."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from ..dice import Dice
from ..game import DRAW, Position, Rank
from ..game.position import ranks_to_come
from ..game.rules import hole_score
from ..search.layout import Heights, Layout, Run, fewest_and_most_even
from ..search.sight import Sight
from ..search.solver import Solution
from ..steps import Steps, finish
from .habits import CARD, MEASURES, Habit, Measure, Stop
from .players import Player
from .simulation import BaseSimulation, Simulation

_RANKS = tuple(Rank)
_USUAL_WEIGHTS = tuple(measure.percent for measure in MEASURES)
# In a crowd, each measure counts one of these percentages of its usual weight.
_LEANINGS = (50, 60, 71, 84, 100, 119, 141, 168, 200)


class Option(NamedTuple):
    """A stop, a run that leads to it, and the points that each of a player's measures gives it."""

    stop: Heights
    run: Run
    points: tuple[int, ...]


class HabitPlayer(NamedTuple):
    """A player who has learned every habit up to `best_habit`."""

    best_habit: Habit
    weights: tuple[int, ...] = _USUAL_WEIGHTS  # A percentage for each of the measures.
    is_crowd: bool = False  # If so, each game is played with other weights.
    noise: int = 0  # The most points that chance adds to a stop.
    random_run_percent: int = 0  # How often it takes any run, without thinking.

    def has(self, habit: Habit) -> bool:
        order = list(Habit)
        return order.index(habit) <= order.index(self.best_habit)

    @property
    def measures(self) -> list[Measure]:
        return [measure for measure in MEASURES if self.has(measure.habit)]

    def worth(self, option: Option) -> int:
        """Return an option's points, with each measure given this player's weight."""
        return sum(map(mul, self.weights, option.points)) // 100

    def rank_options(self, sight: Sight) -> Steps[list[Option]]:
        """Return the stops that this player would consider, the best first and with no noise."""
        runs = yield from sight.find_stops()
        options = _options(sight, runs, self.measures, self.has(Habit.HOLD_BACK))
        return sorted(options, key=lambda option: (-self.worth(option), _tie_break(option.stop)))


THOUGHTFUL = HabitPlayer(Habit.HOLD_BACK)


def crowd(best_habit: Habit) -> HabitPlayer:
    """Return a player who is a little different in every game, and not quite consistent."""
    return HabitPlayer(best_habit, is_crowd=True, noise=CARD - 1)


class HabitSimulation(BaseSimulation):
    """Plays one position repeatedly as one habit player. It caches the options that it finds."""

    def __init__(self, position: Position, player: HabitPlayer) -> None:
        self._player, self._measures = player, player.measures
        self._may_stop_short = player.has(Habit.HOLD_BACK)
        self._layout = Layout.from_position(position)
        self._tops = ranks_to_come(position)
        self._options: dict[tuple[Heights, int], list[Option]] = {}

    def play(self, dice: Dice) -> Solution:
        player, heights, runs = self._player, self._layout.heights, []
        if player.is_crowd:
            weights = (weight * dice.choose(_LEANINGS) // 100 for weight in player.weights)
            player = player._replace(weights=tuple(weights))
        for turn in range(len(self._tops)):
            heights, run, _ = _choose(player, self._options_at(heights, turn), dice)
            runs.append(run.moves)
            if not any(heights):
                break
        return Solution(hole_score(sum(heights), len(self._tops) - len(runs)), DRAW.join(runs))

    def _options_at(self, heights: Heights, turn: int) -> list[Option]:
        if (heights, turn) not in self._options:
            top, *stock = self._tops[turn:]
            runs = finish(self._layout.find_stops(heights, top))
            sight = Sight(self._layout, top, tuple(map(stock.count, _RANKS)))
            self._options[heights, turn] = _options(
                sight, runs, self._measures, self._may_stop_short
            )
        return self._options[heights, turn]


def simulate(position: Position, player: Player | HabitPlayer) -> BaseSimulation:
    """Return a simulation of either sort of player on this position."""
    if isinstance(player, HabitPlayer):
        return HabitSimulation(position, player)
    return Simulation(position, player)


def _options(
    sight: Sight, runs: dict[Heights, Run], measures: Sequence[Measure], may_stop_short: bool
) -> list[Option]:
    """Return an option for each of these runs that is worth a thought."""
    fewest = min(map(sum, runs))
    # If the game ends with this run, only its length counts.
    if not (fewest and any(sight.unseen)):
        runs = {stop: run for stop, run in runs.items() if sum(stop) == fewest}
    elif not may_stop_short:
        runs = {stop: run for stop, run in runs.items() if not run.stops_short}
    if len(runs) == 1:
        return [Option(stop, run, ()) for stop, run in runs.items()]
    stops = ((Stop(sight, stop), run) for stop, run in runs.items())
    return [
        Option(stop.heights, run, tuple(measure.points(stop) for measure in measures))
        for stop, run in stops
    ]


def _choose(player: HabitPlayer, options: list[Option], dice: Dice) -> Option:
    if len(options) == 1 or dice.roll(100) < player.random_run_percent:
        return dice.choose([each for each in options if not each.run.stops_short] or options)
    return min(
        options,
        key=lambda each: (-player.worth(each) - dice.roll(player.noise + 1), _tie_break(each.stop)),
    )


def _tie_break(stop: Heights) -> tuple[tuple[int, int], Heights]:
    return fewest_and_most_even(stop), stop
