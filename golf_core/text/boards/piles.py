"""Which pile each group of cards belongs to. Nothing is refused here, so a part can be shown."""

from itertools import pairwise
from typing import NamedTuple

from ...game.cards import PACK
from ...game.rules import COLUMN_HEIGHT, COLUMNS, STOCK_SIZE
from .lines import HEADERS, Group, column_numbers
from .tokens import LabelKind, Token

_SIZES = {
    LabelKind.STOCK: STOCK_SIZE,
    LabelKind.WASTE: 1,
    LabelKind.COLUMN: COLUMN_HEIGHT,
    LabelKind.NUMBER: COLUMN_HEIGHT,
    LabelKind.ROW: COLUMNS,
}
_SHAPES = ([COLUMN_HEIGHT] * COLUMNS, [COLUMNS] * COLUMN_HEIGHT)


class Piles(NamedTuple):
    stocks: list[Group]  # A sound board has one, and one waste.
    wastes: list[Group]
    tableau: list[Group]  # As typed. Those that were labelled have a number, counted from 1.
    by_rows: bool
    heading: list[int]  # The columns' numbers, if they stand above rows.

    @property
    def tokens(self) -> list[Token]:
        """In the order typed."""
        groups = (*self.stocks, *self.wastes, *self.tableau)
        found = (token for group in groups for token in group.tokens)
        return sorted(found, key=lambda token: (token.line, token.offset))

    @property
    def columns(self) -> list[list[Token]]:
        """From left to right: seven, unless too many were typed."""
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
    groups = _gathered(groups)
    tableau = _tableau_in(groups)
    tableau = _counted_from_one(_with_bare_numbers(tableau))
    by_rows = _is_by_rows(tableau, len(heading) == COLUMNS)
    stocks, wastes = ([group for group in groups if group.kind is kind] for kind in HEADERS)
    return Piles(stocks, wastes, tableau, by_rows, heading if len(heading) == COLUMNS else [])


def _tableau_in(groups: list[Group]) -> list[Group]:
    """A label with no cards is an empty column, unless the tableau is whole without it."""
    rest = [group for group in groups if group.kind not in HEADERS]
    filled = [group for group in rest if group.tokens]
    if [len(group.tokens) for group in filled] in _SHAPES:
        return filled
    return [group for group in rest if group.tokens or group.kind is not LabelKind.TABLEAU]


def _take_heading(groups: list[Group]) -> tuple[list[int], list[Group]]:
    """Where an Ace is written 1, a line of cards can look like the columns' numbers."""
    tokens = [token for group in groups for token in group.tokens]
    if len(tokens) == len(PACK) and sum(token.suit is None for token in tokens) > COLUMNS:
        return [], groups
    for place, group in enumerate(groups):
        if group.kind in (None, LabelKind.TABLEAU) and (numbers := column_numbers(group)):
            # What is left of it still ends the pile above.
            rest = group._replace(kind=LabelKind.TABLEAU, tokens=[])
            return numbers, [*groups[:place], rest, *groups[place + 1 :]]
    return [], groups


def _gathered(groups: list[Group]) -> list[Group]:
    """A labelled pile goes on over the next lines, as long as they bring it nearer its size."""
    sizes = [len(group.tokens) for group in _tableau_in(groups)]
    # A short stock must not take a column, or the blame would fall on the tableau.
    has_none_to_spare = (len(sizes), max(sizes, default=0)) in {(len(s), s[0]) for s in _SHAPES}
    piles: list[Group] = []
    for group in groups:
        is_kept = has_none_to_spare and piles and piles[-1].kind is LabelKind.STOCK
        if piles and not is_kept and _continues(piles[-1], group):
            piles[-1] = piles[-1]._replace(tokens=piles[-1].tokens + group.tokens)
        else:
            piles.append(group)
    return piles


def _continues(pile: Group, group: Group) -> bool:
    if pile.kind not in _SIZES:
        return False
    is_list_item = group.number is not None and pile.kind in HEADERS and not pile.tokens
    if group.kind is None or (is_list_item and len(group.tokens) == _SIZES[pile.kind]):
        return len(group.tokens) <= 2 * (_SIZES[pile.kind] - len(pile.tokens))
    if group.number is not None:  # "# Column 1" above "1: ..." names it twice.
        return group.number == pile.number and not pile.tokens
    return group.kind is pile.kind and not pile.tokens


def _with_bare_numbers(tableau: list[Group]) -> list[Group]:
    """A first digit is a label if every line has one, and most are one word too long."""
    if not all(group.number is None and group.tokens[0].digit is not None for group in tableau):
        return tableau
    too_long = sum(len(group.tokens) - 1 in (COLUMN_HEIGHT, COLUMNS) for group in tableau)
    if 2 * too_long < len(tableau):
        return tableau
    return [Group(g.line, LabelKind.NUMBER, g.tokens[0].digit, g.tokens[1:]) for g in tableau]


def _counted_from_one(tableau: list[Group]) -> list[Group]:
    numbers = [group.number for group in tableau if group.number is not None]
    is_whole = [len(group.tokens) for group in tableau] in _SHAPES and len(numbers) == len(tableau)
    # A list may number the headers too, and Markdown lets every item be "1."
    is_list = all(a < b for a, b in pairwise(numbers)) or set(numbers) == {1}
    if is_whole and is_list:
        return [group._replace(number=place) for place, group in enumerate(tableau, 1)]
    if 0 in numbers and COLUMNS not in numbers:
        return [g if g.number is None else g._replace(number=g.number + 1) for g in tableau]
    return tableau


def _is_by_rows(tableau: list[Group], has_heading: bool) -> bool:
    kinds = {group.kind for group in tableau}
    if kinds & {LabelKind.COLUMN, LabelKind.ROW}:
        return LabelKind.COLUMN not in kinds
    sizes = [len(group.tokens) for group in tableau]
    rows, columns = sizes.count(COLUMNS), sizes.count(COLUMN_HEIGHT)
    return rows > columns or (rows == columns and has_heading)
