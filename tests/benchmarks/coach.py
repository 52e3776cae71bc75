"""How many lessons have a specific reason: `python3 -m tests.benchmarks.coach [HOLES]`."""

import sys
from collections import Counter

from golf_core import Game, review_line
from golf_core.advice.coach import find_lessons
from golf_core.dice import Dice
from golf_core.simulated.players import CLUB
from golf_core.simulated.simulation import Simulation
from golf_core.steps import finish


def main(holes=100):
    facts = Counter()
    for deal in range(1, holes + 1):
        start = Game(deal).position
        game = Game(deal, moves=Simulation(start, CLUB).play(Dice(deal)).moves)
        review = review_line(start, game.moves)
        for lesson in finish(find_lessons(game.positions, game.moves, review))[:3]:
            facts[lesson.reason.fact.name.lower() if lesson.reason else "none"] += 1
    specific = facts.total() - facts["none"]
    print(f"{specific} of {facts.total()} lessons in {holes} holes: {dict(facts.most_common())}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
