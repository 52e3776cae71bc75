"""A deal: where the 52 cards lie before the first move."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from .. import problems
from ..errors import ParseError, quote, wrong_type
from .cards import PACK, Card
from .rules import COLUMN_HEIGHT, COLUMNS

LAST_DEAL = 2**31 - 1

_IN_COLUMNS = COLUMNS * COLUMN_HEIGHT
_WHOLE_PACK = frozenset(PACK)


@dataclass(frozen=True, slots=True)
class Deal:
    """The 52 cards in the order in which they are dealt.

    The columns come first, row by row, then the first waste card, and then the stock.
    """

    cards: tuple[Card, ...]
    number: int | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        if not isinstance(self.cards, Sequence):
            raise wrong_type("52 cards (for a numbered deal, call Deal.from_number)", self.cards)
        if len(self.cards) != len(PACK) or set(self.cards) != _WHOLE_PACK:
            raise ParseError(problems.NOT_A_PACK)

    @classmethod
    def from_number(cls, number: int) -> Self:
        """Return the deal with this number, laid out as in KPat and PySolFC."""
        if type(number) is not int:
            raise wrong_type(f"a deal number as an int from 1 to {LAST_DEAL}", number)
        if not 1 <= number <= LAST_DEAL:
            raise ParseError(problems.BAD_DEAL, last=LAST_DEAL, given=quote(number))
        return cls(shuffled_pack(number), number)

    @classmethod
    def from_piles(
        cls, columns: Sequence[Sequence[Card]], starter: Card, stock: Sequence[Card]
    ) -> Self:
        """Return an unnumbered deal made of these piles.

        Each column lists its exposed card last, and the stock lists its next card first.
        """
        if [len(column) for column in columns] != [COLUMN_HEIGHT] * COLUMNS:
            raise ParseError(problems.BAD_COLUMNS)
        rows = zip(*columns, strict=True)
        return cls((*(card for row in rows for card in row), starter, *stock))

    @property
    def columns(self) -> tuple[tuple[Card, ...], ...]:
        return tuple(self.cards[column:_IN_COLUMNS:COLUMNS] for column in range(COLUMNS))

    @property
    def starter(self) -> Card:
        """The card that starts the waste."""
        return self.cards[_IN_COLUMNS]

    @property
    def stock(self) -> tuple[Card, ...]:
        return self.cards[_IN_COLUMNS + 1 :]


def as_deal(deal: Deal | int) -> Deal:
    """Return a `Deal`, given either a deal or its number."""
    if not isinstance(deal, Deal | int):
        raise wrong_type("a Deal, or a deal number as an int", deal)
    return deal if isinstance(deal, Deal) else Deal.from_number(deal)


def shuffled_pack(number: int) -> tuple[Card, ...]:
    """Return the cards of a numbered deal, in the order in which they are dealt."""
    pack = list(PACK)
    dealt = []
    state = number
    while pack:
        # This is Microsoft C's rand(), which other programs also use for their numbered deals.
        state = (214013 * state + 2531011) % 2**32
        index = (state >> 16) % 32768 % len(pack)
        dealt.append(pack[index])
        pack[index] = pack[-1]
        pack.pop()
    return tuple(dealt)
