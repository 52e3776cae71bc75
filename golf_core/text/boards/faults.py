"""Find what is wrong with a board. The checks for the likeliest causes come first."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from ... import problems
from ...errors import ParseError, quote
from ...game import COLUMN_HEIGHT, COLUMNS, PACK, STOCK_SIZE, Suit
from ...messages import Phrase
from .lines import tokens_in
from .piles import Piles
from .tokens import Group, Label, Token


class Fault(NamedTuple):
    """Something that is wrong with a board, and where it is in the text."""

    cause: ParseError
    line: int | None = None
    tokens: Sequence[Token] = ()  # The tokens to point out to the user.
    is_shortage: bool = False  # Something is missing, so typing more may fix it.

    def error(self, missing: str = "") -> ParseError:
        """Return the error to raise, with the line number and any `missing` cards added."""
        cause = self.cause
        if missing:
            cause = ParseError(problems.MISSING_CARDS, cause=cause, cards=missing)
        return ParseError(problems.IN_LINE, line=self.line, cause=cause) if self.line else cause


def first_fault(piles: Piles) -> Fault | None:
    """Return the fault to report, or None if the board is valid.

    A shortage is reported only if nothing else is wrong, so that a board that is still being typed
    shows its mistakes at once.
    """
    faults = _faults(piles, piles.tokens)
    first = next(faults, None)
    found = next((each for each in chain([first], faults) if each and not each.is_shortage), first)
    is_size = found and (found.is_shortage or found.cause.problem is problems.WASTE_SIZE)
    if found and is_size and _looks_played(piles):
        return found._replace(cause=ParseError(problems.HALF_PLAYED, cause=found.cause))
    return found


def _at(group: Group, problem: Phrase, **values: object) -> Fault:
    """Return a fault that points at a group's line and tokens."""
    return Fault(ParseError(problem, **values), group.line, group.tokens)


def _shortage(problem: Phrase, **values: object) -> Fault:
    return Fault(ParseError(problem, **values), is_shortage=True)


def _faults(piles: Piles, tokens: list[Token]) -> Iterator[Fault]:
    if not tokens:
        yield _shortage(problems.NO_CARDS)
    for token in tokens:
        if token.rank is None:
            cause = ParseError(problems.NOT_A_CARD, given=quote(token.typed))
            yield Fault(cause, token.line, [token])
    for header, groups in (("Stock", piles.stocks), ("Waste", piles.wastes)):
        if len(groups) > 1:
            yield _at(groups[1], problems.REPEATED_HEADER, header=header, line=groups[0].line)
    seen: dict[object, Token] = {}
    for token in tokens:
        if token.suit and (other := seen.setdefault((token.rank, token.suit), token)) is not token:
            cause = ParseError(problems.REPEATED_CARD, card=token.typed, line=other.line)
            yield Fault(cause, token.line, [other, token])
    yield from _board_faults(piles) if piles.stocks else _table_faults(piles, len(tokens))
    # Any of five cards of a rank may be the wrong one, so a pile that is too long says more.
    by_rank: dict[object, list[Token]] = {}
    for token in tokens:
        (others := by_rank.setdefault(token.rank, [])).append(token)
        if len(others) > len(Suit):
            cause = ParseError(problems.FIFTH_OF_A_RANK, given=quote(token.typed))
            yield Fault(cause, token.line, others)


def _table_faults(piles: Piles, listed: int) -> Iterator[Fault]:
    """Yield the faults in the piles of a table in play, which lists `listed` cards."""
    tableau, waste = piles.tableau, tokens_in(piles.wastes)
    has_all = listed >= len(PACK) or any(len(group.tokens) == STOCK_SIZE for group in tableau)
    if has_all and len(waste) <= 1:  # The stock was typed without its label.
        yield Fault(ParseError(problems.NO_HEADER, header="Stock"))
    tall = [group for group in tableau if len(group.tokens) > COLUMN_HEIGHT]
    if piles.by_rows or (len(tableau) <= COLUMN_HEIGHT and tall and len(waste) > 1):
        yield Fault(ParseError(problems.TABLE_IN_ROWS), is_shortage=len(waste) <= 1)
        return
    yield from _number_faults(piles)
    for group in tall:
        column = group.number or tableau.index(group) + 1
        yield _at(group, problems.COLUMN_TOO_TALL, column=column, count=len(group.tokens))
    if not waste:
        yield _shortage(problems.NO_WASTE)
    if len(tableau) != COLUMNS:
        cause = ParseError(problems.TABLE_COLUMN_COUNT, count=len(tableau))
        yield Fault(cause, is_shortage=len(tableau) < COLUMNS)
    if len(PACK) - listed > STOCK_SIZE:
        yield _shortage(problems.WASTE_NOT_WHOLE, count=len(PACK) - listed)


