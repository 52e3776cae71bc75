"""The card counter."""

from golf_core.advice.caddie import Sight
from golf_core.game.cards import Rank
from golf_core.game.position import Position

from ..text.table import draw_chance
from ..text.values import rank_index
from ..widgets.markup import Markup, join, tag


def counter(position: Position) -> Markup:
    """Return how many cards of each rank are in the stock, and the chance that a draw helps."""
    ranks = (
        tag("div", tag("dt", rank_index(rank)), tag("dd", left), class_=None if left else "gone")
        for rank, left in zip(Rank, Sight.from_position(position).unseen, strict=True)
    )
    return join(tag("dl", ranks, translate="no"), tag("p", draw_chance(position)))
