"""Read a board's lines as groups of cards, leaving out its title, comments and closing remarks."""

import re
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from ...game.cards import PACK
from ...game.rules import COLUMN_HEIGHT, COLUMNS
from ..characters import fold, visible
from .tokens import RANK, Label, LabelKind, Token, read_tokens

HEADERS = (LabelKind.STOCK, LabelKind.WASTE)

# A "#" that does not start a comment, as in "Column #3" or a spreadsheet's "#N/A".
_NUMBER_SIGN = r"(?i)\b(column|col|pile|row) ?#(?=\d)|#(?=N/A|REF!|VALUE!|DIV/0!|NAME\?)"
_POINT_ZERO = r"(?<=\d)\.0+\b"  # A spreadsheet may write 8 as 8.0.

# A line in the plain form has a column number, a header and cards such as TH. Each is optional.
_GAP = r"[\s,;:|\"'“”<>\[\]\ufffd]"
_PLAIN_LINE = (
    rf"\s*+(?:COLUMN\s*\d\s*[:.)]?|\d\s*[:.)])?{_GAP}*+(?=\w)(?:TALON|STOCK|FOUNDATIONS?|WASTE)?"
    rf"(?:{_GAP}*+\b(?:10|[2-9TJQKA]){_GAP}?[CDHS]\b)*+{_GAP}*+"
)


class Group(NamedTuple):
    """A label, if there is one, and the cards after it. Most lines hold one group."""

    line: int
    kind: LabelKind | None
    number: int | None
    tokens: list[Token]


class _Line(NamedTuple):
    """The groups on one line, and whether the line is a comment or is in the plain form."""

    groups: list[Group]
    is_comment: bool
    is_plain: bool = False

    @property
    def tokens(self) -> list[Token]:
        return [token for group in self.groups for token in group.tokens]

    @property
    def card_count(self) -> int:
        return sum(token.rank is not None for token in self.tokens)

    @property
    def suited_count(self) -> int:
        """The number of tokens that have both a rank and a suit."""
        return sum(token.rank is not None and token.suit is not None for token in self.tokens)

    @property
    def is_heading(self) -> bool:
        """Whether the line holds only a label, or only the columns' numbers."""
        if self.groups[0].kind and len(self.groups) == 1 and not self.tokens:
            return True
        return _are_column_numbers([token.digit for token in self.tokens])


def read_groups(text: str) -> list[Group]:
    """Return the groups on those lines of the text that belong to the board."""
    lines = _without_stray_comments(list(_read_lines(text)))
    lines = _without_redundant_headers(_without_prose(lines))
    return [group for line in lines for group in line.groups]


def column_numbers(group: Group) -> list[int]:
    """Return the numbers in a heading such as "1 2 3 4 5 6 7", or [] for any other group."""
    digits = [token.digit for token in group.tokens]
    return [d for d in digits if d is not None] if _are_column_numbers(digits) else []


def _are_column_numbers(digits: list[int | None]) -> bool:
    """Return whether these are seven consecutive numbers in any order, or five in order.

    They may start from 0 or from 1.
    """
    if len(digits) == COLUMNS:
        return any(set(digits) == set(range(first, first + COLUMNS)) for first in (0, 1))
    return any(digits == list(range(first, first + COLUMN_HEIGHT)) for first in (0, 1))


def split_lines(text: str) -> Iterator[str]:
    for part in text.split("\n"):
        yield from re.split("[\r\x85\u2028\u2029]", part.rstrip("\r"))


def with_ranks_apart(line: str) -> str:
    """Return a line that ends in ranks with no spaces, such as "K687", with spaces between them."""
    joined = re.fullmatch(rf"(.*:)?\s*({RANK}{{2,}})\s*", fold(line))
    return (joined[1] or "") + " ".join(re.findall(RANK, joined[2])) if joined else line


def _read_lines(text: str) -> Iterator[_Line]:
    """Yield each line that has labels or tokens, and each comment that is only a label."""
    text = plain_numbers(text)
    lines_without_spaces = 0
    for number, written in enumerate(split_lines(text), 1):
        content, _, comment = written.replace("\uff03", "#").partition("#")
        # Below other lines like "K6872", a "K687" is a short line of cards and not a word.
        lines_without_spaces += bool(re.fullmatch(rf"\s*{RANK}{{5,}}\s*", fold(content)))
        content = with_ranks_apart(content) if lines_without_spaces > 1 else content
        if content.strip():
            if groups := line_groups(content, number):
                is_plain = bool(re.fullmatch(_PLAIN_LINE, fold(content)))
                yield _Line(groups, is_comment=False, is_plain=is_plain)
        elif comment:
            # "## Stock" is a heading in Markdown.
            groups = line_groups(comment.lstrip("#"), number)
            if len(groups) == 1 and groups[0].kind is not LabelKind.NUMBER and not groups[0].tokens:
                yield _Line(groups, is_comment=True)


