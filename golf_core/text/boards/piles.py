"""Work out which pile each group of cards belongs to.

Nothing here raises an error, so that an incomplete board can still be shown. The tableau is the
seven columns, which may be typed one column to a line or one row to a line.
"""

from itertools import pairwise, zip_longest
from typing import NamedTuple

from ...game import COLUMN_HEIGHT, COLUMNS, PACK, STOCK_SIZE
from .lines import HEADERS, are_column_numbers, tokens_in
from .tokens import Group, Label, Token

_PILE_SIZES = {Label.STOCK: STOCK_SIZE, Label.WASTE: 1, Label.ROW: COLUMNS}
_WHOLE_SHAPES = ([COLUMN_HEIGHT] * COLUMNS, [COLUMNS] * COLUMN_HEIGHT)


class Piles(NamedTuple):
    """A board's groups of cards, sorted into the stock, the waste and the tableau."""

    stocks: list[Group]  # A whole board has one, and a table in play has none.
    wastes: list[Group]
    tableau: list[Group]  # In the order typed. Labelled groups have a number, counted from 1.
    by_rows: bool
    heading: list[int]  # The column numbers, if a line of them was typed with the rows.

    @property
    def tokens(self) -> list[Token]:
        """All of the piles' tokens, in the order of their lines."""
        return tokens_in(sorted(self.stocks + self.wastes + self.tableau, key=lambda g: g.line))

    @property
    def columns(self) -> list[list[Token]]:
        """The columns from left to right. There are seven, unless too many were typed."""
        lines = [group.tokens for group in self.tableau]
        numbers = [group.number or 0 for group in self.tableau]
        if self.by_rows:
            lines = [list(filter(None, column)) for column in zip_longest(*lines)]
            numbers = [number + 1 - min(self.heading) for number in self.heading]
        numbered = dict(zip(numbers, lines, strict=False))
        if len(numbered) == len(lines) and numbered.keys() <= set(range(1, COLUMNS + 1)):
            return [numbered.get(number, []) for number in range(1, COLUMNS + 1)]
        return lines + [[]] * (COLUMNS - len(lines))


def sort_into_piles(groups: list[Group]) -> Piles:
    groups = [group for group in groups if not _is_unknown_stock(group)]
    heading, groups = _take_heading(groups)
    groups = _join_continued_piles(groups)
    stocks, wastes = ([group for group in groups if group.label is label] for label in HEADERS)
    tableau = _tableau_groups(groups)
    if _starts_with_labels(tableau, is_whole=bool(stocks)):
        tableau = [Group(g.line, Label.NUMBER, g.tokens[0].digit, g.tokens[1:]) for g in tableau]
    tableau = _numbered_from_one(tableau)
    return Piles(_filled(stocks), _filled(wastes), tableau, _is_by_rows(tableau, heading), heading)


def _is_unknown_stock(group: Group) -> bool:
    return group.label is Label.STOCK and set("".join(t.typed for t in group.tokens)) == {"?"}


def _filled(groups: list[Group]) -> list[Group]:
    """Return the groups that have cards, or else the first. An empty one was only a heading."""
    return [group for group in groups if group.tokens] or groups[:1]


def _tableau_groups(groups: list[Group]) -> list[Group]:
    """Return the rows or columns. An empty one counts unless the tableau is whole without it."""
    rest = [g for g in groups if g.label not in HEADERS and (g.tokens or g.label != Label.HEADING)]
    filled = [group for group in rest if group.tokens]
    return filled if [len(group.tokens) for group in filled] in _WHOLE_SHAPES else rest


def _take_heading(groups: list[Group]) -> tuple[list[int], list[Group]]:
    """Return the numbers in a heading such as "1 2 3 4 5 6 7", and the groups without them.

    If Aces are written as 1, a line of cards can look like such a heading. So none is taken from a
    text that has many ranks alone, unless it has more than the cards of a pack.
    """
    tokens = tokens_in(groups)
    if len(tokens) > len(PACK) or sum(token.suit is None for token in tokens) <= COLUMNS:
        for place, group in enumerate(groups):
            digits = [token.digit for token in group.tokens]
            numbers = [digit or 0 for digit in digits] if are_column_numbers(digits) else []
            if group.label in (None, Label.HEADING) and (numbers or _counts(digits, COLUMN_HEIGHT)):
                emptied = Group(group.line, Label.HEADING, None, [])
                return numbers, [*groups[:place], emptied, *groups[place + 1 :]]
    return [], groups


