"""A card's face as SVG, 100 by 140, put together from the shapes in static/cards.svg."""

from golf_core.game import Card, Rank, rank_index

from .markup import Markup, tag

_LEFT, _MIDDLE, _RIGHT = 28, 50, 72
_TOP, _BOTTOM = 56, 121

# The heights of the pips at both sides, and of those in the middle. 0 is the top and 1 the bottom.
_PIPS: dict[Rank, tuple[list[float], list[float]]] = {
    Rank.TWO: ([], [0.08, 0.92]),
    Rank.THREE: ([], [0, 1 / 2, 1]),
    Rank.FOUR: ([0.08, 0.92], []),
    Rank.FIVE: ([0, 1], [1 / 2]),
    Rank.SIX: ([0, 1 / 2, 1], []),
    Rank.SEVEN: ([0, 1 / 2, 1], [1 / 4]),
    Rank.EIGHT: ([0, 1 / 2, 1], [1 / 4, 3 / 4]),
    Rank.NINE: ([0, 1 / 3, 2 / 3, 1], [1 / 2]),
    Rank.TEN: ([0, 1 / 3, 2 / 3, 1], [1 / 6, 5 / 6]),
}


def face(card: Card) -> Markup:
    # Two digits are narrowed to the width that a covered card leaves in view.
    squeeze = ' textLength="49" lengthAdjust="spacingAndGlyphs"' if card.rank is Rank.TEN else ""
    index = Markup(
        f'<g class="rank"><text x="6" y="43"{squeeze}>{rank_index(card.rank)}</text></g>'
        f'<g class="suit">{_pip(card, 76.5, 24.5, 1.7)}</g>'
    )
    picture = tag("g", _picture(card), class_="picture")
    return tag("svg", index, picture, class_="drawing", viewBox="0 0 100 140", data_suit=card.suit)


def _picture(card: Card) -> Markup:
    if card.rank >= Rank.JACK:
        return Markup(f'<g class="court"><use href="#court-{card.rank.letter}" x="50" y="51"/></g>')
    one_pip = _pip(card, _MIDDLE, 92, 2.9)
    if card.rank is Rank.ACE:
        return Markup(one_pip)
    size = 0.98 if card.rank >= Rank.NINE else 1.15
    sides, middle = _PIPS[card.rank]
    pips = "".join(
        _pip(card, x, _TOP + (_BOTTOM - _TOP) * height, size if height <= 0.5 else -size)
        for x, heights in ((_LEFT, sides), (_MIDDLE, middle), (_RIGHT, sides))
        for height in heights
    )
    return Markup(f'<g class="one-pip">{one_pip}</g><g class="pips">{pips}</g>')


def _pip(card: Card, x: float, y: float, size: float) -> str:
    """Return the SVG of one suit symbol. A negative size turns it upside down."""
    return f'<use href="#suit-{card.suit}" transform="translate({x} {y:.1f}) scale({size})"/>'
