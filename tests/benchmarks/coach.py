"""How well hints play on each level, and what hints and reviews cost.

python -m tests.benchmarks.coach [DEALS]
"""

import sys
import time

from golf_core import Game, Level, Rules, graded_deals, pick_deals
from golf_core.advice.advisers import Caddie, Turn, adviser_for
from golf_core.advice.coach import find_tip, play_by, review_choices
from golf_core.deals.levels import REWARDED_HABITS
from golf_core.deals.tour import TOUR
from golf_core.dice import Dice
from golf_core.game.rules import ALL_RULES
from golf_core.simulated.players import CLUB
from golf_core.simulated.simulation import Simulation
from golf_core.steps import finish


def wins(numbers, rules, habit):
    starts = [Game(number, rules).position for number in numbers]
    won = sum(not s.after(finish(play_by(adviser_for(habit), s))).cards_left for s in starts)
    return f"{won / len(starts):.1%}"


def club_game(number):
    return Game(number, moves=Simulation(Game(number).position, CLUB).play(Dice(number)).moves)


def seconds(work, items):
    started = time.process_time()
    for item in items:
        finish(work(item))
    return time.process_time() - started


def costs(level, deals):
    games, habit = list(map(club_game, pick_deals(level, count=deals))), REWARDED_HABITS[level]
    for name, work in (
        ("A first hint", lambda adviser, game: find_tip(adviser, Turn(game.positions[0]))),
        ("A review", review_choices),
    ):
        ours = seconds(lambda game, work=work: work(adviser_for(habit), game), games)
        caddies = seconds(lambda game, work=work: work(Caddie(), game), games)
        print(
            f"{name} on {level}: {1000 * ours / deals:.1f} ms, {ours / caddies:.3f} of the caddie's"
        )


def main(deals=20):
    for level, habit in REWARDED_HABITS.items():
        rates = (f"{rules} {wins(graded_deals(level, rules), rules, habit)}" for rules in ALL_RULES)
        print(f"Wins on every {level} deal: {', '.join(rates)}", flush=True)
    print("Wins on the Tour:", *(wins(each.pool, each.rules, each.habit) for each in TOUR))
    for level in (Level.EASY, Level.MEDIUM, Level.TRICKY):
        costs(level, deals)
    games = [club_game(number) for number in pick_deals(Level.ANY, Rules(), deals)]
    wrong = [
        each
        for game in games
        for each in finish(review_choices(Caddie(), game))
        if not each.is_right
    ]
    explained = sum(bool(each.reason) for each in wrong)
    print(f"The caddie has a reason for {explained} of {len(wrong)} mistakes")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
