"""Find what is wrong with a board. The checks for the likeliest causes come first.

The tableau is the seven columns, which may be typed one column to a line or one row to a line.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ... import problems
from ...errors import ParseError, quote
from ...game.cards import PACK, Rank, Suit
from ...game.rules import COLUMN_HEIGHT, COLUMNS, STOCK_SIZE
from .lines import Group
from .piles import Piles
from .tokens import LabelKind, Token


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
    shortage = None
    for check in (
        _check_tokens,
        _check_headers,
        _check_repeats,
        _check_shape,
        _check_numbers,
        _check_sizes,
        _check_line_count,
        # Any of five cards of a rank may be the wrong one, so a pile that is too long says more.
        _check_ranks,
    ):
        for fault in check(piles):
            if not fault.is_shortage:
                return fault
            shortage = shortage or fault
    if shortage and _looks_played(piles):
        return shortage._replace(cause=ParseError(problems.HALF_PLAYED, cause=shortage.cause))
    return shortage


def _fault_at(group: Group, problem: problems.Problem, **values: object) -> Fault:
    """Return a fault that points at a group's line and tokens."""
    return Fault(ParseError(problem, **values), group.line, group.tokens)


def check_cards(tokens: list[Token]) -> Iterator[Fault]:
    """Yield the faults that some tokens have, whichever piles they are in."""
    for check in (_find_non_cards, _find_repeats, _find_fifth_cards):
        yield from check(tokens)


def _check_tokens(piles: Piles) -> Iterator[Fault]:
    return _find_non_cards(piles.tokens)


def _check_repeats(piles: Piles) -> Iterator[Fault]:
    return _find_repeats(piles.tokens)


def _check_ranks(piles: Piles) -> Iterator[Fault]:
    return _find_fifth_cards(piles.tokens)


def _find_non_cards(tokens: list[Token]) -> Iterator[Fault]:
    """Yield a fault if there are no tokens, and one for each token that is not a card."""
    if not tokens:
        yield Fault(ParseError(problems.NO_CARDS), is_shortage=True)
    for token in tokens:
        if token.rank is None:
            yield Fault(
                ParseError(problems.NOT_A_CARD, given=quote(token.typed)), token.line, [token]
            )


def _check_headers(piles: Piles) -> Iterator[Fault]:
    """Yield a fault if the header of the stock or of the waste is repeated or missing."""
    for header, groups in (("Stock", piles.stocks), ("Waste", piles.wastes)):
        if len(groups) > 1:
            yield _fault_at(groups[1], problems.REPEATED_HEADER, header=header, line=groups[0].line)
        if not groups:
            # The pile may have been typed without its header, and would then look like a faulty
            # column. So this is a mere shortage only if no line is extra or too long.
            sizes = [len(group.tokens) for group in piles.tableau]
            may_come_later = len(sizes) <= COLUMNS and max(sizes, default=0) <= COLUMNS
            yield Fault(
                ParseError(problems.NO_HEADER, header=header),
                is_shortage=may_come_later,
            )


def _find_repeats(tokens: list[Token]) -> Iterator[Fault]:
    seen: dict[tuple[Rank | None, Suit | None], Token] = {}
    for token in tokens:
        if token.suit and (other := seen.setdefault((token.rank, token.suit), token)) is not token:
            cause = ParseError(problems.REPEATED_CARD, card=token.typed, line=other.line)
            yield Fault(cause, token.line, [other, token])


def _find_fifth_cards(tokens: list[Token]) -> Iterator[Fault]:
    """Yield a fault for each card after the fourth of its rank."""
    by_rank: dict[Rank | None, list[Token]] = {}
    for token in tokens:
        others = by_rank.setdefault(token.rank, [])
        others.append(token)
        if len(others) > len(Suit):
            cause = ParseError(problems.FIFTH_OF_A_RANK, given=quote(token.typed))
            yield Fault(cause, token.line, others)


def _check_shape(piles: Piles) -> Iterator[Fault]:
    """Yield a fault if it is unclear whether the tableau is typed in rows or in columns."""
    tableau = piles.tableau
    sizes = [len(group.tokens) for group in tableau]
    if sizes == [COLUMNS * COLUMN_HEIGHT] or sizes == [1] * COLUMNS * COLUMN_HEIGHT:
        yield _fault_at(tableau[0], problems.ROWS_OR_COLUMNS)
    if piles.by_rows and sizes == [COLUMN_HEIGHT] * COLUMNS:
        yield _fault_at(tableau[0], problems.ROWS_LIKE_COLUMNS)
    if not piles.by_rows and sizes == [COLUMNS] * COLUMN_HEIGHT:
        yield _fault_at(tableau[0], problems.COLUMNS_LIKE_ROWS)
    for group in tableau:
        if group.kind is LabelKind.ROW and not piles.by_rows:
            yield _fault_at(group, problems.ROWS_AND_COLUMNS)


