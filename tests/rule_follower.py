"""A simulated player that does only what the words of the Tour's courses say.

It sees six cards ahead, and slips 3% of the time. Each course's rule adds to those before it. It
shares no code with the project's habit players. Beyond the rules, it knows only that the game ends
when the table is clear or the stock is empty, and then it takes the longest run.
"""

from collections import Counter
from functools import lru_cache
from itertools import combinations

from golf_core import Position, Rank

LOOK_AHEAD, SLIPS = 6, 0.03
NEEDS = {Rank.QUEEN: Rank.KING, Rank.TWO: Rank.ACE}


def runs_from(position, depth=LOOK_AHEAD):
    """Yield each run that goes on until nothing fits, as far as the player can see."""
    if not (depth and position.plays):
        yield ""
        return
    for move in position.plays:
        yield from (move + rest for rest in runs_from(position.after(move), depth - 1))


def is_short_of(end):
    """Return whether a run has ended on a Queen or a 2 that the Kings or the Aces need."""
    table = Counter(card.rank for column in end.columns for card in column)
    last = end.top.rank
    return not end.plays and last in NEEDS and table[NEEDS[last]] > table[last]


def points(position, run, course):
    total, stock = 0, {card.rank for card in position.stock}
    for move in run:
        height, position = len(position.columns[int(move) - 1]), position.after(move)
        rank = position.top.rank
        total += height if course >= 3 else 1
        total += 5 * (course >= 5 and rank in (Rank.KING, Rank.ACE))
        total += 2 * (course >= 7 and stock.isdisjoint({rank - 1, rank + 1}))
    free = [column[-1].rank for column in position.columns if column]
    return total + (course >= 4) * sum(abs(a - b) == 1 for a, b in combinations(free, 2))


@lru_cache(maxsize=1000)
def best_runs(position, course):
    """Return the runs that the rules like best."""
    runs = set(runs_from(position))
    if not position.stock:
        return sorted(run for run in runs if len(run) == max(map(len, runs)))
    if course >= 6:
        runs = {run[:-1] if run and is_short_of(position.after(run)) else run for run in runs}
    worth = {
        run: points(position, run, course) + 100 * (not position.after(run).cards_left)
        for run in runs
    }
    return sorted(run for run in runs if worth[run] == max(worth.values()))


def wins(position, course, random):
    """Play one game by the rules of the courses up to this one, and return whether it was won."""
    while not position.is_over:
        has_slipped = random.random() < SLIPS
        runs = sorted(runs_from(position)) if has_slipped else best_runs(position, course)
        run = random.choice(runs)
        position = position.after(run)
        if len(run) < LOOK_AHEAD and "d" in position.legal_moves:
            position = position.after("d")
    return not position.cards_left


def win_rates(deals, course, plays, random):
    """Return the share of games that it wins on each deal."""
    starts = map(Position.from_deal, deals)
    return [sum(wins(start, course, random) for _ in range(plays)) / plays for start in starts]
