"""Split one line of a board into labels and cards."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from ... import problems
from ...errors import ParseError, quote, wrong_type
from ...game.cards import Card, Rank, Suit
from ..characters import fold, visible


class LabelKind(Enum):
    """What a label says about the cards that follow it."""

    STOCK = auto()
    WASTE = auto()
    TABLEAU = auto()
    COLUMN = auto()
    ROW = auto()
    NUMBER = auto()  # A number alone, which may be that of a column or of a row.


class Label(NamedTuple):
    kind: LabelKind
    number: int | None = None


class Token(NamedTuple):
    """A piece of text where a card is expected. If `rank` is None, it is not a card."""

    typed: str
    line: int
    offset: int
    rank: Rank | None = None
    suit: Suit | None = None

    @property
    def digit(self) -> int | None:
        """The token's value if it is a single digit, which may be a column number, or None."""
        return int(self.typed) if len(self.typed) == 1 and self.typed.isdecimal() else None


_RANKS = {
    **{name: rank for rank in Rank for name in (rank.letter, rank.name, str(rank.value))},
    "DEUCE": Rank.TWO,
    "KNAVE": Rank.JACK,
}
_SUITS = {name: suit for suit in Suit for name in (suit.value, suit.name, suit.name[:-1])}
# Unicode's playing cards have a Knight between the Jack and the Queen.
_CARD_CHARACTERS = {
    chr(first + rank + (rank > Rank.JACK)): (rank, suit)
    for suit, first in zip(Suit, (0x1F0D0, 0x1F0C0, 0x1F0B0, 0x1F0A0), strict=True)
    for rank in Rank
}

_LONGEST_CARD = 64  # Characters, which leaves room for spaces around "Queen of Diamonds".

RANK = "(?:10|[2-9TJQKA])"
# Ways to write cards with no spaces between them: a pattern for one card, and the fewest cards
# needed. Fewer than five ranks without suits are more likely a typing mistake or a number.
_JOINED_CARDS = (
    (f"{RANK}[CDHS]", 2),
    (f"[CDHS]{RANK}", 2),
    (RANK, 5),
    (f"[{''.join(_CARD_CHARACTERS)}]", 2),
)

# The characters that separate tokens. The last, U+FFFD, is what a Windows code page's dashes,
# quotation marks and non-breaking spaces are decoded as.
_SEPARATORS = (
    r"\s,;:.|/\\\"'`<>\[\](){}*+=~_\-\u2010-\u2015\u2018-\u2023−·«»→、。،\u2500-\u25ff\ufffd"
)
# The remarks that may follow a label. Others are not ignored, because they might mean that the pile
# is listed in the opposite order.
_REMARK = r"\s*\((?:\d\d? CARDS?|16|\d(?=\):)|NEXT CARD FIRST|EXPOSED CARD LAST)\)"
_LABEL_NUMBER = r"\.?\s*(?:\d\d\b|\d)"
_LABELS = {
    LabelKind.STOCK: r"(?:TALON|STOCK|DECK|DRAW)(?: ?PILE)?(?![^\W_])",
    LabelKind.WASTE: r"(?:FOUNDATIONS?|WASTE|DISCARDS?|STARTER)(?: ?PILE| CARD)?(?![^\W_])",
    LabelKind.COLUMN: rf"(?:COLUMN|COL|PILE|STACK){_LABEL_NUMBER}|^C\d(?=:)",
    LabelKind.ROW: rf"ROW{_LABEL_NUMBER}|^R\d(?=:)",
    LabelKind.TABLEAU: r"(?:TABLEAU|TABLE|LAYOUT|COLUMNS?|COLS|PILES|ROWS?)(?![^\W_])",
    LabelKind.NUMBER: rf"^[{_SEPARATORS}]*+\d(?=\s*+[:.)])",
}
_ANY_LABEL = "|".join(f"(?P<{kind.name}>{pattern})" for kind, pattern in _LABELS.items())
_UNDECODED_WORD = r"(?<!\S)\ufffd{2,}(?!\S)"  # As in a Russian title in a Windows code page.
_PIECE = f"(?:{_ANY_LABEL})(?:{_REMARK})?|N/A|{_UNDECODED_WORD}|[^{_SEPARATORS}]+"