def _board_faults(piles: Piles) -> Iterator[Fault]:
    """Yield the faults in the piles of a whole board."""
    tableau, stock, waste = piles.tableau, tokens_in(piles.stocks), tokens_in(piles.wastes)
    sizes = [len(group.tokens) for group in tableau]
    count, size = (COLUMN_HEIGHT, COLUMNS) if piles.by_rows else (COLUMNS, COLUMN_HEIGHT)
    if not piles.wastes:  # Its card may have been typed with no label, and look like a column.
        yield Fault(ParseError(problems.NO_HEADER, header="Waste"), is_shortage=len(sizes) <= count)
    if sizes in ([count * size], [1] * count * size):
        yield _at(tableau[0], problems.ROWS_OR_COLUMNS)
    if sizes == [count] * size:
        problem = problems.ROWS_LIKE_COLUMNS if piles.by_rows else problems.COLUMNS_LIKE_ROWS
        yield _at(tableau[0], problem)
    yield from _number_faults(piles)
    if piles.wastes and (len(stock), len(waste)) == (STOCK_SIZE + 1, 0):
        yield _at(piles.wastes[0], problems.WASTE_NOT_TURNED)
    yield from _size_fault(piles.stocks[0], STOCK_SIZE, problems.STOCK_SIZE)
    for group in piles.wastes:
        yield from _size_fault(group, 1, problems.WASTE_SIZE)
    for place, group in enumerate(tableau, 1):
        if piles.by_rows:
            yield from _size_fault(group, size, problems.ROW_SIZE, row=place)
        elif len(group.tokens) > size and len(group.tokens) % size == 0:
            yield _at(group, problems.JOINED_COLUMNS, count=len(group.tokens))
        else:
            yield from _size_fault(group, size, problems.COLUMN_SIZE, column=group.number or place)
    problem = problems.ROW_COUNT if piles.by_rows else problems.COLUMN_COUNT
    if len(tableau) < count:
        yield _shortage(problem, count=len(tableau))
    elif len(tableau) > count:
        odd_one = next((group for group in tableau if len(group.tokens) != size), tableau[count])
        yield _at(odd_one, problem, count=len(tableau))


def _size_fault(group: Group, size: int, problem: Phrase, **values: int) -> Iterator[Fault]:
    """Yield a fault if the group does not have exactly `size` cards."""
    if (count := len(group.tokens)) != size:
        yield _at(group, problem, count=count, **values)._replace(is_shortage=count < size)


def _number_faults(piles: Piles) -> Iterator[Fault]:
    """Yield a fault for each label of a row or column that is invalid, repeated or out of order."""
    are_all_numbered = all(group.number is not None for group in piles.tableau)
    lines: dict[int, int] = {}
    for place, group in enumerate(piles.tableau, 1):
        if (number := group.number) is None:
            continue
        if piles.by_rows:
            # Rows cannot be sorted by number, because row 1 could mean the top or the bottom.
            if number != place:
                yield _at(group, problems.ROW_OUT_OF_ORDER, number=number, place=place)
        elif group.label is Label.ROW:
            yield _at(group, problems.ROWS_AND_COLUMNS)
        elif not 1 <= number <= COLUMNS:
            yield _at(group, problems.NO_SUCH_COLUMN, column=number)
        elif number in lines:
            yield _at(group, problems.REPEATED_COLUMN, column=number, line=lines[number])
        elif number != place and not are_all_numbered:
            yield _at(group, problems.COLUMN_OUT_OF_ORDER, column=number, place=place)
        lines[number] = group.line


def _looks_played(piles: Piles) -> bool:
    """Return whether a whole board seems to have been copied from a game that was under way.

    One card out of place is probably a mistake, and a board with few lines is still being typed.
    """
    size = COLUMNS if piles.by_rows else COLUMN_HEIGHT
    short = sum(len(group.tokens) < size for group in piles.tableau)
    short += STOCK_SIZE - len(tokens_in(piles.stocks))
    waste, has_most_lines = len(tokens_in(piles.wastes)), 2 * len(piles.tableau) > COLUMNS
    return bool(piles.stocks and waste) and has_most_lines and short > (waste == 1)
