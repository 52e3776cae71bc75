"""The app as a plain description of the page."""

from typing import NamedTuple

from golf_core.game.cards import Card
from golf_core.game.position import COLUMN_MOVES, DRAW, Position, Status
from golf_core.session.settings import Settings

from ..model.app import App
from ..model.findings import can_review
from ..model.screen import Dialog
from ..text import words
from . import felt
from .markup import Markup
from .talk import talk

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


class View(NamedTuple):
    status: str
    deal: str
    moves: str
    title: str
    subtitle: str
    cards: tuple[CardView, ...]  # In the order dealt, so that a slot is always the same card.
    exposed: dict[str, int]  # The slot of the card that each move would take.
    pile_names: dict[str, str]  # By move.
    waste_name: str
    cards_left: int
    stock_left: int
    run: int
    par: str
    can_undo: bool
    can_redo: bool
    can_review: bool
    in_round: bool
    talk_words: Markup
    talk_actions: Markup
    counter: Markup
    settings: Settings
    dialog: Dialog | None


def view(app: App) -> View:
    session, screen = app.session, app.screen
    hole, game, position = session.hole, session.game, session.game.position
    settings = session.settings
    title = words.hole_name(hole)
    if (card := session.scorecard) and card.played:
        title += f" ({words.to_par(card.to_par(settings.traditional_par))})"
    slots = {card: slot for slot, card in enumerate(game.deal.cards)}
    placed = _placed(position)
    if settings.mark_playable:
        _mark_playable(placed, position)
    _mark_moves(placed, position, screen.line.moves[0] if screen.line else screen.marked)
    columns = dict(zip(COLUMN_MOVES, position.columns, strict=True))
    piles = columns | {DRAW: position.stock[::-1]}
    said = talk(app)
    return View(
        status=position.status,
        deal=str(game.deal.number or "board"),
        moves=game.moves,
        title=title,
        subtitle=words.hole_details(hole),
        cards=tuple(placed[card] for card in game.deal.cards),
        exposed={move: slots[cards[-1]] for move, cards in piles.items() if cards},
        pile_names={
            **{move: words.column(position, index) for index, move in enumerate(columns)},
            DRAW: words.stock(position),
        },
        waste_name=words.waste(position, WASTE_SHOWN),
        cards_left=position.cards_left,
        stock_left=len(position.stock),
        run=game.run,
        par="–" if app.par is None else words.number(app.par),
        can_undo=game.can_undo,
        can_redo=game.can_redo,
        can_review=can_review(hole),
        in_round=hole.round is not None,
        talk_words=felt.talk_words(said),
        talk_actions=felt.talk_actions(said),
        counter=felt.counter(position) if settings.card_counter else Markup(),
        settings=app.settings,
        dialog=screen.dialog,
    )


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
        card = words.played_card(position, move)
        placed[card] = placed[card]._replace(mark="playable")


def _mark_moves(placed: dict[Card, CardView], position: Position, moves: str) -> None:
    moved = position.after(moves).waste[len(position.waste) :]
    for order, card in enumerate(moved, 1):
        placed[card] = placed[card]._replace(mark="hint", order=order if len(moved) > 1 else None)
