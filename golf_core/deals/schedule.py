"""The deals for each date and each course. Like numbered deals, they must never change.

A course is a numbered series of deals that is played as one round.
"""

import re
from collections.abc import Iterator
from datetime import date
from functools import cache
from itertools import count, islice

from .. import problems
from ..dice import Dice, scatter
from ..errors import ParseError, quote, wrong_type
from ..game import STANDARD, Deal, Position, Rules, is_winning
from ..game.rules import as_rules
from ..search.solver import best_score_in_steps
from ..steps import Steps, finish
from ..text.notation import plain_digits
from .graded import graded_deals
from .levels import Level, parse_level

LAST_SERIES = 999_999
ROUND_LENGTHS = (9, 18)
DAILY_LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD)

# The highest number picked for a plain shuffle. It is short enough to read out to a friend.
LAST_RANDOM_DEAL = 999_999

# These seeds keep the random numbers for dates apart from those for courses.
_DAILY, _COURSE = 1, 2


def _deal_numbers(series: int, key: int) -> Iterator[int]:
    """Yield random-looking deal numbers for ever. The same arguments give the same numbers."""
    for index in count():
        yield scatter((series << 56 | key << 16) + index) % LAST_RANDOM_DEAL + 1


def daily_deal(
    day: date | str, level: Level | str = Level.HARD, rules: Rules | str = STANDARD
) -> Deal:
    """Return the daily deal for a date, which is the same for everyone."""
    if not isinstance(day, date | str):
        raise wrong_type('a date, or one as a string such as "2026-12-25"', day)
    day = parse_date(day) if isinstance(day, str) else day
    return finish(find_daily(day, as_rules(rules), parse_level(level)))


def find_daily(day: date, rules: Rules, level: Level = Level.HARD) -> Steps[Deal]:
    """Return the daily deal for a date, working in steps.

    The Hard deal is the first in the date's sequence of deals that can be won. The Easy and Medium
    deals come from a fixed shuffle of their level's list.
    """
    if level not in DAILY_LEVELS:
        raise ParseError(problems.NO_SUCH_DAILY)
    if level is not Level.HARD:
        return Deal.from_number(listed_daily(day, rules, level))
    numbers = _deal_numbers(_DAILY, day.toordinal())
    while True:
        deal = Deal.from_number(next(numbers))
        if is_winning((yield from best_score_in_steps(Position.from_deal(deal, rules)))):
            return deal
        yield


def listed_daily(day: date, rules: Rules, level: Level) -> int:
    """Return the number of a date's Easy or Medium deal."""
    numbers = _daily_order(rules, level)
    return numbers[day.toordinal() % len(numbers)]


@cache
def _daily_order(rules: Rules, level: Level) -> list[int]:
    listed = graded_deals(level, rules)
    return Dice(_DAILY).sample(listed, len(listed))


def course_deals(
    course: int, holes: int = 9, level: Level | str = Level.ANY, rules: Rules | str = STANDARD
) -> tuple[Deal, ...]:
    """Return a course's deals. Its nine-hole round is the first half of its eighteen-hole round."""
    for number in (course, holes):
        if type(number) is not int:
            raise wrong_type("the course and the holes as ints", number)
    if not 1 <= course <= LAST_SERIES:
        raise ParseError(problems.BAD_COURSE, last=LAST_SERIES, given=quote(course))
    if holes not in ROUND_LENGTHS:
        raise ParseError(problems.BAD_ROUND_LENGTH, given=quote(holes))
    level, rules = parse_level(level), as_rules(rules)
    if level is Level.ANY:
        numbers = list(islice(_deal_numbers(_COURSE, course), holes))
    else:
        numbers = Dice(_COURSE, course).sample(graded_deals(level, rules), holes)
    return tuple(map(Deal.from_number, numbers))


def days_of(month: date) -> list[date]:
    """Return every day of the month that this date is in."""
    first = month.replace(day=1).toordinal()
    days = map(date.fromordinal, range(first, first + 31))
    return [day for day in days if day.month == month.month]


def parse_date(text: str) -> date:
    """Return the date written as YYYY-MM-DD, in the digits of any script."""
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", plain := plain_digits(text)):
            return date.fromisoformat(plain)
    except ValueError:
        pass
    raise ParseError(problems.BAD_DATE, given=quote(text))