def line_groups(text: str, line: int) -> list[Group]:
    """Split one line into groups, starting a new group at each label."""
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
    # The headings "Col 1, Col 2, ..." and "Col 1 2 ..." mean the same as "1 2 ...".
    numbered = [group for group in groups if group.number is not None]
    numbers = [
        n for group in numbered for n in (group.number, *(token.digit for token in group.tokens))
    ]
    if len(numbers) == COLUMNS and _are_column_numbers(numbers):
        rest = [group for group in groups if group.number is None]
        return [Group(line, None, None, [Token(str(n), line, 0) for n in numbers]), *rest]
    return groups


def _is_list_number(group: Group) -> bool:
    """Return whether the group is only a number, such as the "1." that starts a list item."""
    if group.kind is None:
        return len(group.tokens) == 1 and group.tokens[0].digit is not None
    return group.kind is LabelKind.NUMBER and not group.tokens


def _without_stray_comments(lines: list[_Line]) -> list[_Line]:
    """Drop comments such as "# Column 3", unless there are enough of them to be real labels."""
    rest = [line for line in lines if not line.is_comment or line.groups[0].number is None]
    return rest if len(lines) - len(rest) < COLUMN_HEIGHT else lines


def _without_prose(lines: list[_Line]) -> list[_Line]:
    """Return the lines from the start of the board to its end, without the text around it.

    Even a title such as "7" can be read as a card. So the tests for a line of the board are tried
    from the strictest to the loosest, until one finds a whole pack. If none does, the loosest is
    used. Headings just above the board, and column numbers just below it, are kept.
    """
    for is_board in (attrgetter("is_plain"), _has_several_cards, _is_mostly_cards, _may_hold_cards):
        places = [place for place, line in enumerate(lines) if is_board(line)]
        first, end = (places[0], places[-1] + 1) if places else (0, 0)
        if sum(line.suited_count for line in lines[first:end]) == len(PACK):
            break
    while first and _is_heading_for(lines[first - 1], lines[first]):
        first -= 1
    if end < len(lines) and column_numbers(lines[end].groups[0]):
        end += 1
    return lines[first:end]


def _is_heading_for(line: _Line, below: _Line) -> bool:
    """Return whether `line` holds column numbers, or a label for the unlabelled line below."""
    return line.is_heading and (bool(line.tokens) or below.groups[0].kind is None)


def _has_several_cards(line: _Line) -> bool:
    """Return whether the line is mostly cards, and either has several or is the waste's line."""
    return _is_mostly_cards(line) and (
        line.suited_count > 1 or line.groups[0].kind is LabelKind.WASTE
    )


def _is_mostly_cards(line: _Line) -> bool:
    """Return whether more than half of the line's tokens have both a rank and a suit."""
    return 2 * line.suited_count > len(line.tokens)


def plain_numbers(text: str) -> str:
    """Return the visible text, with "Column #3" as "Column 3" and "8.0" as "8"."""
    return re.sub(_POINT_ZERO, "", re.sub(_NUMBER_SIGN, r"\1 ", visible(text)))


def _may_hold_cards(line: _Line) -> bool:
    """Return whether the line could be part of a board, allowing for typos and missing suits."""
    others = len(line.tokens) - line.card_count
    if line.groups[0].kind in HEADERS:
        is_unknown = all(set(token.typed) == {"?"} for token in line.tokens)
        return line.suited_count > 0 or others < max(line.card_count, 2) or is_unknown
    return (
        line.is_heading
        or line.suited_count > 1
        or line.card_count > others * (1 if line.suited_count else 2)
    )


def _without_redundant_headers(lines: list[_Line]) -> list[_Line]:
    """Drop each stock or waste header that has no cards, if a clearer line names the same pile.

    Such a header is only a remark. A line with cards is the clearest, then a line in the plain
    form, then any other line, and last a comment.
    """

    def clarity(line: _Line) -> int:
        return 3 if line.tokens else line.is_plain + (not line.is_comment)

    best: dict[LabelKind | None, int] = {}
    for line in lines:
        for group in line.groups:
            best[group.kind] = max(best.get(group.kind, 0), clarity(line))
    return [
        line
        for line in lines
        if line.groups[0].kind not in HEADERS or clarity(line) == best[line.groups[0].kind]
    ]
