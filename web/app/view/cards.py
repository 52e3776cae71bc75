"""Where each of the 52 cards lies, and how it is marked."""

from typing import NamedTuple

from golf_core.game.cards import Card
from golf_core.game.game import Game
from golf_core.game.position import Position, Status, cards_moved

WASTE_SHOWN = 4


class CardView(NamedTuple):
    """How one card is shown. cards.css says what the numbers `i` and `j` mean in each place."""

    face: Card | None  # None in the stock: the page is never told a card before it is turned.
    place: str  # "column", "stock", "waste", "buried", or "arch" after a win.
    i: int
    j: int = 0
    covered: bool = False
    mark: str | None = None  # "playable" or "hint".
    order: int | None = None  # The card's number in a hinted run of several cards.


def card_views(game: Game, marked: str, mark_playable: bool) -> tuple[CardView, ...]:
    """Return a view of each card, with the cards of the moves in `marked` shown as a hint.

    They are in the order dealt, so that an index always stands for the same card.
    """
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
