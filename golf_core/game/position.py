"""One moment of a hole, and the moves that lead from it to the next."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NoReturn, Self

from .. import problems
from ..errors import GolfError, IllegalMoveError, ParseError, quote, wrong_type
from ..messages import Phrase
from .cards import Card, Rank
from .deal import Deal, as_deal
from .drawing import as_html, as_text
from .rules import COLUMNS, STANDARD, Rules, as_rules, hole_score

# A move is one character, so a line of play is a plain string such as "5d22".
DRAW = "d"
COLUMN_MOVES = tuple(str(column + 1) for column in range(COLUMNS))
MOVES_WANTED = 'moves as a string such as "3d2"'

Pile = tuple[Card, ...]


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class UnorderedStock(tuple[Card, ...]):
    """A stock whose order is not known. Its cards can be counted and listed, but have no places."""

    def __getitem__(self, place: object) -> NoReturn:
        raise GolfError(problems.STOCK_UNKNOWN)


@dataclass(frozen=True, slots=True)
class Position:
    """The rules, and where every card lies at one moment of play.

    Each column and the waste list their top card last. The stock lists its next card first. There
    may be fewer than seven columns, and the missing ones then count as empty.
    """

    rules: Rules
    columns: tuple[Pile, ...]
    waste: Pile
    stock: Pile

    def __post_init__(self) -> None:
        if not isinstance(self.rules, Rules):
            object.__setattr__(self, "rules", as_rules(self.rules))

    @classmethod
    def from_deal(cls, deal: Deal | int, rules: Rules | str = STANDARD) -> Self:
        deal = as_deal(deal)
        return cls(as_rules(rules), deal.columns, (deal.starter,), deal.stock)

    @property
    def top(self) -> Card:
        """The waste's top card, which the next card is played on."""
        return _top(self.waste)

    @property
    def cards_left(self) -> int:
        """The number of cards still in the columns."""
        return sum(map(len, self.columns))

    @property
    def plays(self) -> str:
        """The legal moves that play a card from a column, such as "25" for columns 2 and 5."""
        wanted = self.rules.ranks_after(self.top.rank)
        return "".join(
            column_move(index)
            for index, column in enumerate(self.columns)
            if column and column[-1].rank in wanted
        )

    @property
    def legal_moves(self) -> str:
        """The moves in `plays`, followed by the draw if it is legal. A finished hole has none."""
        is_refused = _why_not_draw(self.rules, self.columns, self.waste, self.stock)
        return self.plays if is_refused else self.plays + DRAW

    @property
    def status(self) -> Status:
        if not any(self.columns):
            return Status.WON
        return Status.PLAYING if self.stock or self.plays else Status.LOST

    @property
    def is_over(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def score(self) -> int:
        """The hole's score if it ended here. Lower is better."""
        return hole_score(self.cards_left, len(self.stock))

    def after(self, moves: str) -> "Position":
        """Return the position that one or more moves lead to."""
        if not hasattr(moves, "__iter__"):
            raise wrong_type(MOVES_WANTED, moves)
        # A position for every move would double the time that an import takes to check its games.
        rules, columns, waste, stock = self.rules, list(self.columns), self.waste, self.stock
        for move in moves:
            if move == DRAW:
                if reason := _why_not_draw(rules, columns, waste, stock):
                    raise IllegalMoveError(reason)
                waste, stock = (*waste, stock[0]), stock[1:]
            else:
                index = column_index(move)
                column = columns[index] if index < len(columns) else ()
                check_play(rules, index, column[-1].rank if column else None, _top(waste).rank)
                columns[index], waste = column[:-1], (*waste, column[-1])
        return Position(rules, tuple(columns), waste, stock)

    def __str__(self) -> str:
        return as_text(self.columns, self.top, len(self.stock), standing(self))

    def _repr_html_(self) -> str:
        return as_html(self.columns, self.top, len(self.stock), standing(self))


def _top(waste: Pile) -> Card:
    if not waste:
        raise GolfError(problems.NO_WASTE_CARD)
    if not isinstance(card := waste[-1], Card):
        raise wrong_type('a Card, such as parse_card("2S") gives', card)
    return card


def _why_not_draw(rules: Rules, columns: Sequence[Pile], waste: Pile, stock: Pile) -> Phrase | None:
    """Return the reason why a draw is illegal, or None if it is legal."""
    if not any(columns):
        return problems.ALREADY_WON
    if not stock:
        return problems.EMPTY_STOCK
    if rules.must_play and Position(rules, tuple(columns), waste, stock).plays:
        return problems.MUST_PLAY
    return None


def standing(position: Position) -> str:
    """Return how a game is going, or how it ended, in a few words."""
    if position.is_over:
        return f"{position.status.capitalize()}, with a score of {position.score}"
    return f"Cards left: {position.cards_left}"


def check_play(rules: Rules, index: int, offered: Rank | None, top: Rank) -> None:
    """Raise IllegalMoveError unless a column's exposed rank goes on the waste's top rank.

    `offered` is None if the column is empty.
    """
    if offered is None:
        raise IllegalMoveError(problems.EMPTY_COLUMN, column=index + 1)
    match rules.ranks_after(top):
        case wanted if offered in wanted:
            return
        case [low, high]:
            problem = problems.TWO_FIT_NOT_SAME if offered is top else problems.TWO_FIT
            raise IllegalMoveError(problem, low=low, high=high, top=top, offered=offered)
        case [low]:
            problem = problems.ONE_FITS_NOT_SAME if offered is top else problems.ONE_FITS
            raise IllegalMoveError(problem, low=low, top=top, offered=offered)
        case []:
            raise IllegalMoveError(problems.NOTHING_FITS, top=top, offered=offered)
    raise IllegalMoveError(problems.DOES_NOT_FIT, top=top, offered=offered)


def column_move(index: int) -> str:
    """Return the move that plays from the column at this index in `Position.columns`."""
    if index >= COLUMNS:
        raise GolfError(problems.TOO_MANY_COLUMNS, most=COLUMNS)
    return COLUMN_MOVES[index]


def column_index(move: str) -> int:
    """Return the index in `Position.columns` of the column that a move plays from."""
    if not isinstance(move, str):
        raise wrong_type(MOVES_WANTED, move)
    if move not in COLUMN_MOVES:
        raise ParseError(problems.NOT_A_MOVE, given=quote(move), columns=COLUMNS)
    return int(move) - 1


def ranks_to_come(position: Position) -> list[Rank]:
    """Return the rank of the waste's top card, and then that of each stock card as it is turned."""
    return [card.rank for card in (position.top, *position.stock[:])]  # A slice needs the order.


def first_move(run: str) -> str:
    """Return a run's first move. An empty run stands for a draw."""
    return run[:1] or DRAW


def cards_moved(position: Position, moves: str) -> tuple[Card, ...]:
    """Return the cards that these moves put on the waste, in order."""
    return position.after(moves).waste[len(position.waste) :]
