"""Games for the coach to judge, and a check of what a run leads to that does not ask the coach."""

from golf_core import Game, Level, best_score
from golf_core.advice.advisers import HabitAdviser, play_by
from golf_core.advice.coach import find_deciding_move, find_decisions
from golf_core.deals.coaching import adviser_for
from golf_core.dice import Dice
from golf_core.game.rules import STANDARD
from golf_core.simulated.habit_players import crowd, simulate
from golf_core.steps import finish

SEED = 2027  # Neither the lists nor the Tour's pools were made with it.


def simulated_game(deal, player, rules=STANDARD):
    outcome = simulate(Game(deal, rules).position, player).play(Dice(SEED, deal))
    return Game(deal, rules, outcome.moves)


def new_adviser(game, level=Level.TRICKY, tour=0):
    return adviser_for(game.deal.number, game.rules, Level(level), tour)


def deciding_move(game, *how):
    return finish(find_deciding_move(new_adviser(game, *how), game))


def review(game, *how):
    return finish(find_decisions(new_adviser(game, *how), game))


def hinted_score(adviser, position):
    return position.after(finish(play_by(adviser, position))).score


def leads_to(adviser, position, run):
    """Play a run and draw. Then follow hints, or the solver where hints are not by habits."""
    end = position.after(run)
    end = end if end.is_over else end.after("d")
    return hinted_score(adviser, end) if isinstance(adviser, HabitAdviser) else best_score(end)


def ends_better(game, decision, *how):
    """Return whether a decision's better run ends better on the real cards, by what it says."""
    position, adviser = game.positions[decision.move_index], new_adviser(game, *how)
    played, other = (leads_to(adviser, position, run) for run in (decision.played, decision.other))
    return (other - played if decision.is_right else played - other) == decision.cost > 0


def named_habits(course):
    """Return whether the ending names a course's habit: in each loss of its computer player, and
    in each win of a player who has that habit.
    """

    def is_named(game):
        deciding = deciding_move(game, course.level, course.number)
        return bool(deciding) and deciding.habit is course.habit

    without = (course.opponents_game(Game(deal).deal) for deal in course.pool)
    with_it = (simulated_game(deal, crowd(course.habit), course.rules) for deal in course.pool)
    return (
        [is_named(game) for game in without if game.position.cards_left],
        [is_named(game) for game in with_it if not game.position.cards_left],
    )
