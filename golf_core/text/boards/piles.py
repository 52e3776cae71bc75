"""Work out which pile each group of cards belongs to.

Nothing here raises an error, so that an incomplete board can still be shown. The tableau is the
seven columns, which may be typed one column to a line or one row to a line.
"""

from itertools import pairwise
from typing import NamedTuple

from ...game.cards import PACK
from ...game.rules import COLUMN_HEIGHT, COLUMNS, STOCK_SIZE
from .lines import HEADERS, Group, column_numbers
from .tokens import LabelKind, Token

_PILE_SIZES = {
    LabelKind.STOCK: STOCK_SIZE,
    LabelKind.WASTE: 1,
    LabelKind.COLUMN: COLUMN_HEIGHT,
    LabelKind.NUMBER: COLUMN_HEIGHT,
    LabelKind.ROW: COLUMNS,
}
_TABLEAU_SHAPES = ([COLUMN_HEIGHT] * COLUMNS, [COLUMNS] * COLUMN_HEIGHT)


class Piles(NamedTuple):
    """A board's groups of cards, sorted into the stock, the waste and the tableau."""

    stocks: list[Group]  # A valid board has exactly one stock and one waste.
    wastes: list[Group]
    tableau: list[Group]  # In the order typed. Labelled groups have a number, counted from 1.
    by_rows: bool
    heading: list[int]  # The column numbers, if a line of them was typed with the rows.

    @property
    def tokens(self) -> list[Token]:
        """All of the piles' tokens, in the order in which they were typed."""
        groups = (*self.stocks, *self.wastes, *self.tableau)
        found = (token for group in groups for token in group.tokens)
        return sorted(found, key=lambda token: (token.line, token.offset))

    @property
    def columns(self) -> list[list[Token]]:
        """The columns from left to right. There are seven, unless too many were typed."""
        if self.by_rows:
            columns: list[list[Token]] = [[] for _ in range(COLUMNS)]
            for row in self.tableau:
                for place, token in enumerate(row.tokens):
                    if place == len(columns):
                        columns.append([])
                    columns[place].append(token)
            order = sorted(range(COLUMNS), key=self.heading.__getitem__) if self.heading else []
            return [columns[place] for place in order] + columns[len(order) :]
        numbered = {group.number: group.tokens for group in self.tableau}
        if len(numbered) == len(self.tableau) and numbered.keys() <= set(range(1, COLUMNS + 1)):
            return [numbered.get(number, []) for number in range(1, COLUMNS + 1)]
        typed = [group.tokens for group in self.tableau]
        return typed + [[] for _ in range(COLUMNS - len(typed))]


def sort_into_piles(groups: list[Group]) -> Piles:
    heading, groups = _take_heading(groups)
    groups = _join_continued_piles(groups)
    tableau = _tableau_groups(groups)
    tableau = _numbered_from_one(_with_digits_as_labels(tableau))
    by_rows = _is_by_rows(tableau, len(heading) == COLUMNS)
    stocks, wastes = ([group for group in groups if group.kind is kind] for kind in HEADERS)
    return Piles(stocks, wastes, tableau, by_rows, heading if len(heading) == COLUMNS else [])


def _tableau_groups(groups: list[Group]) -> list[Group]:
    """Return the groups that are rows or columns of the tableau.

    A numbered label with no cards counts as an empty column, unless the tableau is complete without
    it.
    """
    rest = [group for group in groups if group.kind not in HEADERS]
    filled = [group for group in rest if group.tokens]
    if [len(group.tokens) for group in filled] in _TABLEAU_SHAPES:
        return filled
    return [group for group in rest if group.tokens or group.kind is not LabelKind.TABLEAU]


