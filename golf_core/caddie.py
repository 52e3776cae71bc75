"""Advice from what a player can see: the table, and which cards are left in the stock."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from .cards import Rank
from .position import COLUMN_MOVES, DRAW, Position
from .rules import Rules
from .steps import Steps, finish


@dataclass(frozen=True, slots=True)
class Sight:
    """What a player knows. `unseen` counts the stock's cards of each rank, Ace first."""

    rules: Rules
    columns: tuple[tuple[Rank, ...], ...]
    top: Rank
    unseen: tuple[int, ...]

    @classmethod
    def from_position(cls, position: Position) -> Self:
        columns = tuple(tuple(card.rank for card in column) for column in position.columns)
        stock = [card.rank for card in position.stock]
        return cls(position.rules, columns, position.top.rank, tuple(map(stock.count, Rank)))

    @property
    def outs(self) -> int:
        """How many of the stock's cards would give a play if turned next."""
        exposed = {column[-1] for column in self.columns if column}
        return sum(
            count
            for rank, count in zip(Rank, self.unseen, strict=True)
            if exposed.intersection(self.rules.ranks_after(rank))
        )


@dataclass(frozen=True, slots=True)
class Advice:
    """The cards to play before the next draw, and whether that leaves a play unmade."""

    run: str
    stops_short: bool


def advise(sight: Sight) -> Advice:
    return finish(advising(sight))


def advising(sight: Sight) -> Steps[Advice]:
    yield
    return Advice(max(_runs(sight.rules, sight.columns, sight.top), key=len), False)


def autoplaying(position: Position) -> Steps[str]:
    moves = ""
    while not position.is_over:
        run = (yield from advising(Sight.from_position(position))).run
        if not position.after(run).is_over:
            run += DRAW
        position = position.after(run)
        moves += run
    return moves


def _runs(rules: Rules, columns: tuple[tuple[Rank, ...], ...], top: Rank) -> Iterator[str]:
    yield ""
    for index, column in enumerate(columns):
        if column and column[-1] in rules.ranks_after(top):
            rest = (*columns[:index], column[:-1], *columns[index + 1 :])
            yield from (COLUMN_MOVES[index] + run for run in _runs(rules, rest, column[-1]))
