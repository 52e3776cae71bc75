"""The strip above the cards, which holds the card counter or an open stock."""

from golf_core.game import SUIT_SIGNS, Position, Rank, rank_index
from golf_core.messages import Phrase
from golf_core.search import Sight

from ..model import App
from ..text import show
from ..text.labels import CARD_COUNTER
from ..text.table import draw_chance
from ..widgets import Markup, join, tag

_OPEN_STOCK = Phrase("The stock, next card first")


def strip(app: App) -> tuple[str, Markup]:
    """Return the strip's name and its HTML, which is empty if there is nothing to show."""
    position = app.game.position
    if position.rules.open_stock:
        return _OPEN_STOCK(), _open_stock(position)
    course = app.course
    is_shown = app.settings.card_counter or (course and course.shows_counter)
    return CARD_COUNTER(), counter(position) if is_shown else Markup()


def counter(position: Position) -> Markup:
    """Return how many cards of each rank are in the stock, and the chance that a draw helps."""
    ranks = (
        tag("div", tag("dt", rank_index(rank)), tag("dd", left), class_=None if left else "gone")
        for rank, left in zip(Rank, Sight.from_position(position).unseen, strict=True)
    )
    return join(tag("dl", ranks, translate="no"), tag("p", draw_chance(position) or "\xa0"))


def _open_stock(position: Position) -> Markup:
    cards = (
        tag(
            "li",
            tag(
                "span",
                tag("b", rank_index(card.rank)),
                f"{SUIT_SIGNS[card.suit]}\ufe0e",
                role="img",
                aria_label=show(card),
            ),
            data_suit=card.suit,
        )
        for card in position.stock
    )
    return join(tag("ol", cards, translate="no"), tag("small", _OPEN_STOCK(), aria_hidden="true"))
