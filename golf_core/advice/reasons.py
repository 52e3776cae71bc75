"""Explain why one run is better than another, using only facts that the player could see."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from ..game.cards import Card, Rank
from ..game.position import Position, column_index
from ..search.sight import Sight
from ..steps import Steps

# The smallest differences that make a good reason: in outs (stock cards that would give a play),
# and in tenths of a card in the average length of the next run.
_NOTABLE_OUTS = 2
_NOTABLE_TENTHS = 2


class Fact(Enum):
    """The ways in which one run can be better than another."""

    CLEARS_TABLE = auto()
    KEEPS_LAST = auto()  # It keeps the last card that a card of `rank` can go on.
    KEEPS_SCARCE = auto()  # It keeps one of the too few cards that `rank` can go on.
    CARDS = auto()  # It plays more cards.
    OUTS = auto()  # It leaves more stock cards that would give a play.
    HARD_CARD = auto()  # It plays more cards of `rank`, which goes on only one rank.
    NEXT_RUN = auto()  # It allows a longer next run on average, counted in tenths of a card.
    TALLEST = auto()  # It leaves the tallest column shorter.


class Reason(NamedTuple):
    """A fact, with the number that it measures after the better run and after the other run."""

    fact: Fact
    better: int
    other: int
    rank: Rank | None = None
    base: Rank | None = None  # The rank that a card of `rank` is to be played on.


class Fork(NamedTuple):
    """A choice between two cards of one rank: the better run's card, and the card under it."""

    card: Card
    uncovered: Card


def find_reason(
    start: Position, better_run: str, other_run: str, may_count_cards: bool = True
) -> Steps[Reason | None]:
    """Return the simplest fact in favour of the better run, or None if there is none.

    If `may_count_cards` is false, playing more cards is not given as the reason.
    """
    better, other = start.after(better_run), start.after(other_run)

    def compare(fact: Fact, measure: Callable[[Position], int], margin: int = 1) -> Reason | None:
        """Return the fact as a reason if the better run measures at least `margin` more."""
        figures = measure(better), measure(other)
        return Reason(fact, *figures) if figures[0] - figures[1] >= margin else None

    if not better.cards_left:
        return Reason(Fact.CLEARS_TABLE, 0, other.cards_left) if other.cards_left else None
    cards = compare(Fact.CARDS, lambda end: start.cards_left - end.cards_left)
    simple_reason = (
        _kept_card_reason(better, other)
        or (cards if may_count_cards else None)
        or compare(Fact.OUTS, _count_outs, _NOTABLE_OUTS)
        or _hard_card_reason(start, better, other)
    )
    if simple_reason:
        return simple_reason
    runs = (yield from _average_next_run(better)), (yield from _average_next_run(other))
    if runs[0] - runs[1] >= _NOTABLE_TENTHS:
        return Reason(Fact.NEXT_RUN, *runs)
    heights = _tallest_height(better), _tallest_height(other)
    return (
        Reason(Fact.TALLEST, *heights)
        if heights[0] < heights[1]
        else compare(Fact.OUTS, _count_outs)
    )


def find_fork(start: Position, better_run: str, other_run: str) -> Fork | None:
    """Return the fork if the two runs first differ by playing different cards of one rank.

    Return None if they do not, or if the better run's card has no card under it.
    """
    position = start
    for move, other_move in zip(better_run, other_run, strict=False):
        after = position.after(move)
        if move != other_move:
            under = after.columns[column_index(move)]
            is_same_rank = after.top.rank is position.after(other_move).top.rank
            return Fork(after.top, under[-1]) if is_same_rank and under else None
        position = after
    return None


def _kept_card_reason(better: Position, other: Position) -> Reason | None:
    """Return a reason if the other run uses up a scarce card that the better run keeps.

    A base is a card that a given rank can be played on. Bases are scarce if fewer of them are left
    to play than there are cards of that rank in the columns.
    """
    for rank in Rank:
        bases = better.rules.ranks_before(rank)
        supply = [sum(_count_unplayed(end, base) for base in bases) for end in (better, other)]
        need = [_count_in_columns(end, rank) for end in (better, other)]
        if (
            supply[0] > supply[1] < need[1]
            and need[0] - supply[0] < need[1] - supply[1]
            and need[0]
        ):
            base = next(
                each
                for each in bases
                if _count_unplayed(better, each) > _count_unplayed(other, each)
            )
            fact = Fact.KEEPS_LAST if supply[0] == 1 else Fact.KEEPS_SCARCE
            return Reason(fact, supply[0], supply[1], rank, base)
    return None


def _hard_card_reason(start: Position, better: Position, other: Position) -> Reason | None:
    """Return a reason if the better run plays more cards of a rank that goes on only one rank."""
    for rank in Rank:
        played = [
            _count_in_columns(start, rank) - _count_in_columns(end, rank) for end in (better, other)
        ]
        if len(bases := start.rules.ranks_before(rank)) == 1 and played[0] > played[1]:
            return Reason(Fact.HARD_CARD, played[0], played[1], rank, bases[0])
    return None


def _average_next_run(position: Position) -> Steps[int]:
    """Return the average length of the longest run on the next stock card, in tenths of a card."""
    sight, total = Sight.from_position(position), 0
    heights = sight.layout.heights
    for rank, count in zip(Rank, sight.unseen, strict=True):
        if count:
            stops = yield from sight.layout.find_stops(heights, rank)
            total += count * (sum(heights) - min(map(sum, stops)))
    return round(10 * total / len(position.stock)) if position.stock else 0


def _count_in_columns(position: Position, rank: Rank) -> int:
    return sum(card.rank is rank for column in position.columns for card in column)


def _count_unplayed(position: Position, rank: Rank) -> int:
    """Return how many cards of this rank are in the columns or the stock.

    This gives nothing away, because a player can work it out from the waste.
    """
    return _count_in_columns(position, rank) + sum(card.rank is rank for card in position.stock)


def _count_outs(position: Position) -> int:
    return Sight.from_position(position).outs


def _tallest_height(position: Position) -> int:
    return max(map(len, position.columns))