def _take_heading(groups: list[Group]) -> tuple[list[int], list[Group]]:
    """Return the numbers in a heading such as "1 2 3 4 5 6 7", and the groups without them.

    If Aces are written as 1, a line of cards can look like such a heading. So none is taken from a
    text that has exactly 52 tokens, many of them without a suit.
    """
    tokens = [token for group in groups for token in group.tokens]
    if len(tokens) == len(PACK) and sum(token.suit is None for token in tokens) > COLUMNS:
        return [], groups
    for place, group in enumerate(groups):
        if group.kind in (None, LabelKind.TABLEAU) and (numbers := column_numbers(group)):
            # Leave an empty group in the heading's place, so that the pile above still ends there.
            rest = group._replace(kind=LabelKind.TABLEAU, tokens=[])
            return numbers, [*groups[:place], rest, *groups[place + 1 :]]
    return [], groups


def _join_continued_piles(groups: list[Group]) -> list[Group]:
    """Join each labelled pile with the following groups that continue it."""
    sizes = [len(group.tokens) for group in _tableau_groups(groups)]
    # A short stock must not absorb a line that the tableau needs, or the error would be reported
    # against the tableau.
    has_no_spare_line = (len(sizes), max(sizes, default=0)) in {
        (len(s), s[0]) for s in _TABLEAU_SHAPES
    }
    piles: list[Group] = []
    for group in groups:
        stays_separate = has_no_spare_line and piles and piles[-1].kind is LabelKind.STOCK
        if piles and not stays_separate and _continues_pile(piles[-1], group):
            piles[-1] = piles[-1]._replace(tokens=piles[-1].tokens + group.tokens)
        else:
            piles.append(group)
    return piles


def _continues_pile(pile: Group, group: Group) -> bool:
    """Return whether `group` continues the labelled pile before it.

    It does if it has no label and leaves the pile no further from its proper size. If the pile is
    still empty, the group may also repeat its label, or be a list item that fills the stock or
    waste.
    """
    if pile.kind not in _PILE_SIZES:
        return False
    is_list_item = group.number is not None and pile.kind in HEADERS and not pile.tokens
    if group.kind is None or (is_list_item and len(group.tokens) == _PILE_SIZES[pile.kind]):
        return len(group.tokens) <= 2 * (_PILE_SIZES[pile.kind] - len(pile.tokens))
    if group.number is not None:  # "# Column 1" above "1: ..." labels the same column twice.
        return group.number == pile.number and not pile.tokens
    return group.kind is pile.kind and not pile.tokens


def _with_digits_as_labels(tableau: list[Group]) -> list[Group]:
    """Turn the first digit of each line into the line's number, if it seems to be a label.

    It does if every line starts with a digit, and at least half of them are one token too long.
    """
    if not all(group.number is None and group.tokens[0].digit is not None for group in tableau):
        return tableau
    too_long = sum(len(group.tokens) - 1 in (COLUMN_HEIGHT, COLUMNS) for group in tableau)
    if 2 * too_long < len(tableau):
        return tableau
    return [Group(g.line, LabelKind.NUMBER, g.tokens[0].digit, g.tokens[1:]) for g in tableau]


def _numbered_from_one(tableau: list[Group]) -> list[Group]:
    """Renumber the rows or columns from 1, if they were numbered from 0 or as items of a list."""
    numbers = [group.number for group in tableau if group.number is not None]
    is_whole = [len(group.tokens) for group in tableau] in _TABLEAU_SHAPES and len(numbers) == len(
        tableau
    )
    # A list may number the headers too, and Markdown lets every item be "1."
    is_list = all(a < b for a, b in pairwise(numbers)) or set(numbers) == {1}
    if is_whole and is_list:
        return [group._replace(number=place) for place, group in enumerate(tableau, 1)]
    if 0 in numbers and COLUMNS not in numbers:
        return [g if g.number is None else g._replace(number=g.number + 1) for g in tableau]
    return tableau


def _is_by_rows(tableau: list[Group], has_heading: bool) -> bool:
    """Return whether the tableau is typed in rows, judging by its labels or else its shape."""
    kinds = {group.kind for group in tableau}
    if kinds & {LabelKind.COLUMN, LabelKind.ROW}:
        return LabelKind.COLUMN not in kinds
    sizes = [len(group.tokens) for group in tableau]
    rows, columns = sizes.count(COLUMNS), sizes.count(COLUMN_HEIGHT)
    return rows > columns or (rows == columns and has_heading)
