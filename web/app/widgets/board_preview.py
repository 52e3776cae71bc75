"""Draw the cards that have been read so far from a typed board, or from a table in play."""

from collections.abc import Sequence

from golf_core.game import COLUMN_HEIGHT, COLUMNS, PACK, STOCK_SIZE, Card, Rank, Suit, rank_index
from golf_core.messages import Phrase
from golf_core.text import Reading, Token, read_board

from ..text import sentence, show
from ..text.labels import STOCK, WASTE
from .markup import Content, Markup, join, tag

_COLUMN = Phrase("Column {number}")
_MISSING = Phrase("Missing")
_NOT_A_CARD = Phrase("Not a card")
# Translators: Read aloud for a card that may be mistyped.
_TO_CHECK = Phrase("{card}, to check")
_WHOLE_IN_COLUMNS = Phrase("All 52 cards are here, read as a column a line.")
_WHOLE_IN_ROWS = Phrase("All 52 cards are here, read as a row a line.")
_WHOLE_TABLE = Phrase(
    "This is a game in play, with {count} card left in the stock.",
    "This is a game in play, with {count} cards left in the stock.",
)
_TOO_LONG_TO_SHOW = Phrase("This text is too long to show as cards. Play and Solve will check it.")

# The text is parsed again at each key press, so a longer one than this gets no preview. A board
# with its cards named in full takes a quarter of this.
LONGEST_SHOWN = 4096
_SURPLUS_SHOWN = 5  # How many extra cards to show in a pile that has too many.


def read_draft(text: str) -> Reading | None:
    """Return what has been typed so far, or None if it is too long to read at each key press."""
    return read_board(text) if len(text) <= LONGEST_SHOWN else None


def preview(text: str, reading: Reading | None) -> Markup:
    """Return the cards in a text, under a line that says whether anything is wrong."""
    if reading is None or not text.strip():
        return tag("p", "" if reading else _TOO_LONG_TO_SHOW(), id="board-verdict")
    if fault := reading.fault:
        said = sentence(fault.error())
    elif reading.is_in_play:
        said = _WHOLE_TABLE(len(reading.missing))
    else:
        said = (_WHOLE_IN_ROWS if reading.by_rows else _WHOLE_IN_COLUMNS)()
    verdict = tag("p", said, id="board-verdict")
    is_problem = "" if fault and not fault.is_shortage else None
    return tag("div", verdict, _piles(reading), class_="board", data_problem=is_problem)


def _piles(reading: Reading) -> Markup:
    """Return the piles that have been read, and any cards that are missing from a board."""
    marked = set(reading.fault.tokens if reading.fault else ())

    def pile(cards: Sequence[Token], size: int) -> Content:
        shown = cards[: size + _SURPLUS_SHOWN]
        return (
            (_card(token.rank, token.suit, token in marked) for token in shown),
            [tag("span", class_="slot")] * (size - len(shown)),
        )

    columns = (
        _group(_COLUMN(number=number), pile(column, COLUMN_HEIGHT), "in-column", number)
        for number, column in enumerate(reading.columns[: COLUMNS + 1], 1)
    )
    tableau = tag("div", columns, class_="columns")
    if reading.is_in_play:
        waste = pile(reading.waste, min(len(reading.waste) or 1, len(PACK)))
        return join(tableau, _group(WASTE(), waste, "in-row"))
    waste = _group(WASTE(), pile(reading.waste, 1), "in-waste")
    stock = _group(STOCK(), pile(reading.stock or (), STOCK_SIZE), "in-row")
    missing = [_card(*card) for card in reading.missing]
    rest = _group(_MISSING(), missing, "missing") if 0 < len(missing) < len(PACK) else None
    return join(tableau, tag("div", waste, stock, class_="hand"), rest)


def _group(name: str, cards: Content, kind: str, number: int = 0) -> Markup:
    small = tag("small", number or name, aria_hidden="true")
    return tag("div", small, cards, class_=kind, role="group", aria_label=name)


def _card(rank: Rank | None, suit: Suit | None, is_marked: bool = False) -> Markup:
    name = _NOT_A_CARD() if rank is None else show(Card(rank, suit) if suit else rank)
    label = _TO_CHECK(card=name) if is_marked else name
    pip = suit and tag("svg", tag("use", href=f"#suit-{suit}"), viewBox="-11 -11 22 22")
    return tag(
        "span",
        tag("span", rank_index(rank) if rank else "?", translate="no"),
        pip,
        class_="chip",
        role="img",
        aria_label=label,
        data_suit=suit,
        data_marked="" if is_marked else None,
    )
