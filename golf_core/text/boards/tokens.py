"""One line of a board as labels and cards."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from ...game.cards import Rank, Suit
from ..characters import fold


class LabelKind(Enum):
    """What a label says of the cards after it."""

    STOCK = auto()
    WASTE = auto()
    TABLEAU = auto()
    COLUMN = auto()
    ROW = auto()
    NUMBER = auto()  # Of a column or of a row.


class Label(NamedTuple):
    kind: LabelKind
    number: int | None = None


class Token(NamedTuple):
    """What stands in the place of one card. With no rank, it is not a card."""

    typed: str
    line: int
    offset: int
    rank: Rank | None = None
    suit: Suit | None = None

    @property
    def digit(self) -> int | None:
        """A lone digit may be a column's number and not a rank."""
        return int(self.typed) if len(self.typed) == 1 and self.typed.isdecimal() else None


_RANKS = {
    **{name: rank for rank in Rank for name in (rank.letter, rank.name, str(rank.value))},
    "DEUCE": Rank.TWO,
    "KNAVE": Rank.JACK,
}
_SUITS = {name: suit for suit in Suit for name in (suit.value, suit.name, suit.name[:-1])}
# Unicode's playing cards have a Knight between the Jack and the Queen.
_PICTURES = {
    chr(first + rank + (rank > Rank.JACK)): (rank, suit)
    for suit, first in zip(Suit, (0x1F0D0, 0x1F0C0, 0x1F0B0, 0x1F0A0), strict=True)
    for rank in Rank
}

_RANK = "(?:10|[2-9TJQKA])"
# Cards with no spaces between them. Fewer than five ranks are more likely a slip or a number.
_RUNS = ((f"{_RANK}[CDHS]", 2), (f"[CDHS]{_RANK}", 2), (_RANK, 5), (f"[{''.join(_PICTURES)}]", 2))

# The last, U+FFFD, is what a Windows code page's dashes, quotation marks and hard spaces become.
_GAPS = r"\s,;:.|/\\\"'`<>\[\](){}*+=~_\-\u2010-\u2015\u2018-\u2023−·«»→、。،\u2500-\u25ff\ufffd"
# Any other remark might turn a pile round, so it is not passed over.
_REMARK = r"\s*\((?:\d\d? CARDS?|16|\d(?=\):)|NEXT CARD FIRST|EXPOSED CARD LAST)\)"
_LABEL_NUMBER = r"\.?\s*(?:\d\d\b|\d)"
_LABELS = {
    LabelKind.STOCK: r"(?:TALON|STOCK|DECK|DRAW)(?: ?PILE)?(?![^\W_])",
    LabelKind.WASTE: r"(?:FOUNDATIONS?|WASTE|DISCARDS?|STARTER)(?: ?PILE| CARD)?(?![^\W_])",
    LabelKind.COLUMN: rf"(?:COLUMN|COL|PILE|STACK){_LABEL_NUMBER}|^C\d(?=:)",
    LabelKind.ROW: rf"ROW{_LABEL_NUMBER}|^R\d(?=:)",
    LabelKind.TABLEAU: r"(?:TABLEAU|TABLE|LAYOUT|COLUMNS?|COLS|PILES|ROWS?)(?![^\W_])",
    LabelKind.NUMBER: rf"^[{_GAPS}]*+\d(?=\s*+[:.)])",
}
_ANY_LABEL = "|".join(f"(?P<{kind.name}>{pattern})" for kind, pattern in _LABELS.items())
_UNDECODED_WORD = r"(?<!\S)\ufffd{2,}(?!\S)"  # As in a Russian title in a Windows code page.
_PIECE = f"(?:{_ANY_LABEL})(?:{_REMARK})?|N/A|{_UNDECODED_WORD}|[^{_GAPS}]+"


def read_tokens(text: str, line: int) -> list[Label | Token]:
    found: list[Label | Token] = []
    for piece in re.finditer(_PIECE, fold(text)):
        if name := piece.lastgroup:
            digits = "".join(filter(str.isdecimal, piece[name]))
            found.append(Label(LabelKind[name], int(digits) if digits else None))
            continue
        offset = piece.start()
        for spelling in _split_run(piece[0]):
            typed = text[offset : offset + len(spelling)]
            found.append(Token(typed, line, offset, *_meaning(spelling)))
            offset += len(spelling)
    return list(_with_suits_joined(_without_of(found)))


def _split_run(spelling: str) -> list[str]:
    if len(spelling) > 3:
        for card, fewest in _RUNS:
            cards = re.findall(card, spelling)
            if len(cards) >= fewest and "".join(cards) == spelling:
                return cards
    return [spelling]


def _meaning(spelling: str) -> tuple[Rank | None, Suit | None]:
    if spelling[-1] in _SUITS and spelling[:-1] in _RANKS:
        return _RANKS[spelling[:-1]], _SUITS[spelling[-1]]
    if spelling[0] in _SUITS and spelling[1:] in _RANKS:
        return _RANKS[spelling[1:]], _SUITS[spelling[0]]
    return _PICTURES.get(spelling) or (_RANKS.get(spelling), _SUITS.get(spelling))


def _without_of(found: list[Label | Token]) -> list[Label | Token]:
    """In "Ace of Spades", the "of" goes with the rank."""
    kept: list[Label | Token] = []
    for each, after in zip(found, [*found[1:], None], strict=False):
        is_of = isinstance(each, Token) and fold(each.typed) == "OF" and _is_suit(after)
        if is_of and kept and isinstance(rank := kept[-1], Token) and _is_rank(rank):
            kept[-1] = rank._replace(typed=f"{rank.typed} of")
        else:
            kept.append(each)
    return kept


def _with_suits_joined(found: list[Label | Token]) -> Iterator[Label | Token]:
    """A suit that stands apart joins a rank: on the same side throughout the line."""
    suits = {place: each for place, each in enumerate(found) if _is_suit(each)}
    ranks = {place for place, each in enumerate(found) if _is_rank(each)}
    before, after = (sum(place + side in ranks for place in suits) for side in (-1, 1))
    side = -1 if before >= after else 1
    for place, each in enumerate(found):
        suit = suits.get(place - side)
        if place in ranks and isinstance(each, Token) and isinstance(suit, Token):
            typed = " ".join((suit.typed, each.typed)[::side])
            yield each._replace(typed=typed, suit=suit.suit)
        elif place not in suits or place + side not in ranks:
            yield each


def _is_rank(each: Label | Token | None) -> bool:
    return isinstance(each, Token) and each.rank is not None and each.suit is None


def _is_suit(each: Label | Token | None) -> bool:
    return isinstance(each, Token) and each.rank is None and each.suit is not None