def _check_numbers(piles: Piles) -> Iterator[Fault]:
    """Yield a fault for each row or column number that is invalid, repeated or out of order."""
    are_all_numbered = all(group.number is not None for group in piles.tableau)
    lines: dict[int, int] = {}
    for place, group in enumerate(piles.tableau, 1):
        number = group.number
        if number is None:
            continue
        if piles.by_rows:
            # Rows cannot be sorted by number, because row 1 could mean the top or the bottom.
            if number != place:
                yield _fault_at(group, problems.ROW_OUT_OF_ORDER, number=number, place=place)
        elif not 1 <= number <= COLUMNS:
            yield _fault_at(group, problems.NO_SUCH_COLUMN, column=number)
        elif number in lines:
            yield _fault_at(group, problems.REPEATED_COLUMN, column=number, line=lines[number])
        elif number != place and not are_all_numbered:
            yield _fault_at(group, problems.COLUMN_OUT_OF_ORDER, column=number, place=place)
        lines[number] = group.line


def _check_sizes(piles: Piles) -> Iterator[Fault]:
    """Yield a fault for each pile or row that has the wrong number of cards."""
    stock, waste = _count_cards(piles.stocks), _count_cards(piles.wastes)
    if piles.wastes and (stock, waste) == (STOCK_SIZE + 1, 0):
        yield _fault_at(piles.wastes[0], problems.WASTE_NOT_TURNED)
    if waste > 1 and len(piles.tokens) <= len(PACK) and _has_short_pile(piles):
        cause = ParseError(problems.WASTE_SIZE, count=waste)
        yield _fault_at(piles.wastes[0], problems.HALF_PLAYED, cause=cause)
    for group in piles.stocks:
        yield from _check_size(group, STOCK_SIZE, problems.STOCK_SIZE)
    for group in piles.wastes:
        yield from _check_size(group, 1, problems.WASTE_SIZE)
    for place, group in enumerate(piles.tableau, 1):
        if piles.by_rows:
            yield from _check_size(group, COLUMNS, problems.ROW_SIZE, row=place)
        elif len(group.tokens) > COLUMN_HEIGHT and len(group.tokens) % COLUMN_HEIGHT == 0:
            yield _fault_at(group, problems.JOINED_COLUMNS, count=len(group.tokens))
        else:
            column = group.number or place
            yield from _check_size(group, COLUMN_HEIGHT, problems.COLUMN_SIZE, column=column)


def _check_size(
    group: Group, size: int, problem: problems.Problem, **values: int
) -> Iterator[Fault]:
    """Yield a fault if the group does not have exactly `size` cards."""
    count = len(group.tokens)
    if count != size:
        yield _fault_at(group, problem, count=count, **values)._replace(is_shortage=count < size)


def _check_line_count(piles: Piles) -> Iterator[Fault]:
    """Yield a fault if the tableau has too few or too many rows or columns."""
    tableau = piles.tableau
    wanted = COLUMN_HEIGHT if piles.by_rows else COLUMNS
    problem = problems.ROW_COUNT if piles.by_rows else problems.COLUMN_COUNT
    if len(tableau) < wanted:  # A line is missing, so there is no line to point at.
        yield Fault(ParseError(problem, count=len(tableau)), is_shortage=True)
    elif len(tableau) > wanted:
        size = COLUMNS if piles.by_rows else COLUMN_HEIGHT
        wrong_size = [group for group in tableau if len(group.tokens) != size]
        yield _fault_at(
            wrong_size[0] if wrong_size else tableau[wanted], problem, count=len(tableau)
        )


def _count_cards(groups: list[Group]) -> int:
    return sum(len(group.tokens) for group in groups)


def _has_short_pile(piles: Piles) -> bool:
    """Return whether the stock, or any row or column, has too few cards."""
    size = COLUMNS if piles.by_rows else COLUMN_HEIGHT
    has_short_line = any(len(group.tokens) < size for group in piles.tableau)
    return has_short_line or _count_cards(piles.stocks) < STOCK_SIZE


def _looks_played(piles: Piles) -> bool:
    """Return whether the board seems to have been copied from a game that was under way.

    It must be short in more than one place, counting each short line and each missing stock card,
    because one missing card is probably a typing mistake. It must also have a stock, a waste card
    and most of its lines, because a board with few lines is probably still being typed.
    """
    if not (piles.stocks and _count_cards(piles.wastes) and 2 * len(piles.tableau) > COLUMNS):
        return False
    size = COLUMNS if piles.by_rows else COLUMN_HEIGHT
    short_lines = sum(len(group.tokens) < size for group in piles.tableau)
    return short_lines + STOCK_SIZE - _count_cards(piles.stocks) > 1
