"""The core of the search, which follows every run from every tableau of a set at once.

A tableau is what is left of the columns, and a run is the cards played between two draws. In this
module a set of tableaus is one integer, with a bit for each. Cards are said to "move" because the
same code both plays them from the columns and puts them back.
"""

from collections.abc import Iterable
from typing import TypeAlias

from ..game import Rank

# The hot loops index lists by plain integers, which is faster than dictionaries or `Rank`.
RANKS = tuple(map(int, Rank))
_RANKS_FALLING = RANKS[::-1]
# Ranks start at 1, so a list that is indexed by rank has a spare slot at 0.
NO_RANK = 0
RANK_SLOTS = max(RANKS) + 1

# A set of tableaus for each rank.
SetsByRank: TypeAlias = list[int]
# For each rank, a pair for each column that holds that rank. The pair is the set of tableaus in
# which a card of that rank is next in the column, and the shift that moves the card.
CardsByRank: TypeAlias = list[list[tuple[int, int]]]


def spread(
    waiting: SetsByRank,
    unvisited: SetsByRank,
    cards: CardsByRank,
    next_ranks: list[list[int]],
    arrived: SetsByRank | None,
) -> None:
    """Move cards until no run can go further, updating the sets in place.

    `waiting[rank]` holds the tableaus in which a card of that rank may move now, and ends up empty.
    Each tableau is tried only once for a rank, and is then removed from `unvisited[rank]`. If
    `arrived` is given, the tableaus reached by moving a card are added to `arrived[rank]`.
    """
    # Passes go up and down the ranks in turn, so that one pass follows the whole of a rising or a
    # falling run.
    this_pass, next_pass = RANKS, _RANKS_FALLING
    while any(waiting):
        for rank in this_pass:
            if not waiting[rank]:
                continue
            fresh = waiting[rank] & unvisited[rank]
            waiting[rank] = 0
            if not fresh:
                continue
            unvisited[rank] ^= fresh
            # `0 | bits` would copy a large integer, so the unions below skip an empty side.
            reached = 0
            for has_card_next, shift in cards[rank]:
                if movable := fresh & has_card_next:
                    reached = reached | movable << shift if reached else movable << shift
            if reached:
                if arrived:
                    arrived[rank] = arrived[rank] | reached if arrived[rank] else reached
                for later in next_ranks[rank]:
                    waiting[later] = waiting[later] | reached if waiting[later] else reached
        this_pass, next_pass = next_pass, this_pass


def for_ranks(ranks: Iterable[int], tableaus: int) -> SetsByRank:
    """Return a list indexed by rank, with `tableaus` for each of `ranks` and 0 for the others."""
    sets = [0] * RANK_SLOTS
    for rank in ranks:
        sets[rank] = tableaus
    return sets
