"""A board as other programs write it, or as a person would type it."""

from typing import NamedTuple

from ... import problems
from ...errors import ParseError, wrong_type
from ...game.cards import PACK, Card, Rank, Suit
from ...game.deal import Deal
from .faults import Fault, first_fault
from .lines import read_groups
from .piles import sort_into_piles
from .words import Word

MAX_BOARD_SIZE = 64 * 1024


class Missing(NamedTuple):
    rank: Rank
    suit: Suit | None  # Unknown if others of its rank were typed without theirs.

    def __str__(self) -> str:
        return self.rank.letter + (self.suit or "")


class Reading(NamedTuple):
    """As much of a board as can be made out. With no fault, it is a whole deal."""

    columns: list[list[Word]]
    waste: list[Word]
    stock: list[Word]
    by_rows: bool
    missing: list[Missing]
    fault: Fault | None


def read_board(text: str) -> Reading:
    piles = sort_into_piles(read_groups(text))
    waste = [word for group in piles.wastes for word in group.words]
    stock = [word for group in piles.stocks for word in group.words]
    missing = _missing(piles.words)
    return Reading(piles.columns, waste, stock, piles.by_rows, missing, first_fault(piles))


def parse_board(text: str) -> Deal:
    """Read a board as other programs write it, or as a person would type it."""
    if not isinstance(text, str):
        raise wrong_type("a board's text as a string", text)
    if len(text) > MAX_BOARD_SIZE:
        raise ParseError(problems.BOARD_TOO_LARGE, kilobytes=MAX_BOARD_SIZE // 1024)
    board = read_board(text)
    if board.fault:
        # Most of a pack is too long a list to help.
        is_useful = len(board.missing) <= len(PACK) // 2
        raise board.fault.error(" ".join(map(str, board.missing)) if is_useful else "")
    rows = zip(*board.columns, strict=True)
    return Deal(_with_suits([*(word for row in rows for word in row), *board.waste, *board.stock]))


def _with_suits(dealt: list[Word]) -> tuple[Card, ...]:
    """Suits go by the order dealt, so that a layout is one deal however it was typed."""
    spare = _not_named(dealt)
    return tuple(
        Card(word.rank, word.suit or spare[word.rank].pop(0)) for word in dealt if word.rank
    )


def _not_named(words: list[Word]) -> dict[Rank, list[Suit]]:
    named = {(word.rank, word.suit) for word in words}
    return {rank: [suit for suit in Suit if (rank, suit) not in named] for rank in Rank}


def _missing(words: list[Word]) -> list[Missing]:
    bare = [word.rank for word in words if word.rank and not word.suit]
    has_suits = any(word.rank and word.suit for word in words)
    missing: list[Missing] = []
    for rank, suits in _not_named(words).items():
        missing += [
            Missing(rank, suit if has_suits and rank not in bare else None)
            for suit in suits[bare.count(rank) :]
        ]
    return missing
