"""A board as other programs write it, or as a person would type it."""

from typing import NamedTuple

from ... import problems
from ...errors import ParseError, wrong_type
from ...game.cards import PACK, Card, Rank, Suit
from ...game.deal import Deal
from .faults import Fault, first_fault
from .lines import read_groups
from .piles import sort_into_piles
from .tokens import Token

MAX_BOARD_SIZE = 64 * 1024


class Missing(NamedTuple):
    rank: Rank
    suit: Suit | None  # Unknown if others of its rank were typed without theirs.

    def __str__(self) -> str:
        return self.rank.letter + (self.suit or "")


class Reading(NamedTuple):
    """As much of a board as can be made out. With no fault, it is a whole deal."""

    columns: list[list[Token]]
    waste: list[Token]
    stock: list[Token]
    by_rows: bool
    missing: list[Missing]
    fault: Fault | None


def read_board(text: str) -> Reading:
    piles = sort_into_piles(read_groups(text))
    waste = [token for group in piles.wastes for token in group.tokens]
    stock = [token for group in piles.stocks for token in group.tokens]
    missing = _missing(piles.tokens)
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
    return Deal(
        _with_suits([*(token for row in rows for token in row), *board.waste, *board.stock])
    )


def _with_suits(dealt: list[Token]) -> tuple[Card, ...]:
    """Suits go by the order dealt, so that a layout is one deal however it was typed."""
    spare = _not_named(dealt)
    return tuple(
        Card(token.rank, token.suit or spare[token.rank].pop(0)) for token in dealt if token.rank
    )


def _not_named(tokens: list[Token]) -> dict[Rank, list[Suit]]:
    named = {(token.rank, token.suit) for token in tokens}
    return {rank: [suit for suit in Suit if (rank, suit) not in named] for rank in Rank}


def _missing(tokens: list[Token]) -> list[Missing]:
    bare = [token.rank for token in tokens if token.rank and not token.suit]
    has_suits = any(token.rank and token.suit for token in tokens)
    missing: list[Missing] = []
    for rank, suits in _not_named(tokens).items():
        missing += [
            Missing(rank, suit if has_suits and rank not in bare else None)
            for suit in suits[bare.count(rank) :]
        ]
    return missing
