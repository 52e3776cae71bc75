"""Where each of the 52 cards lies, and how it is marked."""

from collections.abc import Iterable
from typing import NamedTuple

from golf_core.game import COLUMN_MOVES, DRAW, Card, Game, Position, cards_moved, column_index

from ..text import ordinal


def waste_shown(given_moves: int) -> int:
    """Return how many cards of the waste are in view. In a puzzle, only the top one matters."""
    return 1 if given_moves else 4


def columns_shown(game: Game, given_moves: int) -> dict[str, int]:
    """Return each column's height at the start, by its move. A puzzle's empty ones are left out."""
    heights = zip(COLUMN_MOVES, map(len, game.positions[given_moves].columns), strict=True)
    return {move: height for move, height in heights if height}


class CardView(NamedTuple):
    """How one card is shown. cards.css says what the numbers `i` and `j` mean in each place."""

    face: Card | None  # None in the stock: the page is never told a card before it is turned.
    place: str  # "column", "stock", "waste", "buried", or "arch" after a win.
    i: int
    j: int = 0
    covered: bool = False
    mark: str | None = None  # "playable" or "hint".
    order: str | None = None  # Its place in a hinted run of several cards, such as "2nd".


def card_views(
    game: Game, marked: str, mark_playable: bool, given_moves: int, fans_best_run: bool
) -> tuple[CardView, ...]:
    """Return a view of each card, with the cards of the moves in `marked` shown as a hint.

    They are in the order dealt, so that an index always stands for the same card.
    """
    position = game.position
    fanned = _winning_run(game, given_moves) if fans_best_run else ()
    placed = _placed(position, columns_shown(game, given_moves), fanned, waste_shown(given_moves))
    if mark_playable:
        _mark_playable(placed, position)
    _mark_moves(placed, position, marked)
    return tuple(placed[card] for card in game.deal.cards)


def _winning_run(game: Game, given_moves: int) -> tuple[Card, ...]:
    """Return the cards of a won game's longest run, after any moves that it began with."""
    if game.position.cards_left:
        return ()
    runs = game.moves[given_moves:].split(DRAW)
    longest = max(range(len(runs)), key=lambda place: (len(runs[place]), place))
    start = given_moves + sum(len(run) + 1 for run in runs[:longest])
    return cards_moved(game.positions[start], runs[longest])


def _placed(
    position: Position, columns: Iterable[str], fanned: tuple[Card, ...], waste_shown: int
) -> dict[Card, CardView]:
    placed = {
        card: CardView(card, "column", place, row, covered=row < len(cards) - 1)
        for place, cards in enumerate(position.columns[column_index(move)] for move in columns)
        for row, card in enumerate(cards)
    }
    for height, card in enumerate(reversed(position.stock)):
        placed[card] = CardView(None, "stock", height)
    waste = [card for card in position.waste if card not in fanned]
    for height, card in enumerate(waste):
        depth = len(waste) - 1 - height
        if depth < waste_shown:
            placed[card] = CardView(card, "waste", height, depth, covered=depth > 0)
        else:
            placed[card] = CardView(card, "buried", height, waste_shown - 1, covered=True)
    for place, card in enumerate(fanned):
        placed[card] = CardView(card, "arch", place, len(fanned))
    return placed


def _mark_playable(placed: dict[Card, CardView], position: Position) -> None:
    for move in position.plays:
        card = position.after(move).top
        placed[card] = placed[card]._replace(mark="playable")


def _mark_moves(placed: dict[Card, CardView], position: Position, moves: str) -> None:
    moved = cards_moved(position, moves)
    for order, card in enumerate(moved, 1):
        placed[card] = placed[card]._replace(
            mark="hint", order=ordinal(order) if len(moved) > 1 else None
        )
