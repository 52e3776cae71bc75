"""What is wrong with a board, the likeliest cause first."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ... import problems
from ...errors import ParseError, quote
from ...game.cards import PACK, Rank, Suit
from ...game.rules import COLUMN_HEIGHT, COLUMNS, STOCK_SIZE
from .lines import Group
from .piles import Piles
from .tokens import LabelKind, Token
from .writing import STOCK_HEADER, WASTE_HEADER


class Fault(NamedTuple):
    cause: ParseError
    line: int | None = None
    tokens: Sequence[Token] = ()  # Those to point at.
    is_shortage: bool = False  # More typing may mend it.

    def error(self, missing: str = "") -> ParseError:
        cause = self.cause
        if missing:
            cause = ParseError(problems.MISSING_CARDS, cause=cause, cards=missing)
        return ParseError(problems.IN_LINE, line=self.line, cause=cause) if self.line else cause


def first_fault(piles: Piles) -> Fault | None:
    """A shortage comes last, so that a board that is being typed shows its slips at once."""
    shortage = None
    for check in (_tokens, _headers, _repeats, _shape, _numbers, _sizes, _count):
        for fault in check(piles):
            if not fault.is_shortage:
                return fault
            shortage = shortage or fault
    if shortage and _looks_played(piles):
        return shortage._replace(cause=ParseError(problems.HALF_PLAYED, cause=shortage.cause))
    return shortage


def _at(group: Group, problem: problems.Problem, **values: object) -> Fault:
    return Fault(ParseError(problem, **values), group.line, group.tokens)


def _tokens(piles: Piles) -> Iterator[Fault]:
    tokens = piles.tokens
    if not tokens:
        yield Fault(ParseError(problems.NO_CARDS), is_shortage=True)
    for token in tokens:
        if token.rank is None:
            yield Fault(
                ParseError(problems.NOT_A_CARD, given=quote(token.typed)), token.line, [token]
            )


def _headers(piles: Piles) -> Iterator[Fault]:
    sought = (STOCK_HEADER, "Stock", piles.stocks), (WASTE_HEADER, "Waste", piles.wastes)
    for header, other, groups in sought:
        if len(groups) > 1:
            yield _at(groups[1], problems.REPEATED_HEADER, header=header, line=groups[0].line)
        if not groups:
            # The pile may be there without its header, and would pass for a faulty column.
            sizes = [len(group.tokens) for group in piles.tableau]
            is_to_come = len(sizes) <= COLUMNS and max(sizes, default=0) <= COLUMNS
            yield Fault(
                ParseError(problems.NO_HEADER, header=header, other=other), is_shortage=is_to_come
            )


def _repeats(piles: Piles) -> Iterator[Fault]:
    by_rank: dict[Rank | None, list[Token]] = {}
    for token in piles.tokens:
        others = by_rank.setdefault(token.rank, [])
        for other in others:
            if token.suit and other.suit is token.suit:
                cause = ParseError(problems.REPEATED_CARD, card=token.typed, line=other.line)
                yield Fault(cause, token.line, [other, token])
        others.append(token)
        if len(others) > len(Suit):
            cause = ParseError(problems.FIFTH_OF_A_RANK, given=quote(token.typed))
            yield Fault(cause, token.line, others)


def _shape(piles: Piles) -> Iterator[Fault]:
    tableau = piles.tableau
    sizes = [len(group.tokens) for group in tableau]
    if sizes == [COLUMNS * COLUMN_HEIGHT] or sizes == [1] * COLUMNS * COLUMN_HEIGHT:
        yield _at(tableau[0], problems.ROWS_OR_COLUMNS)
    if piles.by_rows and sizes == [COLUMN_HEIGHT] * COLUMNS:
        yield _at(tableau[0], problems.ROWS_LIKE_COLUMNS)
    if not piles.by_rows and sizes == [COLUMNS] * COLUMN_HEIGHT:
        yield _at(tableau[0], problems.COLUMNS_LIKE_ROWS)
    for group in tableau:
        if group.kind is LabelKind.ROW and not piles.by_rows:
            yield _at(group, problems.ROWS_AND_COLUMNS)


def _numbers(piles: Piles) -> Iterator[Fault]:
    are_all_numbered = all(group.number is not None for group in piles.tableau)
    lines: dict[int, int] = {}
    for place, group in enumerate(piles.tableau, 1):
        number = group.number
        if number is None:
            continue
        if piles.by_rows:
            if number != place:  # Row 1 may be the farthest or the nearest.
                yield _at(group, problems.ROW_OUT_OF_ORDER, number=number, place=place)
        elif not 1 <= number <= COLUMNS:
            yield _at(group, problems.NO_SUCH_COLUMN, column=number)
        elif number in lines:
            yield _at(group, problems.REPEATED_COLUMN, column=number, line=lines[number])
        elif number != place and not are_all_numbered:
            yield _at(group, problems.COLUMN_OUT_OF_ORDER, column=number, place=place)
        lines[number] = group.line


def _sizes(piles: Piles) -> Iterator[Fault]:
    stock, waste = _cards_in(piles.stocks), _cards_in(piles.wastes)
    if piles.wastes and (stock, waste) == (STOCK_SIZE + 1, 0):
        yield _at(piles.wastes[0], problems.WASTE_NOT_TURNED)
    if waste > 1 and len(piles.tokens) <= len(PACK) and _has_short_pile(piles):
        cause = ParseError(problems.WASTE_SIZE, count=waste)
        yield _at(piles.wastes[0], problems.HALF_PLAYED, cause=cause)
    for group in piles.stocks:
        yield from _size(group, STOCK_SIZE, problems.STOCK_SIZE)
    for group in piles.wastes:
        yield from _size(group, 1, problems.WASTE_SIZE)
    for place, group in enumerate(piles.tableau, 1):
        if piles.by_rows:
            yield from _size(group, COLUMNS, problems.ROW_SIZE, row=place)
        elif len(group.tokens) > COLUMN_HEIGHT and len(group.tokens) % COLUMN_HEIGHT == 0:
            yield _at(group, problems.JOINED_COLUMNS, count=len(group.tokens))
        else:
            column = group.number or place
            yield from _size(group, COLUMN_HEIGHT, problems.COLUMN_SIZE, column=column)


def _size(group: Group, size: int, problem: problems.Problem, **values: int) -> Iterator[Fault]:
    count = len(group.tokens)
    if count != size:
        yield _at(group, problem, count=count, **values)._replace(is_shortage=count < size)


def _count(piles: Piles) -> Iterator[Fault]:
    tableau = piles.tableau
    wanted = COLUMN_HEIGHT if piles.by_rows else COLUMNS
    problem = problems.ROW_COUNT if piles.by_rows else problems.COLUMN_COUNT
    if len(tableau) < wanted:  # No line is to blame for one that is not there.
        yield Fault(ParseError(problem, count=len(tableau)), is_shortage=True)
    elif len(tableau) > wanted:
        size = COLUMNS if piles.by_rows else COLUMN_HEIGHT
        odd = [group for group in tableau if len(group.tokens) != size]
        yield _at(odd[0] if odd else tableau[wanted], problem, count=len(tableau))


def _cards_in(groups: list[Group]) -> int:
    return sum(len(group.tokens) for group in groups)


def _has_short_pile(piles: Piles) -> bool:
    size = COLUMNS if piles.by_rows else COLUMN_HEIGHT
    is_dealt_from = any(len(group.tokens) < size for group in piles.tableau)
    return is_dealt_from or _cards_in(piles.stocks) < STOCK_SIZE


def _looks_played(piles: Piles) -> bool:
    """One card short is a slip, and a board with few lines is still being typed."""
    if not (piles.stocks and _cards_in(piles.wastes) and 2 * len(piles.tableau) > COLUMNS):
        return False
    size = COLUMNS if piles.by_rows else COLUMN_HEIGHT
    short_lines = sum(len(group.tokens) < size for group in piles.tableau)
    return short_lines + STOCK_SIZE - _cards_in(piles.stocks) > 1
