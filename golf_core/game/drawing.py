"""Draw a position as text for a terminal, or as HTML for a notebook. The stock stays hidden."""

from collections.abc import Sequence
from itertools import zip_longest

from .cards import Card, Suit, rank_index
from .rules import Rules

SUIT_SIGNS = dict(zip(Suit, "♣♦♥♠", strict=True))
RED_SUITS = Suit.DIAMONDS, Suit.HEARTS

_TABLE_STYLE = (
    "display:inline-block;padding:10px;border-radius:8px;background:#14523f;color:#f8f4e6;"
    "font:14px sans-serif"
)
_ROW_STYLE = "display:flex;gap:6px;margin:4px 0;align-items:flex-start"
_CARD_STYLE = (
    "box-sizing:border-box;width:44px;margin-top:-1px;padding:2px;border:1px solid #888;"
    "border-radius:5px;font:bold 16px serif;text-align:center"
)


def title(number: int | None, rules: Rules) -> str:
    """Return a heading such as "Deal 7 (standard)". A deal with no number is called a board."""
    return f"Deal {number} ({rules})" if number else f"Board ({rules})"


def card_index(card: Card) -> str:
    """Return what a card shows in its corner, such as "10♥"."""
    return rank_index(card.rank) + SUIT_SIGNS[card.suit]


def as_text(columns: Sequence[Sequence[Card]], top: Card, stock: int, standing: str) -> str:
    """Return the position as lines of text.

    `stock` is the number of cards in the stock, and `standing` says how the hole is going.
    """
    heading = [f"{number:>2}" for number in range(1, len(columns) + 1)]
    rows = (heading, *zip_longest(*columns, fillvalue="  "))
    lines = (" ".join(map(str, row)).rstrip() for row in rows)
    return "\n".join([*lines, f"Waste: {top}  Stock: {stock}  {standing}"])


def as_html(columns: Sequence[Sequence[Card]], top: Card, stock: int, standing: str) -> str:
    """Return the same picture as `as_text`, in HTML.

    The styles are inline, because a notebook gives a cell's result no stylesheet.
    """
    piles = "".join(
        f'<div style="width:44px;text-align:center">{number}'
        f"{''.join(_card_html(card, card == cards[-1]) for card in cards)}</div>"
        for number, cards in enumerate(columns, 1)
    )
    back = f'<div title="Stock" style="{_CARD_STYLE};height:60px;background:#1f3c63">{stock}</div>'
    return (
        f'<div style="{_TABLE_STYLE}"><div style="{_ROW_STYLE}">{piles}</div>'
        f'<div style="{_ROW_STYLE};margin-top:12px">{_card_html(top, True)}{back}</div>'
        f"{standing}</div>"
    )


def _card_html(card: Card, is_exposed: bool) -> str:
    ink = "#bd1f33" if card.suit in RED_SUITS else "#1d2130"
    style = f"{_CARD_STYLE};height:{60 if is_exposed else 26}px;background:#fffdf7;color:{ink}"
    return f'<div title="{card.name}" style="{style}">{card_index(card)}</div>'
