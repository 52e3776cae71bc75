"""Why one run is better than another, in facts that the player could see."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from ..game.cards import Card, Rank
from ..game.position import Position, column_index
from ..steps import Steps
from .caddie import Sight

_NOTABLE_OUTS = 2
_NOTABLE_TENTHS = 2


class Fact(Enum):
    CLEARS_TABLE = auto()
    KEEPS_LAST = auto()  # The last card that a card of `rank` can go on.
    KEEPS_SCARCE = auto()  # There are too few cards for those of `rank` to go on.
    CARDS = auto()  # How many are played.
    OUTS = auto()  # How many stock cards would give a play.
    HARD_CARD = auto()  # How many are played of `rank`, which goes on one rank only.
    NEXT_RUN = auto()  # The longest run on the next stock card, on average, in tenths.
    TALLEST = auto()  # The height of the tallest column.


class Reason(NamedTuple):
    """A fact, with its figure after the better run and after the other."""

    fact: Fact
    better: int
    other: int
    rank: Rank | None = None
    base: Rank | None = None  # The rank that is kept for it.


class Fork(NamedTuple):
    """Where two runs part between equal ranks: the better run's card, and the one under it."""

    card: Card
    uncovered: Card


def find_reason(
    start: Position, better_run: str, other_run: str, may_count_cards: bool = True
) -> Steps[Reason | None]:
    """The plainest fact in the better run's favour, if there is one."""
    better, other = start.after(better_run), start.after(other_run)

    def compare(fact: Fact, measure: Callable[[Position], int], margin: int = 1) -> Reason | None:
        figures = measure(better), measure(other)
        return Reason(fact, *figures) if figures[0] - figures[1] >= margin else None

    if not better.cards_left:
        return Reason(Fact.CLEARS_TABLE, 0, other.cards_left) if other.cards_left else None
    cards = compare(Fact.CARDS, lambda end: start.cards_left - end.cards_left)
    plain = (
        _kept(better, other)
        or (cards if may_count_cards else None)
        or compare(Fact.OUTS, _outs, _NOTABLE_OUTS)
        or _hard_card(start, better, other)
    )
    if plain:
        return plain
    runs = (yield from _average_next_run(better)), (yield from _average_next_run(other))
    if runs[0] - runs[1] >= _NOTABLE_TENTHS:
        return Reason(Fact.NEXT_RUN, *runs)
    heights = _tallest(better), _tallest(other)
    return Reason(Fact.TALLEST, *heights) if heights[0] < heights[1] else compare(Fact.OUTS, _outs)


def find_fork(start: Position, better_run: str, other_run: str) -> Fork | None:
    position = start
    for move, other_move in zip(better_run, other_run, strict=False):
        after = position.after(move)
        if move != other_move:
            under = after.columns[column_index(move)]
            is_equal = after.top.rank is position.after(other_move).top.rank
            return Fork(after.top, under[-1]) if is_equal and under else None
        position = after
    return None


def _kept(better: Position, other: Position) -> Reason | None:
    """A card that the other run spends, though one in the columns cannot do without it."""
    for rank in Rank:
        bases = better.rules.ranks_before(rank)
        supply = [sum(_unplayed(end, base) for base in bases) for end in (better, other)]
        need = [_in_columns(end, rank) for end in (better, other)]
        if (
            supply[0] > supply[1] < need[1]
            and need[0] - supply[0] < need[1] - supply[1]
            and need[0]
        ):
            base = next(each for each in bases if _unplayed(better, each) > _unplayed(other, each))
            fact = Fact.KEEPS_LAST if supply[0] == 1 else Fact.KEEPS_SCARCE
            return Reason(fact, supply[0], supply[1], rank, base)
    return None


def _hard_card(start: Position, better: Position, other: Position) -> Reason | None:
    for rank in Rank:
        played = [_in_columns(start, rank) - _in_columns(end, rank) for end in (better, other)]
        if len(bases := start.rules.ranks_before(rank)) == 1 and played[0] > played[1]:
            return Reason(Fact.HARD_CARD, played[0], played[1], rank, bases[0])
    return None


def _average_next_run(position: Position) -> Steps[int]:
    sight, total = Sight.from_position(position), 0
    heights = sight.layout.heights
    for rank, count in zip(Rank, sight.unseen, strict=True):
        if count:
            stops = yield from sight.layout.find_stops(heights, rank)
            total += count * (sum(heights) - min(map(sum, stops)))
    return round(10 * total / len(position.stock)) if position.stock else 0


def _in_columns(position: Position, rank: Rank) -> int:
    return sum(card.rank is rank for column in position.columns for card in column)


def _unplayed(position: Position, rank: Rank) -> int:
    """In the columns or the stock, which a player can tell from the waste."""
    return _in_columns(position, rank) + sum(card.rank is rank for card in position.stock)


def _outs(position: Position) -> int:
    return Sight.from_position(position).outs


def _tallest(position: Position) -> int:
    return max(map(len, position.columns))