def _join_continued_piles(groups: list[Group]) -> list[Group]:
    """Join each labelled pile with the following lines that continue it."""
    tableau = _tableau_groups(groups)
    spare_lines = len(tableau) - _lines_needed(tableau)
    piles = groups[:1]
    for group in groups[1:]:
        if _continues(piles[-1], group, spare_lines):
            piles[-1] = piles[-1]._replace(tokens=piles[-1].tokens + group.tokens)
            spare_lines -= 1
        else:
            piles.append(group)
    return piles


def _continues(pile: Group, group: Group, spare_lines: int) -> bool:
    """Return whether `group` is more of the labelled pile before it.

    It is if it has no label of its own, and leaves the pile no further from its proper size. But
    the stock and the waste never take a line that the tableau needs.
    """
    if pile.label is None or pile.label is Label.HEADING:
        return False
    held, more = len(pile.tokens), len(group.tokens)
    if group.label:
        # "## Column 1" above "1: ..." labels one column twice, and a stock may be a list's item.
        is_item = pile.label in HEADERS and more == _PILE_SIZES[pile.label] and spare_lines > 0
        return not held and group.number is not None and (is_item or group.number == pile.number)
    if pile.label in HEADERS and more <= COLUMNS + 1 and not (more and spare_lines):
        return False
    if pile.label is Label.WASTE and spare_lines > 0 and min(held, more) > COLUMN_HEIGHT:
        return True  # A long waste pile in play has run on to another line.
    # A column that is not typed one card to a line does not go on with a number alone.
    lines = {token.line for token in pile.tokens} - {pile.line}
    if pile.label not in HEADERS and more == 1 and group.tokens[0].digit and len(lines) < held:
        return False
    return not held or 0 < more <= 2 * (_PILE_SIZES.get(pile.label, COLUMN_HEIGHT) - held)


def _starts_with_labels(tableau: list[Group], is_whole: bool) -> bool:
    """Return whether each line starts with its number, which a spreadsheet writes with no mark."""
    digits = [g.tokens[0].digit if g.tokens and g.number is None else None for g in tableau]
    too_long = sum(len(group.tokens) - 1 in (COLUMN_HEIGHT, COLUMNS) for group in tableau)
    is_clear = 2 * too_long >= len(tableau) or (not is_whole and _counts(digits, COLUMNS))
    return None not in digits and is_clear


def _counts(digits: list[int | None], length: int) -> bool:
    return any(digits == list(range(first, first + length)) for first in (0, 1))


def _numbered_from_one(tableau: list[Group]) -> list[Group]:
    """Renumber the rows or columns from 1, if they were numbered from 0 or as items of a list."""
    numbers = [group.number for group in tableau if group.number is not None]
    is_whole = len(numbers) == len(tableau) == _lines_needed(tableau)
    # A list may number the headers too, and Markdown lets every item be "1."
    if is_whole and (all(a < b for a, b in pairwise(numbers)) or set(numbers) == {1}):
        return [group._replace(number=place) for place, group in enumerate(tableau, 1)]
    if 0 in numbers and COLUMNS not in numbers:
        return [g if g.number is None else g._replace(number=g.number + 1) for g in tableau]
    return tableau


def _lines_needed(tableau: list[Group]) -> int:
    return COLUMN_HEIGHT if _is_by_rows(tableau, []) else COLUMNS


def _is_by_rows(tableau: list[Group], heading: list[int]) -> bool:
    """Return whether the tableau is typed in rows, judging by its labels or else its shape."""
    labels = {group.label for group in tableau}
    if labels & {Label.COLUMN, Label.ROW}:
        return Label.COLUMN not in labels
    sizes = [len(group.tokens) for group in tableau]
    # A line may still have its number in front, which makes it one token longer.
    rows, columns = (sizes.count(n) + sizes.count(n + 1) for n in (COLUMNS, COLUMN_HEIGHT))
    if len(tableau) > COLUMN_HEIGHT:
        return rows > max(columns, 1)
    return rows > columns or bool(heading)
