"""The strip above the cards, which holds the card counter or an open stock."""

from golf_core.game import SUIT_SIGNS, Card, Position, Rank, rank_index
from golf_core.messages import Phrase
from golf_core.search import Sight

from ..model import App
from ..text import show
from ..text.labels import CARD_COUNTER
from ..text.table import draw_chance
from ..widgets import Markup, join, tag
from .picture import Fields

_OPEN_STOCK = Phrase("The stock, next card first")


def strip(app: App) -> Fields:
    position, name, markup = app.game.position, CARD_COUNTER(), Markup()
    if position.rules.open_stock and not position.is_over:
        name, markup = _OPEN_STOCK(), _open_stock(position)
    elif app.settings.card_counter or (app.course and app.course.shows_counter):
        markup = counter(position)
    return {"#counter hidden": not markup, "#counter aria-label": name, "#counter markup": markup}


def counter(position: Position) -> Markup:
    """Return how many cards of each rank are in the stock, and the chance that a draw helps."""
    ranks = (
        tag("div", tag("dt", rank_index(rank)), tag("dd", left), class_=None if left else "gone")
        for rank, left in zip(Rank, Sight.from_position(position).unseen, strict=True)
    )
    return join(tag("dl", ranks, translate="no"), tag("p", draw_chance(position) or "\xa0"))


def _open_stock(position: Position) -> Markup:
    def item(card: Card) -> Markup:
        index = tag("b", rank_index(card.rank)), f"{SUIT_SIGNS[card.suit]}\ufe0e"
        return tag("li", tag("span", index, role="img", aria_label=show(card)), data_suit=card.suit)

    cards = map(item, position.stock)
    caption = _OPEN_STOCK() if position.stock else draw_chance(position)
    return join(tag("ol", cards, translate="no"), tag("small", caption, aria_hidden="true"))
