"""Split one line of a board into labels and cards."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from ... import problems
from ...errors import ParseError, quote, wrong_type
from ...game import Card, Rank, Suit
from ..characters import fold, visible


class Label(Enum):
    """What a label says about the cards that follow it."""

    STOCK = auto()
    WASTE = auto()
    HEADING = auto()  # A word such as "Tableau", which only ends the pile above it.
    COLUMN = auto()
    ROW = auto()
    NUMBER = auto()  # A number alone, which may be that of a column or of a row.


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


class Group(NamedTuple):
    """A label, if there is one, and the cards after it. Most lines hold one group."""

    line: int
    label: Label | None
    number: int | None
    tokens: list[Token]


_RANKS = {name: rank for rank in Rank for name in (rank.letter, rank.name, str(rank.value))}
_RANKS |= {"DEUCE": Rank.TWO, "KNAVE": Rank.JACK}
_SUITS = {name: suit for suit in Suit for name in (suit.value, suit.name, suit.name[:-1])}
# Unicode's playing cards have a Knight between the Jack and the Queen.
_PICTURES = {
    chr(first + rank + (rank > Rank.JACK)): (rank, suit)
    for suit, first in zip(Suit, (0x1F0D0, 0x1F0C0, 0x1F0B0, 0x1F0A0), strict=True)
    for rank in Rank
}
_LONGEST_CARD = 64  # Characters, which leaves room for spaces around "Queen of Diamonds".

# The last of these, U+FFFD, is what a Windows code page's dashes and quotation marks decode as.
_GAP = r"\s,;:.|/\\\"'`<>\[\](){}*+=~_\-\u2010-\u2015\u2018-\u2023−·«»→、。،\u2500-\u25ff\ufffd"
_LABELS = {
    Label.STOCK: rf"(?:TALON|STOCK|DECK|DRAW)(?: ?PILE)?(?![^{_GAP}])",
    Label.WASTE: rf"(?:FOUNDATIONS?|WASTE|DISCARDS?|STARTER)(?: ?PILE| CARD)?(?![^{_GAP}])",
    Label.COLUMN: r"(?:COLUMN|COL|PILE|STACK)\.?\s*(?:\d\d\b|\d)|^C\d(?=:)",
    Label.ROW: r"ROW\.?\s*(?:\d\d\b|\d)|^R\d(?=:)",
    Label.HEADING: rf"(?:TABLEAU|TABLE|LAYOUT|COLUMNS?|COLS|PILES|ROWS?)(?![^{_GAP}])",
    Label.NUMBER: rf"^[{_GAP}]*+\d(?=\s*+[:.)])",
}
_LABELS_BY_NAME = Label.__members__
_LABEL = "|".join(f"(?P<{label.name}>{pattern})" for label, pattern in _LABELS.items())
# No other remark may follow a label, because it might mean that the pile is in the opposite order.
_REMARK = r"\s*\((?:\d\d? CARDS?|16|\d(?=\):)|NEXT CARD FIRST|EXPOSED CARD LAST)\)"
_RANK, _SUIT = "|".join(_RANKS), "|".join(_SUITS)
_CARD = (
    rf"(?P<rank>{_RANK})(?:[{_GAP}]*+(?:OF[{_GAP}]++)?(?P<suit>{_SUIT}))?"
    rf"|(?P<suit_first>{_SUIT})[{_GAP}]*+(?P<rank_last>{_RANK})"
)
_WORD = rf"(?:{_CARD})(?![^{_GAP}])|[{''.join(_PICTURES)}]|[^{_GAP}]+"
# The first group is only for speed: nothing but a line's number begins with a gap.
_PIECE = rf"(?:^|(?![{_GAP}]))(?:(?:{_LABEL})(?:{_REMARK})?|{_WORD})"
# Ways to write cards with no gaps, and the shortest such word that may stand among others. A few
# ranks with no suits are more likely a typing mistake or a number.
_INDEX, _SIGN = "(?P<rank>10|[2-9TJQKA])", "(?P<suit>[CDHS])"
_JOINED_CARDS = ((_INDEX + _SIGN, 4), (_SIGN + _INDEX, 4), (_INDEX + "(?P<suit>)", 5))
_ONE_WORD = r"(?:[^:]*+:)?\s*+\w++\s*+"


def parse_card(text: str) -> Card:
    """Return the one card that a text names, such as "TH", "10♥" or "ten of hearts"."""
    if not isinstance(text, str):
        raise wrong_type('a card as a string such as "TH"', text)
    match read_groups(visible(text), line=1) if len(text) <= _LONGEST_CARD else None:
        case [Group(label=None, tokens=[Token(rank=Rank() as rank, suit=Suit() as suit)])]:
            return Card(rank, suit)
    raise ParseError(problems.NOT_A_CARD, given=quote(text))


def read_groups(text: str, line: int) -> list[Group]:
    """Split one line into groups, starting a new group at each label. `line` is its number."""
    groups: list[Group] = []
    is_alone = bool(re.fullmatch(_ONE_WORD, text))
    for piece in re.finditer(_PIECE, fold(text)):
        if label := _LABELS_BY_NAME.get(piece.lastgroup or ""):
            digits = "".join(filter(str.isdecimal, piece[label.name]))
            groups.append(Group(line, label, int(digits) if digits else None, []))
        else:
            groups = groups or [Group(line, None, None, [])]
            groups[-1].tokens.extend(_tokens(piece, text, line, is_alone))
    return groups


def _tokens(piece: re.Match[str], text: str, line: int, is_alone: bool) -> Iterator[Token]:
    """Yield the token for one card or word, or one for each card of a word such as "AS2H3D"."""
    start, end = piece.span()
    if rank := piece["rank"] or piece["rank_last"]:
        suit = piece["suit"] or piece["suit_first"]
        yield Token(text[start:end], line, start, _RANKS[rank], _SUITS.get(suit))
        return
    for card, fewest in _JOINED_CARDS:
        if end - start >= (2 if is_alone else fewest) and re.fullmatch(f"(?:{card})+", piece[0]):
            for each in re.finditer(card, piece[0]):
                typed = text[start + each.start() : start + each.end()]
                suit = _SUITS.get(each["suit"])
                yield Token(typed, line, start + each.start(), _RANKS[each["rank"]], suit)
            return
    yield Token(text[start:end], line, start, *_PICTURES.get(piece[0], ()))
