"""Draw the table for `golf play`, as well as the output can show it."""

import io
import os
import sys
from collections.abc import Iterator
from itertools import zip_longest

from ..game import DRAW, Card, Position, column_index
from ..game.drawing import RED_SUITS, card_index
from ..game.position import standing

# The codes of ECMA-48's colours. A card sets its ink and its paper, so it reads on any background.
_BLACK, _RED, _ON_WHITE, _ON_YELLOW, _BOLD = "30", "31", "107", "103", "1"
_CELL = 5  # The width of a card between its marks, as in "[10♥]".


def table_lines(position: Position) -> Iterator[str]:
    """Yield the table, and the moves that can be made.

    A pipe gets plain letters, which a program can read. A terminal gets suits, with brackets round
    the cards that can be played, and colour unless it is turned off.
    """
    if _shows_suits():
        yield from _with_suits(position, _shows_colour())
    else:
        yield str(position)
    if position.legal_moves:
        moves = (_describe(position, move) for move in position.legal_moves)
        yield f"You can play: {', '.join(moves)}"


def _shows_suits() -> bool:
    output = sys.stdout
    is_unicode = isinstance(output, io.TextIOWrapper) and output.encoding.lower().startswith("utf")
    return is_unicode and output.isatty()


def _shows_colour() -> bool:
    return not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def _describe(position: Position, move: str) -> str:
    if move == DRAW:
        return "d (draw)"
    card = position.after(move).top
    return f"{move} ({card_index(card) if _shows_suits() else card})"


def _with_suits(position: Position, has_colour: bool) -> Iterator[str]:
    playable = {position.columns[column_index(move)][-1] for move in position.plays}

    def cell(card: Card | None) -> str:
        return _card(card, card in playable, has_colour) if card else " " * _CELL

    yield " ".join(f"{number:^{_CELL}}" for number in range(1, len(position.columns) + 1)).rstrip()
    for row in zip_longest(*position.columns):
        yield " ".join(map(cell, row)).rstrip()
    yield f"       ┌{'─' * _CELL}┐"
    waste = _card(position.top, False, has_colour)
    yield f"Waste: │{waste}│  Stock: {len(position.stock)}  {standing(position)}"
    yield f"       └{'─' * _CELL}┘"


def _card(card: Card, is_playable: bool, has_colour: bool) -> str:
    face = f"[{card_index(card):>3}]" if is_playable else f" {card_index(card):>3} "
    if not has_colour:
        return face
    ink = _RED if card.suit in RED_SUITS else _BLACK
    paper = f"{_ON_YELLOW};{_BOLD}" if is_playable else _ON_WHITE
    return f"\x1b[{ink};{paper}m{face}\x1b[0m"
