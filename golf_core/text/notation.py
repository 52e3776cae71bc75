"""Cards, deals, rules and boards as text."""

import re
from typing import NamedTuple

from ..errors import ParseError, quote
from ..game.cards import PACK, Card
from ..game.deal import LAST_DEAL, Deal
from ..game.rules import COLUMN_HEIGHT, COLUMNS, STOCK_SIZE, Rules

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
_THOUSANDS_MARK = r"(?<=\d)[,\s](?=\d{3}\b)"
_LINE_END = "\r*\n|[\r\x85\u2028\u2029]"
_TERMINAL_COLOUR = r"\x1b\[[0-9;]*m"
_COLUMN_LABEL = r"^\s*(?:COLUMN\s*\d\s*[:.)]?|\d\s*[:.)])"
_SPACE_BEFORE_SUIT = r"(?<=\w)\s(?=[CDHS]\b)"


def parse_number(text: str, what: str, last: int) -> int:
    """A whole number from 1 to `last`. `what` names it in the error, such as "Deal"."""
    digits = re.sub(_THOUSANDS_MARK, "", text.strip()).removeprefix("#").lstrip("0")
    if re.fullmatch("[0-9]{1,12}", digits) and int(digits) <= last:
        return int(digits)
    given = f", not {quote(text)}" if text.strip() else ": none was given"
    raise ParseError(f"{what} numbers run from 1 to {last}{given}")


def parse_deal_number(text: str) -> int:
    return parse_number(text, "Deal", LAST_DEAL)


def parse_rules(text: str) -> Rules:
    """The reverse of `str(rules)`."""
    rule_set = text.removesuffix("+must-play")
    return Rules(rule_set, must_play=rule_set != text)


def parse_card(text: str) -> Card:
    """A card such as `TH`, `10h` or `10♥`."""
    card = _CARDS.get(_tidy(text).strip())
    if card is None:
        raise ParseError(f"{quote(text)} is not a card")
    return card


def format_pack(deal: Deal) -> str:
    """The 52 cards in the order dealt, as one word for links and saves."""
    return "".join(map(str, deal.cards))


def parse_pack(text: str) -> Deal:
    if len(text) != 2 * len(PACK):
        raise ParseError(f"A board takes {2 * len(PACK)} characters, not {len(text)}")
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
        raise ParseError(f"A board may take up to {MAX_BOARD_SIZE // 1024} KB")
    rows = _read_rows(text)
    if not rows:
        raise ParseError("There are no cards in this text")
    _refuse_repeats(rows)
    talon, foundations = _header_row(rows, _TALON), _header_row(rows, _FOUNDATIONS)
    columns = [row for row in rows if row.header is None]
    if len(columns) != COLUMNS:
        place = f"Line {columns[min(COLUMNS, len(columns) - 1)].line}: " if columns else ""
        raise ParseError(f"{place}A board has {COLUMNS} columns, one a line, not {len(columns)}")
    _check_size(talon, _TALON, STOCK_SIZE, rows)
    _check_size(foundations, _FOUNDATIONS, 1, rows)
    for number, column in enumerate(columns, 1):
        _check_size(column, f"Column {number}", COLUMN_HEIGHT, rows)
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
            raise ParseError(f"Line {line}: {error}") from None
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
                cause = f"{card} is repeated from line {first_line[card]}"
                raise ParseError(f"Line {row.line}: {cause}{_missing(rows)}")
            first_line[card] = row.line


def _header_row(rows: list[_Row], header: str) -> _Row:
    found = [row for row in rows if row.header == header]
    if not found:
        raise ParseError(f'The board has no line that begins "{header}:"')
    if len(found) > 1:
        raise ParseError(f'Line {found[1].line}: "{header}:" is repeated from line {found[0].line}')
    return found[0]


def _check_size(row: _Row, pile: str, size: int, rows: list[_Row]) -> None:
    if len(row.cards) != size:
        cause = f"{pile} needs {size} {'card' if size == 1 else 'cards'}, not {len(row.cards)}"
        raise ParseError(f"Line {row.line}: {cause}{_missing(rows)}")


def _missing(rows: list[_Row]) -> str:
    present = {card for row in rows for card in row.cards}
    missing = [str(card) for card in PACK if card not in present]
    return f" (missing: {' '.join(missing)})" if missing else ""
