"""Read a board as other programs write it, or as a person would type it."""

from typing import NamedTuple

from ... import problems
from ...errors import ParseError, wrong_type
from ...game.cards import PACK, Card, Rank, Suit, rank_index
from ...game.deal import Deal
from .faults import Fault, first_fault
from .lines import read_groups
from .piles import sort_into_piles
from .tokens import Token

MAX_BOARD_SIZE = 64 * 1024


class Missing(NamedTuple):
    """A card that the board does not have."""

    rank: Rank
    suit: Suit | None  # None if it is unknown, because cards were typed without their suits.

    def __str__(self) -> str:
        return rank_index(self.rank) + (self.suit or "")


class Reading(NamedTuple):
    """As much of a board as could be read. If `fault` is None, it is a whole deal."""

    columns: list[list[Token]]
    waste: list[Token]
    stock: list[Token]
    by_rows: bool
    missing: list[Missing]
    fault: Fault | None


def read_board(text: str) -> Reading:
    """Read as much of a board as possible. A fault is returned in the result, not raised."""
    piles = sort_into_piles(read_groups(text))
    waste = [token for group in piles.wastes for token in group.tokens]
    stock = [token for group in piles.stocks for token in group.tokens]
    missing = _find_missing(piles.tokens)
    return Reading(piles.columns, waste, stock, piles.by_rows, missing, first_fault(piles))


def check_size(text: str) -> None:
    """Raise an error unless this is a text that is short enough to be read."""
    if not isinstance(text, str):
        raise wrong_type("a board's text as a string", text)
    if len(text) > MAX_BOARD_SIZE:
        raise ParseError(problems.BOARD_TOO_LARGE, kilobytes=MAX_BOARD_SIZE // 1024)


def parse_board(text: str) -> Deal:
    """Return the deal on a board, as other programs write it or as a person would type it."""
    check_size(text)
    board = read_board(text)
    if board.fault:
        # List the missing cards, unless they are most of the pack: so long a list would not help.
        is_useful = len(board.missing) <= len(PACK) // 2
        raise board.fault.error(" ".join(map(str, board.missing)) if is_useful else "")
    rows = zip(*board.columns, strict=True)
    return Deal(with_suits([*(token for row in rows for token in row), *board.waste, *board.stock]))


def with_suits(dealt: list[Token]) -> tuple[Card, ...]:
    """Return the tokens as cards, giving an unused suit to each that was typed without one.

    Suits are given out in the order dealt, so that the same layout makes the same deal whether it
    was typed in rows or in columns.
    """
    spare = _unused_suits(dealt)
    return tuple(
        Card(token.rank, token.suit or spare[token.rank].pop(0)) for token in dealt if token.rank
    )


def _unused_suits(tokens: list[Token]) -> dict[Rank, list[Suit]]:
    """Return, for each rank, the suits that none of the tokens has with that rank."""
    named = {(token.rank, token.suit) for token in tokens}
    return {rank: [suit for suit in Suit if (rank, suit) not in named] for rank in Rank}


def _find_missing(tokens: list[Token]) -> list[Missing]:
    """Return the cards of the pack that are not among the tokens."""
    ranks_without_suit = [token.rank for token in tokens if token.rank and not token.suit]
    has_suits = any(token.rank and token.suit for token in tokens)
    missing: list[Missing] = []
    for rank, suits in _unused_suits(tokens).items():
        missing += [
            Missing(rank, suit if has_suits and rank not in ranks_without_suit else None)
            for suit in suits[ranks_without_suit.count(rank) :]
        ]
    return missing
