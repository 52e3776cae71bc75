"""How well hints play, and how often the coach names a deciding move.

python -m tests.benchmarks.coach [REPORT...] [--deals N]
"""

from argparse import ArgumentParser

from golf_core import Game, Level, graded_deals, pick_deals
from golf_core.deals.coaching import adviser_for
from golf_core.deals.tour import TOUR
from golf_core.game.rules import ALL_RULES, STANDARD
from golf_core.simulated.players import CLUB, NOVICE
from tests import coached

GRADED = Level.EASY, Level.MEDIUM, Level.TRICKY


def count(answers):
    answers = list(answers)
    return f"{sum(answers)} of {len(answers)}"


def hints(_):
    def wins(numbers, rules, level, tour=0):
        starts = (Game(number, rules).position for number in numbers)
        won = [coached.hinted_score(adviser_for(None, rules, level, tour), s) <= 0 for s in starts]
        return f"{sum(won) / len(won):.1%}"

    for level in GRADED:
        rates = (f"{rules} {wins(graded_deals(level, rules), rules, level)}" for rules in ALL_RULES)
        yield f"Hints win on {level}: {', '.join(rates)}"
    rates = (wins(each.pool, each.rules, each.level, each.number) for each in TOUR)
    yield f"Hints win on the Tour: {' '.join(rates)}"


def played(numbers, *how, rules=STANDARD):
    """Return a novice's and a club player's game on each deal, with how its adviser is chosen."""
    games = (coached.simulated_game(n, each, rules) for n in numbers for each in (NOVICE, CLUB))
    return [(game, how) for game in games]


def samples(deals):
    for level in GRADED:
        yield level, played(pick_deals(level, count=deals, seed=coached.SEED), level)
    courses = (played(each.pool, each.level, each.number, rules=each.rules) for each in TOUR)
    yield "the Tour", [game for games in courses for game in games]


def shuffles(options):
    return played(pick_deals(Level.ANY, count=options.deals // 5, seed=coached.SEED), Level.ANY)


def deciding(options):
    for name, games in (*samples(options.deals), ("random shuffles", shuffles(options))):
        found = [
            coached.deciding_move(game, *how)
            for game, how in games
            if game.position.cards_left
            and coached.hinted_score(coached.new_adviser(game, *how), game.positions[0]) <= 0
        ]
        target = " (target: all)" if name in (Level.EASY, Level.TRICKY, "the Tour") else ""
        yield (
            f"Lost games that hints win, on {name}: {count(map(bool, found))} have a deciding move"
            f"{target}, and {sum(not each.reason for each in found if each)} are close calls"
        )


def lessons(options):
    for name, games in (*samples(options.deals), ("random shuffles", shuffles(options))):
        failures = (
            not coached.ends_better(game, each, *how)
            for game, how in games
            for each in coached.review(game, *how)
            if not each.is_right
        )
        yield f"Lessons on {name} that do not end better: {count(failures)} (target: none)"


REPORTS = {each.__name__: each for each in (hints, deciding, lessons)}


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("reports", nargs="*", metavar="REPORT", help=", ".join(REPORTS))
    parser.add_argument("--deals", type=int, default=200, help="a level; a fifth as many shuffles")
    options = parser.parse_args()
    if options.deals < 5 or not REPORTS.keys() >= set(options.reports):
        parser.error(f"Choose from {', '.join(REPORTS)}, with at least 5 deals")
    for name in options.reports or REPORTS:
        for line in REPORTS[name](options):
            print(line, flush=True)


if __name__ == "__main__":
    main()
