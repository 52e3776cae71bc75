"""Where each of the 52 cards lies, and how it is marked."""

from typing import NamedTuple

from golf_core.game.cards import Card
from golf_core.game.game import Game
from golf_core.game.position import Position, Status, cards_moved

WASTE_SHOWN = 4


class CardView(NamedTuple):
    """`cards.css` says what `i` and `j` mean in each place."""

    face: Card | None  # None in the stock: the page is never told a card before it is turned.
    place: str
    i: int
    j: int = 0
    covered: bool = False
    mark: str | None = None
    order: int | None = None


def card_views(game: Game, marked: str, mark_playable: bool) -> tuple[CardView, ...]:
    """In the order dealt, so that a slot is always the same card. `marked` is advice's moves."""
    position = game.position
    placed = _placed(position)
    if mark_playable:
        _mark_playable(placed, position)
    _mark_moves(placed, position, marked)
    return tuple(placed[card] for card in game.deal.cards)


def _placed(position: Position) -> dict[Card, CardView]:
    placed = {
        card: CardView(card, "column", column, row, covered=row < len(cards) - 1)
        for column, cards in enumerate(position.columns)
        for row, card in enumerate(cards)
    }
    for height, card in enumerate(reversed(position.stock)):
        placed[card] = CardView(None, "stock", height)
    buried = len(position.waste) - WASTE_SHOWN
    won = position.status is Status.WON
    for height, card in enumerate(position.waste):
        depth = len(position.waste) - 1 - height
        if depth < WASTE_SHOWN:
            placed[card] = CardView(card, "waste", height, depth, covered=depth > 0)
        elif won:
            placed[card] = CardView(card, "arch", height, buried)
        else:
            placed[card] = CardView(card, "buried", height, WASTE_SHOWN - 1, covered=True)
    return placed


def _mark_playable(placed: dict[Card, CardView], position: Position) -> None:
    for move in position.plays:
        card = position.after(move).top
        placed[card] = placed[card]._replace(mark="playable")


def _mark_moves(placed: dict[Card, CardView], position: Position, moves: str) -> None:
    moved = cards_moved(position, moves)
    for order, card in enumerate(moved, 1):
        placed[card] = placed[card]._replace(mark="hint", order=order if len(moved) > 1 else None)
