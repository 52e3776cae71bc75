"""`golf puzzle`, which prints numbered puzzles and an answer to each."""

from argparse import Namespace
from collections.abc import Iterator
from itertools import chain

from ..deals.puzzles import parse_puzzle_number, puzzle_setup
from ..game.position import COLUMN_MOVES, Position
from ..search.solver import solve
from .json_lines import json_line
from .sources import parse_range


def puzzle_lines(options: Namespace) -> Iterator[str]:
    ranges = [parse_range(word, parse_puzzle_number) for word in options.deals]
    for index, number in enumerate(chain(*ranges)):
        setup = puzzle_setup(number)
        position = setup.game().position
        answer = solve(position).moves
        if options.json:
            yield json_line(
                setup.deal,
                position.rules,
                puzzle=number,
                setup=setup.moves,
                top=str(position.top),
                columns=[list(map(str, column)) for column in position.columns],
                moves=answer,
            )
        else:
            yield from [""] if index else []
            yield from _as_text(number, position, answer)


def _as_text(number: int, position: Position, answer: str) -> Iterator[str]:
    yield f"Puzzle {number}: clear {position.cards_left} cards, starting on {position.top}"
    for move, column in zip(COLUMN_MOVES, position.columns, strict=True):
        if column:
            yield f"{move}: {' '.join(map(str, column))}"
    yield f"Moves: {answer}"
