"""A simulated player that took no part in grading the Tour or the Tricky deals.

It shares no code with the project's habit players. It has other weights, judges some habits in
another way, plays on `Position` itself, and makes one run in twenty at random.
"""

from collections import Counter
from itertools import chain, combinations

from golf_core import Rank

HABITS = [
    "fits",
    "longest-run",
    "tall-columns",
    "options",
    "kings-and-aces",
    "hold-back",
    "counting",
]
RANDOM_RUNS = 0.05


def ends_of_runs(position):
    """Return each position that the present run can reach, this one included."""
    found, waiting = {}, [position]
    while waiting:
        here = waiting.pop()
        key = tuple(map(len, here.columns)), here.top.rank
        if key not in found:
            found[key] = here
            waiting += map(here.after, here.plays)
    return list(found.values())


def score(end, habits):
    """Only the ranks of the stock are counted, so its order plays no part."""
    columns = [[card.rank for card in column] for column in end.columns if column]
    table, stock = Counter(chain(*columns)), Counter(card.rank for card in end.stock)
    before = end.rules.ranks_before

    def shortage(rank):
        return table[rank] ** 2 / (sum(table[base] + stock[base] for base in before(rank)) + 0.5)

    points = -table.total()
    if not (columns and stock):
        return 1000 * points + 1000
    helpful = {base for column in columns for base in before(column[-1])}
    if "tall-columns" in habits:
        points -= 0.5 * sum(len(column) ** 2 for column in columns)
    if "options" in habits:
        fitting = [(a[-1], b[-1]) for a, b in combinations(columns, 2)]
        fitting += [(column[-1], column[-2]) for column in columns if len(column) > 1]
        points += 0.3 * len(helpful) + 1.3 * sum(
            a in before(b) or b in before(a) for a, b in fitting
        )
    if "kings-and-aces" in habits and Rank.ACE not in before(Rank.KING):
        points -= sum(3.5 * table[rank] + 2.5 * shortage(rank) for rank in (Rank.KING, Rank.ACE))
    if "counting" in habits:
        points += 2.5 * sum(stock[rank] for rank in helpful) / stock.total()
        points -= 0.8 * sum(map(shortage, table))
    return points


def wins(position, best_habit, random):
    """Play one game with every habit up to this one, and return whether it was won."""
    habits = HABITS[: HABITS.index(best_habit) + 1]
    while not position.is_over:
        if best_habit == "fits" or random.random() < RANDOM_RUNS:
            while position.plays:
                position = position.after(random.choice(position.plays))
        else:
            may_stop = "hold-back" in habits and not position.rules.must_play
            ends = [end for end in ends_of_runs(position) if may_stop or not end.plays]
            position = max(ends, key=lambda end: score(end, habits) + random.random() / 2)
        if not position.is_over:
            position = position.after("d")
    return not position.cards_left


def lesser_habit(course):
    """Return the best habit of a player who lacks this course's idea."""
    if course.rules.rule_set != "standard":
        return "longest-run"
    return "fits" if course.number <= 2 else HABITS[HABITS.index(course.habit) - 1]
