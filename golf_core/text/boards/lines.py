"""Read a board's lines, leaving out its comments, its title and any closing remarks."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import TypeAlias

from ...game import COLUMN_HEIGHT, COLUMNS
from ..characters import fold, visible
from .tokens import Group, Label, Token, read_groups

Line: TypeAlias = list[Group]

HEADERS = (Label.STOCK, Label.WASTE)

# A spreadsheet may write 8 as 8.0, and the "#" of "Column #3" starts no comment.
_NUMBER_NOISE = r"(?i)\b(column|col|pile|row) ?#(?=\d)|(?<=\d)\.0+\b"
_COMMENT = re.compile(r'#(?<![,;"]#)|#(?!\w)')  # Nor does one that begins a spreadsheet's cell.
# A dash alone, perhaps in a spreadsheet's quotes or cells. U+FFFD is a Windows code page's dash.
_EMPTY_COLUMN = r"""[\s"',;|]*+[-\u2010-\u2015−\ufffd][\s"',;|]*+"""
_COLUMN_NUMBERS: list[object] = [set(range(first, first + COLUMNS)) for first in (0, 1)]
_NEARLY_A_CARD = r".|(?:10|[1-9TJQKA]).|.[CDHS]|\?+"


def read_lines(text: str) -> list[Line]:
    """Return the lines that have labels or cards, without any prose above or below them."""
    lines, headings = {}, {}
    for number, written in enumerate(_split_lines(text), 1):
        content, comment, *_ = *_COMMENT.split(written, maxsplit=1), ""
        if content.strip():
            lines[number] = _read_line(content, number)
        elif comment:  # It may be a Markdown heading, such as "## Stock".
            match read_groups(comment.lstrip("#"), number):
                case [Group(tokens=[]) as heading] if heading.label is not Label.NUMBER:
                    headings[number] = heading
    # A comment is a label only if the board needs it as one, or if every line has such a comment.
    typed = {g.label for g in chain(*lines.values()) if g.label in HEADERS and not _is_prose([g])}
    counts = Counter(heading.label for heading in headings.values())
    for number, heading in headings.items():
        is_one_of_many = counts[heading.label] >= COLUMN_HEIGHT
        if heading.label not in typed and (heading.number is None or is_one_of_many):
            lines[number] = [heading]
    found = [line for _, line in sorted(lines.items()) if line]
    first = next((place for place, line in enumerate(found) if not _is_prose(line)), len(found))
    while len(found) > first and _is_prose(found[-1]):
        found.pop()
    return found[first:]


def tokens_in(groups: list[Group]) -> list[Token]:
    return [token for group in groups for token in group.tokens]


def are_column_numbers(numbers: list[int | None]) -> bool:
    """Return whether these number the seven columns in any order, from 0 or from 1."""
    return len(numbers) == COLUMNS and set(numbers) in _COLUMN_NUMBERS


def _split_lines(text: str) -> Iterator[str]:
    for part in re.sub(_NUMBER_NOISE, r"\1 ", visible(text)).replace("\uff03", "#").split("\n"):
        yield from re.split("[\r\x85\u2028\u2029]", part.rstrip("\r"))


def _read_line(text: str, line: int) -> Line:
    groups = read_groups(text, line)
    if not groups:
        return [Group(line, None, None, [])] if re.fullmatch(_EMPTY_COLUMN, text) else []
    if len(groups) > 1 and _is_list_number(groups[0]):
        del groups[0]
    # The headings "Col 1, Col 2, ..." and "Col 1 2 ..." mean the same as "1 2 ...".
    if groups[-1].label is Label.COLUMN:
        numbers = [group.number for group in groups if group.number is not None]
        digits = [*numbers, *(token.digit for token in groups[-1].tokens)]
        if are_column_numbers(digits):
            return [Group(line, None, None, [Token(str(digit), line, 0) for digit in digits])]
    return groups


def _is_list_number(group: Group) -> bool:
    """Return whether the group is only a number, such as the "1." that starts a list item."""
    if group.label is None:
        return len(group.tokens) == 1 and group.tokens[0].digit is not None
    return group.label is Label.NUMBER and not group.tokens


def _is_prose(line: Line) -> bool:
    """Return whether at least half of a line's words are neither cards nor mistyped cards."""
    tokens = tokens_in(line)
    if len(tokens) <= (line[0].label is not None):
        return False
    cards = sum(bool(t.rank or re.fullmatch(_NEARLY_A_CARD, fold(t.typed))) for t in tokens)
    return 2 * cards <= len(tokens) and sum(bool(t.rank and t.suit) for t in tokens) < 2