def parse_card(text: str) -> Card:
    """Return the one card that a text names, such as "TH", "10♥" or "ten of hearts"."""
    if not isinstance(text, str):
        raise wrong_type('a card as a string such as "TH"', text)
    match read_tokens(visible(text), line=1) if len(text) <= _LONGEST_CARD else None:
        case [Token(rank=Rank() as rank, suit=Suit() as suit)]:
            return Card(rank, suit)
    raise ParseError(problems.NOT_A_CARD, given=quote(text))


def read_tokens(text: str, line: int) -> list[Label | Token]:
    """Return the labels and tokens in one line of text. `line` is its line number."""
    found: list[Label | Token] = []
    for piece in re.finditer(_PIECE, fold(text)):
        if name := piece.lastgroup:
            digits = "".join(filter(str.isdecimal, piece[name]))
            found.append(Label(LabelKind[name], int(digits) if digits else None))
            continue
        offset = piece.start()
        for spelling in _split_joined_cards(piece[0]):
            typed = text[offset : offset + len(spelling)]
            found.append(Token(typed, line, offset, *_rank_and_suit(spelling)))
            offset += len(spelling)
    return list(_with_suits_joined(_with_of_joined(found)))


def _split_joined_cards(spelling: str) -> list[str]:
    """Split a word such as "AS2H3D" into its cards. Any other word is returned as one item."""
    if len(spelling) > 3:
        for card, fewest in _JOINED_CARDS:
            cards = re.findall(card, spelling)
            if len(cards) >= fewest and "".join(cards) == spelling:
                return cards
    return [spelling]


def _rank_and_suit(spelling: str) -> tuple[Rank | None, Suit | None]:
    """Return the rank and the suit that a word names, with None for any that it does not."""
    if spelling[-1] in _SUITS and spelling[:-1] in _RANKS:
        return _RANKS[spelling[:-1]], _SUITS[spelling[-1]]
    if spelling[0] in _SUITS and spelling[1:] in _RANKS:
        return _RANKS[spelling[1:]], _SUITS[spelling[0]]
    return _CARD_CHARACTERS.get(spelling) or (_RANKS.get(spelling), _SUITS.get(spelling))


def _with_of_joined(found: list[Label | Token]) -> list[Label | Token]:
    """Join the "of" in a name such as "Ace of Spades" to the rank's token."""
    kept: list[Label | Token] = []
    for each, after in zip(found, [*found[1:], None], strict=False):
        is_of = isinstance(each, Token) and fold(each.typed) == "OF" and _is_bare_suit(after)
        if is_of and kept and isinstance(rank := kept[-1], Token) and _is_bare_rank(rank):
            kept[-1] = rank._replace(typed=f"{rank.typed} of")
        else:
            kept.append(each)
    return kept


def _with_suits_joined(found: list[Label | Token]) -> Iterator[Label | Token]:
    """Join each suit that was typed as a separate word to the rank beside it.

    The whole line is read one way, with suits either after or before their ranks, whichever makes
    more pairs.
    """
    suits = {place: each for place, each in enumerate(found) if _is_bare_suit(each)}
    ranks = {place for place, each in enumerate(found) if _is_bare_rank(each)}
    before, after = (sum(place + side in ranks for place in suits) for side in (-1, 1))
    side = -1 if before >= after else 1
    for place, each in enumerate(found):
        suit = suits.get(place - side)
        if place in ranks and isinstance(each, Token) and isinstance(suit, Token):
            typed = " ".join((suit.typed, each.typed)[::side])
            yield each._replace(typed=typed, suit=suit.suit)
        elif place not in suits or place + side not in ranks:
            yield each


def _is_bare_rank(each: Label | Token | None) -> bool:
    return isinstance(each, Token) and each.rank is not None and each.suit is None


def _is_bare_suit(each: Label | Token | None) -> bool:
    return isinstance(each, Token) and each.rank is None and each.suit is not None
