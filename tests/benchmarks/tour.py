"""How often players with and without each idea win the Tour's deals and the Tricky ones.

python -m tests.benchmarks.tour [PLAYS]
"""

import sys
from random import Random
from statistics import mean

from golf_core import Level, Position, graded_deals
from golf_core.deals.tour import TOUR
from golf_core.dice import Dice
from golf_core.game.rules import ALL_RULES
from golf_core.simulated.habit_players import crowd, simulate
from golf_core.simulated.habits import Habit
from golf_core.simulated.players import CAREFUL, NOVICE
from tests import outsider
from tests.benchmarks.levels import SEED, percent


def row(name, numbers, rules, players, habits, plays):
    starts = [Position.from_deal(number, rules) for number in numbers]
    dice, random = Dice(SEED), Random(SEED)
    cells = [
        percent([simulate(s, each).wins(plays, dice) / plays for s in starts]) for each in players
    ]
    for habit in habits:
        cells.append(
            percent([mean(outsider.wins(s, habit, random) for _ in range(plays)) for s in starts])
        )
    print(f"| {name} | {len(numbers)} | {' | '.join(cells)} |", flush=True)


def main(plays=10):
    print("| Deals | How many | With the idea | Without | Outsider with it | Outsider without |")
    for course in TOUR:
        is_first = course.number == 1
        players = NOVICE if is_first else crowd(course.habit), course.opponent
        habits = ["fits"] if is_first else [course.habit, outsider.lesser_habit(course)]
        row(
            f"{course.number}. {course.name.text}",
            course.pool,
            course.rules,
            players,
            habits,
            plays,
        )
    for rules in ALL_RULES:
        players, habits = (crowd(Habit.HOLD_BACK), CAREFUL), ("hold-back", "longest-run")
        row(
            f"Tricky, {rules}",
            graded_deals(Level.TRICKY, rules),
            rules,
            players,
            habits,
            plays // 3,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
