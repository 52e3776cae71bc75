"""A text's lines as groups of cards, without its title, comments and closing remarks."""

import re
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from ...game.cards import PACK
from ...game.rules import COLUMN_HEIGHT, COLUMNS
from ..characters import fold, visible
from .tokens import Label, LabelKind, Token, read_tokens

HEADERS = (LabelKind.STOCK, LabelKind.WASTE)

# These signs start no comment: "Column #3", and a spreadsheet's "#N/A".
_NUMBER_SIGN = r"(?i)\b(column|col|pile|row) ?#(?=\d)|#(?=N/A|REF!|VALUE!|DIV/0!|NAME\?)"
_POINT_NOUGHT = r"(?<=\d)\.0+\b"  # A spreadsheet may write 8 as 8.0.

# A line in the plain form: a column's number, a header and cards such as TH, each if need be.
_GAP = r"[\s,;:|\"'“”<>\[\]\ufffd]"
_PLAIN_LINE = (
    rf"\s*+(?:COLUMN\s*\d\s*[:.)]?|\d\s*[:.)])?{_GAP}*+(?=\w)(?:TALON|STOCK|FOUNDATIONS?|WASTE)?"
    rf"(?:{_GAP}*+\b(?:10|[2-9TJQKA]){_GAP}?[CDHS]\b)*+{_GAP}*+"
)


class Group(NamedTuple):
    """A label and the cards after it. Most lines hold one."""

    line: int
    kind: LabelKind | None
    number: int | None
    tokens: list[Token]


class _Line(NamedTuple):
    groups: list[Group]
    is_comment: bool
    is_plain: bool = False

    @property
    def tokens(self) -> list[Token]:
        return [token for group in self.groups for token in group.tokens]

    @property
    def cards(self) -> int:
        return sum(token.rank is not None for token in self.tokens)

    @property
    def suited(self) -> int:
        return sum(token.rank is not None and token.suit is not None for token in self.tokens)

    @property
    def is_heading(self) -> bool:
        """A label on its own, or the columns' numbers."""
        if self.groups[0].kind and len(self.groups) == 1 and not self.tokens:
            return True
        return _are_column_numbers([token.digit for token in self.tokens])


def read_groups(text: str) -> list[Group]:
    lines = _without_odd_comments(list(_read_lines(text)))
    lines = _without_idle_headers(_without_prose(lines))
    return [group for line in lines for group in line.groups]


def column_numbers(group: Group) -> list[int]:
    """The numbers in a heading such as "1 2 3 4 5 6 7". Any other group has none."""
    digits = [token.digit for token in group.tokens]
    return [d for d in digits if d is not None] if _are_column_numbers(digits) else []


def _are_column_numbers(digits: list[int | None]) -> bool:
    if len(digits) == COLUMNS:
        return any(set(digits) == set(range(first, first + COLUMNS)) for first in (0, 1))
    return any(digits == list(range(first, first + COLUMN_HEIGHT)) for first in (0, 1))


def _split(text: str) -> Iterator[str]:
    for stretch in text.split("\n"):
        yield from re.split("[\r\x85\u2028\u2029]", stretch.rstrip("\r"))


def _read_lines(text: str) -> Iterator[_Line]:
    text = re.sub(_POINT_NOUGHT, "", re.sub(_NUMBER_SIGN, r"\1 ", visible(text)))
    for number, written in enumerate(_split(text), 1):
        content, _, comment = written.replace("\uff03", "#").partition("#")
        if content.strip():
            if groups := _groups(content, number):
                is_plain = bool(re.fullmatch(_PLAIN_LINE, fold(content)))
                yield _Line(groups, is_comment=False, is_plain=is_plain)
        elif comment:
            # "## Stock" is a heading in Markdown.
            groups = _groups(comment.lstrip("#"), number)
            if len(groups) == 1 and groups[0].kind is not LabelKind.NUMBER and not groups[0].tokens:
                yield _Line(groups, is_comment=True)


def _groups(text: str, line: int) -> list[Group]:
    groups: list[Group] = []
    for each in read_tokens(text, line):
        if isinstance(each, Label):
            groups.append(Group(line, each.kind, each.number, []))
        elif groups:
            groups[-1].tokens.append(each)
        else:
            groups.append(Group(line, None, None, [each]))
    if len(groups) > 1 and _is_list_number(groups[0]):
        del groups[0]
    # "Col 1, Col 2, ..." and "Col 1 2 ..." say what "1 2 ..." does.
    numbered = [group for group in groups if group.number is not None]
    numbers = [n for group in numbered for n in (group.number, *(w.digit for w in group.tokens))]
    if len(numbers) == COLUMNS and _are_column_numbers(numbers):
        rest = [group for group in groups if group.number is None]
        return [Group(line, None, None, [Token(str(n), line, 0) for n in numbers]), *rest]
    return groups


def _is_list_number(group: Group) -> bool:
    if group.kind is None:
        return len(group.tokens) == 1 and group.tokens[0].digit is not None
    return group.kind is LabelKind.NUMBER and not group.tokens


def _without_odd_comments(lines: list[_Line]) -> list[_Line]:
    """Comments such as "# Column 3" are labels only if they come as a set."""
    rest = [line for line in lines if not line.is_comment or line.groups[0].number is None]
    return rest if len(lines) - len(rest) < COLUMN_HEIGHT else lines


def _without_prose(lines: list[_Line]) -> list[_Line]:
    """A title such as "7" reads as a card too, so the strictest view that finds a pack wins."""
    for is_board in (attrgetter("is_plain"), _has_several_cards, _has_whole_cards, _may_hold_cards):
        places = [place for place, line in enumerate(lines) if is_board(line)]
        first, end = (places[0], places[-1] + 1) if places else (0, 0)
        if sum(line.suited for line in lines[first:end]) == len(PACK):
            break
    while first and _heads(lines[first - 1], lines[first]):
        first -= 1
    if end < len(lines) and column_numbers(lines[end].groups[0]):
        end += 1
    return lines[first:end]


def _heads(line: _Line, below: _Line) -> bool:
    return line.is_heading and (bool(line.tokens) or below.groups[0].kind is None)


def _has_several_cards(line: _Line) -> bool:
    return _has_whole_cards(line) and (line.suited > 1 or line.groups[0].kind is LabelKind.WASTE)


def _has_whole_cards(line: _Line) -> bool:
    return 2 * line.suited > len(line.tokens)


def _may_hold_cards(line: _Line) -> bool:
    others = len(line.tokens) - line.cards
    if line.groups[0].kind in HEADERS:
        return line.suited > 0 or others < max(line.cards, 2)
    return line.is_heading or line.suited > 1 or line.cards > others * (1 if line.suited else 2)


def _without_idle_headers(lines: list[_Line]) -> list[_Line]:
    """A header with no cards is a mere remark, if a plainer one names the same pile."""

    def plainness(line: _Line) -> int:
        return 3 if line.tokens else line.is_plain + (not line.is_comment)

    best: dict[LabelKind | None, int] = {}
    for line in lines:
        for group in line.groups:
            best[group.kind] = max(best.get(group.kind, 0), plainness(line))
    return [
        line
        for line in lines
        if line.groups[0].kind not in HEADERS or plainness(line) == best[line.groups[0].kind]
    ]
