"""The heart of the search: following every run from every tableau of a set at once.

A set of tableaus is one integer here, with a bit for each. Cards "move" because the same code
plays them from the columns and puts them back.
"""

from collections.abc import Iterable
from typing import TypeAlias

from ..game.cards import Rank

# The hot loops index lists by plain integers, which is faster than dictionaries or `Rank`.
RANKS = tuple(map(int, Rank))
_RANKS_FALLING = RANKS[::-1]
# Ranks start at 1, so a list that is indexed by rank has a spare slot at 0.
NO_RANK = 0
RANK_SLOTS = max(RANKS) + 1

# A set of tableaus for each rank.
SetsByRank: TypeAlias = list[int]
# For each rank, the columns that hold it: the tableaus in which a card of that rank is next in the
# column, and the shift that moves it.
CardsByRank: TypeAlias = list[list[tuple[int, int]]]


def spread(
    waiting: SetsByRank,
    unvisited: SetsByRank,
    cards: CardsByRank,
    next_ranks: list[list[int]],
    arrived: SetsByRank | None,
) -> None:
    """Move cards until no run can go on.

    `waiting[rank]` holds the tableaus in which a card of that rank may move now, and is emptied.
    Each is tried once for that rank and struck from `unvisited[rank]`. Where the card led is added
    to `arrived[rank]`, for a caller that wants to know.
    """
    # Passes go up and down the ranks in turn, so one pass follows a rising or falling run whole.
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
    """The same set for each of `ranks`, and an empty set for every other rank."""
    sets = [0] * RANK_SLOTS
    for rank in ranks:
        sets[rank] = tableaus
    return sets
