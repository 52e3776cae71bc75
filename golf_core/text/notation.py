"""Cards, deals, rules and boards as text."""

import re
from typing import NamedTuple

from .. import problems
from ..errors import ParseError, quote
from ..game.cards import PACK, Card
from ..game.deal import LAST_DEAL, Deal
from ..game.rules import COLUMN_HEIGHT, COLUMNS, STOCK_SIZE, Rules
from .digits import parse_number

MAX_BOARD_SIZE = 64 * 1024

_CARDS = {str(card): card for card in PACK}

_TALON, _FOUNDATIONS = "Talon", "Foundations"
_HEADERS = {
    "TALON": _TALON,
    "STOCK": _TALON,
    "FOUNDATIONS": _FOUNDATIONS,
    "FOUNDATION": _FOUNDATIONS,
    "WASTE": _FOUNDATIONS,
}
_SUIT_SIGNS = dict(zip("♣♧♦♢♥♡♠♤", "CCDDHHSS", strict=True))
_SEPARATORS = ",;:|\uff0c\uff1a\"'\u201c\u201d<>[]"
# Byte-order marks, emoji selectors, soft spaces and the DOS end-of-file mark.
_INVISIBLE = "\ufeff\ufe0e\ufe0f\u200b\u200e\u200f\x1a\x00"
_TIDY = str.maketrans(
    {**_SUIT_SIGNS, **dict.fromkeys(_SEPARATORS, " "), **dict.fromkeys(_INVISIBLE)}
)
_LINE_END = "\r*\n|[\r\x85\u2028\u2029]"
_TERMINAL_COLOUR = r"\x1b\[[0-9;]*m"
_COLUMN_LABEL = r"^\s*(?:COLUMN\s*\d\s*[:.)]?|\d\s*[:.)])"
_SPACE_BEFORE_SUIT = r"(?<=\w)\s(?=[CDHS]\b)"


def parse_deal_number(text: str) -> int:
    return parse_number(text, LAST_DEAL, problems.BAD_DEAL, problems.NO_DEAL)


def parse_rules(text: str) -> Rules:
    """The reverse of `str(rules)`."""
    rule_set = text.removesuffix("+must-play")
    return Rules(rule_set, must_play=rule_set != text)


def parse_card(text: str) -> Card:
    """A card such as `TH`, `10h` or `10♥`."""
    card = _CARDS.get(_tidy(text).strip())
    if card is None:
        raise ParseError(problems.NOT_A_CARD, given=quote(text))
    return card


def format_pack(deal: Deal) -> str:
    """The 52 cards in the order dealt, as one word for links and saves."""
    return "".join(map(str, deal.cards))


def parse_pack(text: str) -> Deal:
    if len(text) != 2 * len(PACK):
        raise ParseError(problems.BAD_PACK_SIZE, count=len(text))
    return Deal(tuple(parse_card(text[start : start + 2]) for start in range(0, len(text), 2)))


def format_board(deal: Deal) -> str:
    """The board format of PySolFC, KPat and black-hole-solve."""
    rows = [(f"{_TALON}:", *deal.stock), (f"{_FOUNDATIONS}:", deal.starter), *deal.columns]
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


class _Row(NamedTuple):
    line: int
    header: str | None
    cards: tuple[Card, ...]


def parse_board(text: str) -> Deal:
    """Read a board as other programs write it, or as a person would type it."""
    if len(text) > MAX_BOARD_SIZE:
        raise ParseError(problems.BOARD_TOO_LARGE, kilobytes=MAX_BOARD_SIZE // 1024)
    rows = _read_rows(text)
    if not rows:
        raise ParseError(problems.NO_CARDS)
    _refuse_repeats(rows)
    talon, foundations = _header_row(rows, _TALON), _header_row(rows, _FOUNDATIONS)
    columns = [row for row in rows if row.header is None]
    if len(columns) != COLUMNS:
        error = ParseError(problems.COLUMN_COUNT, count=len(columns))
        raise _at(columns[: COLUMNS + 1][-1].line, error) if columns else error
    _check_size(talon, STOCK_SIZE, rows, problems.STOCK_SIZE)
    _check_size(foundations, 1, rows, problems.WASTE_SIZE)
    for number, column in enumerate(columns, 1):
        _check_size(column, COLUMN_HEIGHT, rows, problems.COLUMN_SIZE, column=number)
    return Deal.from_piles([row.cards for row in columns], foundations.cards[0], talon.cards)


def _tidy(text: str) -> str:
    return text.upper().translate(_TIDY).replace("10", "T")


def _read_rows(text: str) -> list[_Row]:
    rows: list[_Row] = []
    for line, written in enumerate(re.split(_LINE_END, re.sub(_TERMINAL_COLOUR, "", text)), 1):
        tidy = _tidy(re.sub(_COLUMN_LABEL, "", written.partition("#")[0], flags=re.IGNORECASE))
        words = re.sub(_SPACE_BEFORE_SUIT, "", tidy).split()
        if not words or (_is_outside_board(rows) and _is_prose(words)):
            continue
        if header := _HEADERS.get(words[0]):
            del words[0]
        try:
            cards = tuple(map(parse_card, words))
        except ParseError as error:
            raise _at(line, error) from None
        if rows and not rows[-1].cards and not header:
            rows[-1] = rows[-1]._replace(cards=cards)  # The header stood on a line of its own.
        else:
            rows.append(_Row(line, header, cards))
    return rows


def _is_prose(words: list[str]) -> bool:
    cards = sum(word in _CARDS for word in words)
    if words[0] in _HEADERS:
        return not cards and len(words) > 2
    return 2 * cards <= len(words)


def _is_outside_board(rows: list[_Row]) -> bool:
    """Whether a title or a closing remark may stand after these rows."""
    return not rows or len(rows) >= COLUMNS + 2


def _refuse_repeats(rows: list[_Row]) -> None:
    first_line: dict[Card, int] = {}
    for row in rows:
        for card in row.cards:
            if card in first_line:
                error = ParseError(problems.REPEATED_CARD, card=str(card), line=first_line[card])
                raise _at(row.line, _with_missing(rows, error))
            first_line[card] = row.line


def _header_row(rows: list[_Row], header: str) -> _Row:
    found = [row for row in rows if row.header == header]
    if not found:
        raise ParseError(problems.NO_HEADER, header=header)
    if len(found) > 1:
        error = ParseError(problems.REPEATED_HEADER, header=header, line=found[0].line)
        raise _at(found[1].line, error)
    return found[0]


def _check_size(
    row: _Row, size: int, rows: list[_Row], problem: problems.Problem, **values: int
) -> None:
    if len(row.cards) != size:
        error = ParseError(problem, count=len(row.cards), **values)
        raise _at(row.line, _with_missing(rows, error))


def _with_missing(rows: list[_Row], cause: ParseError) -> ParseError:
    present = {card for row in rows for card in row.cards}
    missing = " ".join(str(card) for card in PACK if card not in present)
    return ParseError(problems.MISSING_CARDS, cause=cause, cards=missing) if missing else cause


def _at(line: int, cause: ParseError) -> ParseError:
    return ParseError(problems.IN_LINE, line=line, cause=cause)
