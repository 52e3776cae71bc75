"""Advice from what a player can see: the table, and which cards are left in the stock.

The only choice in Golf is where to stop a run. The caddie lists the places, weighs each
exactly when few cards are left and by sampling otherwise, and takes the best.
"""

from collections.abc import Callable
from dataclasses import dataclass
from operator import mul
from typing import NamedTuple, Self

from ..errors import wrong_type
from ..game.cards import Rank
from ..game.game import Game, as_position
from ..game.position import DRAW, Position
from ..search.layout import Heights, Layout, Run
from ..steps import Steps, finish
from .endgame import Worth, calculate_worths
from .sampling import estimate_worths

# A sorted pack has tens of thousands of stops, which take seconds to weigh. Keep the longest runs.
_MOST_STOPS = 500


@dataclass(frozen=True, slots=True)
class Sight:
    """What a player knows. `unseen` counts the stock's cards of each rank, Ace first."""

    table: Layout
    top: Rank
    unseen: tuple[int, ...]

    @classmethod
    def from_position(cls, position: Position | Game) -> Self:
        position = as_position(position)
        stock = [card.rank for card in position.stock]
        return cls(Layout.from_position(position), position.top.rank, tuple(map(stock.count, Rank)))

    @property
    def layout(self) -> Layout:
        """The field `table`, which keeps its name because it is public."""
        return self.table

    @property
    def unseen_ranks(self) -> tuple[Rank, ...]:
        """The stock's cards, lowest first."""
        return tuple(rank for rank in Rank for _ in range(self.unseen[rank - Rank.ACE]))

    @property
    def outs(self) -> int:
        """How many of the stock's cards would give a play if turned next."""
        heights = self.layout.heights
        return sum(bool(self.layout.playable(heights, rank)) for rank in self.unseen_ranks)

    def find_stops(self) -> Steps[dict[Heights, Run]]:
        return self.layout.find_stops(self.layout.heights, self.top)

    finding_stops = find_stops  # This name was released, so it must keep working.


@dataclass(frozen=True, slots=True)
class Advice:
    """The cards to play before the next draw, and whether another could still be played then."""

    run: str
    stops_short: bool


class Choice(NamedTuple):
    """A place to stop, a run that leads there, and what stopping there is worth."""

    stop: Heights
    run: Run
    worth: Worth


def advise(sight: Sight | Position | Game) -> Advice:
    """The run that the caddie would play. The same sight always gets the same advice."""
    if not isinstance(sight, Sight | Position | Game):
        raise wrong_type("a Sight, a Position or a Game", sight)
    return finish(
        advise_in_steps(sight if isinstance(sight, Sight) else Sight.from_position(sight))
    )


def advise_in_steps(sight: Sight) -> Steps[Advice]:
    """`advise`, a step at a time."""
    choices = yield from weigh_stops(sight)
    return Advice(*choices[0].run)


def advise_greedily(sight: Sight) -> Steps[Advice]:
    """A beginner's advice, to measure the caddie against: the longest run in sight."""
    runs = yield from sight.find_stops()
    return Advice(*runs[min(runs, key=_clutter)])


ADVISERS = {"caddie": advise_in_steps, "greedy": advise_greedily}


def autoplay(position: Position | Game) -> str:
    """The caddie's moves to the end of the hole."""
    return finish(autoplay_in_steps(as_position(position)))


def autoplay_in_steps(
    position: Position, adviser: Callable[[Sight], Steps[Advice]] = advise_in_steps
) -> Steps[str]:
    """`autoplay`, a step at a time."""
    moves = ""
    while not position.is_over:
        advice = yield from adviser(Sight.from_position(position))
        turn = advice.run if position.after(advice.run).is_over else advice.run + DRAW
        position = position.after(turn)
        moves += turn
    return moves


def weigh_stops(sight: Sight) -> Steps[list[Choice]]:
    """The places where the present run may stop, the best first."""
    every_run = yield from sight.find_stops()
    runs = dict(list(every_run.items())[-_MOST_STOPS:])
    stock = sight.unseen_ranks
    worths = (
        [Worth(0)] if len(runs) == 1 else (yield from calculate_worths(sight.layout, stock, runs))
    )
    if worths is None:
        worths = yield from estimate_worths(sight.layout, stock, runs)
    choices = map(Choice, runs, runs.values(), worths)
    return sorted(choices, key=lambda choice: (-choice.worth.strokes, _clutter(choice.stop)))


def _clutter(heights: Heights) -> tuple[int, int]:
    """Fewer cards are better, and then even columns, which keep more cards exposed."""
    return sum(heights), sum(map(mul, heights, heights))
