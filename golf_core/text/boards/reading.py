"""Read a board as other programs write it, or as a person would type it."""

from itertools import chain, product, zip_longest
from typing import NamedTuple

from ... import problems
from ...errors import ParseError, wrong_type
from ...game import COLUMNS, PACK, STANDARD, Card, Deal, Position, Rank, Rules, Suit, rank_index
from ...game.position import UnorderedStock
from ...game.rules import as_rules
from .faults import Fault, first_fault
from .lines import Line, read_lines, tokens_in
from .piles import sort_into_piles
from .tokens import Token

MAX_BOARD_SIZE = 64 * 1024

# How many lines at each end may be a title or a remark, although they look like cards.
_MOST_DOUBTFUL_LINES = 2


class Reading(NamedTuple):
    """As much of a board as could be read. If `fault` is None, it is a deal or a table in play."""

    columns: list[list[Token]]
    waste: list[Token]
    stock: list[Token] | None  # None if it is not listed.
    by_rows: bool
    is_in_play: bool  # It has no stock, and is more than the start of a whole board.
    fault: Fault | None

    @property
    def tokens(self) -> list[Token]:
        """The tokens in the order in which their cards are dealt."""
        across = filter(None, chain(*zip_longest(*self.columns[:COLUMNS])))
        return [*across, *chain(*self.columns[COLUMNS:]), *self.waste, *(self.stock or ())]

    @property
    def has_suits(self) -> bool:
        return all(token.suit for token in self.tokens)

    @property
    def missing(self) -> list[tuple[Rank, Suit | None]]:
        """The cards that are not listed. Where a suit was left out, that of its rank is None."""
        tokens = [token for token in self.tokens if token.rank]
        unsuited = [token.rank for token in tokens if not token.suit]
        return [
            (rank, None if rank in unsuited or len(unsuited) == len(tokens) else suit)
            for rank, suits in _unused_suits(tokens).items()
            for suit in suits[unsuited.count(rank) :]
        ]

    def cards(self) -> dict[Token, Card]:
        """Return each token's card, in the order dealt, or raise the fault if there is one.

        A rank alone gets the first suit that is left, so rows and columns make the same deal.
        """
        if self.fault:
            missing = [rank_index(rank) + (suit or "") for rank, suit in self.missing]
            # A table in play lacks its whole stock, and a list of most of the pack would not help.
            is_useful = self.stock is not None and len(missing) <= len(PACK) // 2
            raise self.fault.error(" ".join(missing) if is_useful else "")
        spare = _unused_suits(tokens := self.tokens)
        return {t: Card(t.rank, t.suit or spare[t.rank].pop(0)) for t in tokens if t.rank}

    def position(self, rules: Rules | str) -> Position:
        """Return the table, or raise the fault. A stock that is not listed has no order."""
        cards = self.cards()
        stock, waste, *columns = (
            tuple(cards[token] for token in pile)
            for pile in (self.stock or (), self.waste, *self.columns)
        )
        if self.stock is None:
            stock = tuple(sorted(set(PACK).difference(cards.values())))
            stock = UnorderedStock(stock) if len(stock) > 1 else stock
        return Position(as_rules(rules), tuple(columns), waste, stock)


def parse_board(text: str) -> Deal:
    """Return the deal on a board, as other programs write it or as a person would type it."""
    board = read_board(text)
    cards = board.cards()
    if board.stock is None:
        raise ParseError(problems.STOCK_UNKNOWN)
    return Deal(tuple(cards.values()))


def parse_table(text: str, rules: Rules | str = STANDARD) -> Position:
    """Return the position of a table in play, or that of a whole board before its first move."""
    return read_board(text).position(rules)


def read_board(text: str) -> Reading:
    """Read as much of a board as possible. A fault in it is returned in the result, not raised."""
    if not isinstance(text, str):
        raise wrong_type("a board's text as a string", text)
    if len(text) > MAX_BOARD_SIZE:
        raise ParseError(problems.BOARD_TOO_LARGE, kilobytes=MAX_BOARD_SIZE // 1024)
    lines = read_lines(text)
    whole = _read(lines)
    if whole.fault and len(lines) + len(whole.tokens) < 4 * len(PACK):
        # Even a title such as "7" reads as a card, so see whether the board is valid without it.
        for first, last in product(range(_MOST_DOUBTFUL_LINES + 1), repeat=2):
            end = max(first, len(lines) - last)
            outside = lines[:first] + lines[end:]
            if outside and all(_may_be_remark(line, whole) for line in outside):
                inner = _read(lines[first:end])
                if not inner.fault and inner.is_in_play == (whole.stock is None):
                    return inner
    return whole


def _read(lines: list[Line]) -> Reading:
    piles = sort_into_piles(list(chain(*lines)))
    waste, stock = tokens_in(piles.wastes), tokens_in(piles.stocks) if piles.stocks else None
    has_columns = len(piles.tableau) == COLUMNS and max(map(len, piles.columns)) < COLUMNS
    is_in_play = stock is None and (len(waste) > 1 or has_columns)
    return Reading(piles.columns, waste, stock, piles.by_rows, is_in_play, first_fault(piles))


def _may_be_remark(line: Line, board: Reading) -> bool:
    """Return whether a line has too few cards to be a pile that the writer meant."""
    tokens = tokens_in(line)
    cards = [token for token in tokens if token.rank]
    if board.stock is None:  # In play, a column may have one card or none.
        return 0 < len(tokens) >= 2 * len(cards)
    has_suits = sum(bool(token.suit) for token in board.tokens) >= len(PACK)
    return len(cards) < len(tokens) or sum(bool(each.suit) == has_suits for each in cards) <= 1


def _unused_suits(tokens: list[Token]) -> dict[Rank, list[Suit]]:
    """Return, for each rank, the suits that none of the tokens has with that rank."""
    named = {(token.rank, token.suit) for token in tokens}
    return {rank: [suit for suit in Suit if (rank, suit) not in named] for rank in Rank}
