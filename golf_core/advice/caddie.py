"""Advice based on what a player can see: the table, and which cards are left in the stock.

The only choice in Golf is where to stop a run, which is the cards played between two draws. Each
state of the columns in which the run may end is called a stop. The caddie lists the stops, works
out what each is worth, and takes the best. It does so exactly when few cards are left, and by
sampling otherwise.
"""

from dataclasses import dataclass
from typing import NamedTuple

from ..errors import wrong_type
from ..game import Game, Position
from ..search.layout import Heights, Run, fewest_and_most_even
from ..search.sight import Sight
from ..steps import Steps, finish
from .endgame import Worth, calculate_worths
from .sampling import estimate_worths

# A sorted pack has tens of thousands of stops, which take seconds to weigh. So only this many are
# weighed: those with the longest runs.
_MOST_STOPS = 500


@dataclass(frozen=True, slots=True)
class Advice:
    """The moves to make before the next draw, and whether a card is still playable after them."""

    run: str
    stops_short: bool


class Weighed(NamedTuple):
    """A stop, a run that leads to it, and what stopping there is worth."""

    stop: Heights
    run: Run
    worth: Worth


def advise(sight: Sight | Position | Game) -> Advice:
    """Return the run that the caddie would play. The same sight always gets the same advice."""
    if not isinstance(sight, Sight | Position | Game):
        raise wrong_type("a Sight, a Position or a Game", sight)
    sight = sight if isinstance(sight, Sight) else Sight.from_position(sight)
    return Advice(*finish(weigh_stops(sight))[0].run)


def advise_greedily(sight: Sight) -> Advice:
    """Return the longest run available. This is a beginner's play, to compare the caddie with."""
    runs = finish(sight.find_stops())
    return Advice(*runs[min(runs, key=fewest_and_most_even)])


def weigh_stops(sight: Sight) -> Steps[list[Weighed]]:
    """Return the stops of the current run, up to `_MOST_STOPS` of them, the best first."""
    every_run = yield from sight.find_stops()
    runs = dict(list(every_run.items())[-_MOST_STOPS:])
    layout, stock = sight.layout, sight.unseen_ranks
    exact = [Worth(0)] if len(runs) == 1 else (yield from calculate_worths(layout, stock, runs))
    worths = exact or (yield from estimate_worths(layout, stock, runs))
    weighed = map(Weighed, runs, runs.values(), worths)
    return sorted(weighed, key=lambda each: (-each.worth.strokes, fewest_and_most_even(each.stop)))
