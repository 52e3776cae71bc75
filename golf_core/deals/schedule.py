"""Which deals a date or a course stands for. Like deal numbers, these never change meaning."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import count

from .. import problems
from ..errors import ParseError, quote
from ..game.deal import Deal
from ..game.position import Position
from ..game.rules import Rules, is_winning
from ..search.solver import scoring
from ..steps import Steps

LAST_COURSE = 999_999

# The game picks only numbers that are short enough to read out to a friend.
_LAST_PICK = 999_999

_DAILY, _COURSE, _SEEDED = 1, 2, 3


def _deal_numbers(series: int, key: int) -> Iterator[int]:
    """An endless, fixed sequence of well-scattered deal numbers (SplitMix64's mixing)."""
    for index in count():
        state = ((series << 56 | key << 16) + index) * 0x9E3779B97F4A7C15 % 2**64
        for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
            state = (state ^ state >> shift) * factor % 2**64
        yield (state ^ state >> 31) % _LAST_PICK + 1


def _finding_winnable(numbers: Iterator[int], rules: Rules) -> Steps[Deal]:
    while True:
        deal = Deal.from_number(next(numbers))
        if is_winning((yield from scoring(Position.from_deal(deal, rules)))):
            return deal
        yield


def finding_daily(day: date, rules: Rules) -> Steps[Deal]:
    """The date's deal: the first of its sequence that can be won under these rules."""
    return _finding_winnable(_deal_numbers(_DAILY, day.toordinal()), rules)


def picking_deal(seed: int, rules: Rules, winnable: bool) -> Steps[Deal]:
    """Any deal, or any that can be won under these rules."""
    numbers = _deal_numbers(_SEEDED, seed)
    if winnable:
        return (yield from _finding_winnable(numbers, rules))
    return Deal.from_number(next(numbers))


def course_deals(course: int, holes: int) -> tuple[Deal, ...]:
    """A course's deals. Its nine-hole round is the front nine of its eighteen."""
    numbers = _deal_numbers(_COURSE, course)
    return tuple(Deal.from_number(next(numbers)) for _ in range(holes))


def parse_date(text: str) -> date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise ParseError(problems.BAD_DATE, given=quote(text))
