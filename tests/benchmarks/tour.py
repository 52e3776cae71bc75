"""How often players with and without each idea win the Tour's deals and the Tricky ones.

It also prints how often an ending names a course's habit, and how well the courses' words play.

python -m tests.benchmarks.tour [PLAYS]
"""

import sys
from random import Random
from statistics import mean, stdev

from golf_core import Level, Position, graded_deals
from golf_core.deals.tour import TOUR
from golf_core.dice import Dice
from golf_core.game.rules import ALL_RULES
from golf_core.simulated.habit_players import crowd, simulate
from golf_core.simulated.habits import Habit
from golf_core.simulated.players import CAREFUL, NOVICE
from golf_core.strategies.measuring import Z_95
from tests import outsider, rule_follower
from tests.coached import SEED, named_habits


def percent(shares):
    """The mean of the deals' shares, with its 95% interval."""
    return f"{100 * mean(shares):.1f} ± {100 * Z_95 * stdev(shares) / len(shares) ** 0.5:.1f}%"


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


def habits_named():
    print("| Course | Losses that name its habit | Target | Wins that name it | Target |")
    for course in TOUR[2:7]:
        targets = ("50%", "None") if course.number == 7 else ("90%", "85%")
        cells = (
            f"{sum(named)} of {len(named)}, {mean(named):.0%} | {target}"
            for named, target in zip(named_habits(course), targets, strict=True)
        )
        print(f"| {course.number}. {course.name.text} | {' | '.join(cells)} |", flush=True)


def rules_followed(plays):
    print("| Course | Wins with its rule | Target | With only the earlier rules |")
    for course in TOUR[2:7]:
        with_it, without = (
            percent(rule_follower.win_rates(course.pool, last, plays, Random(SEED)))
            for last in (course.number, course.number - 1)
        )
        cells = with_it, "None" if course.number == 7 else "55%", without
        print(f"| {course.number}. {course.name.text} | {' | '.join(cells)} |", flush=True)


def main(plays=10):
    habits_named()
    print()
    rules_followed(2 * plays)
    print()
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
