"""The deals of each level. They come from fixed lists, as Easy deals are too rare to search for."""

from functools import cache

from .. import problems
from ..errors import GolfError, quote
from ..game import STANDARD, Rules
from ..game.rules import as_rules
from .levels import Level, parse_level
from .lists import LISTS

DIGITS = "abcdefghijklmnopqrstuvwxyz"


def graded_deals(level: Level | str, rules: Rules | str = STANDARD) -> tuple[int, ...]:
    """Return the numbers of the deals listed for a level under these rules, lowest first."""
    level = parse_level(level)
    if level is Level.ANY:
        raise GolfError(problems.NO_LIST)
    rules = as_rules(rules)
    if not is_graded(level, rules):
        raise GolfError(problems.NOT_GRADED, given=quote(rules))
    return read_list(list_name(level, rules))


def is_graded(level: Level, rules: Rules) -> bool:
    """Return whether there is a list of such deals. A new rule set has none until it is graded."""
    return list_name(level, rules) in LISTS


def listed_level(number: int | None, rules: Rules) -> Level:
    """Return Easy, Medium or Tricky if the deal is on that list, and otherwise Any.

    It never returns Hard, because the Hard lists are only a sample of the deals that can be won.
    """
    levels = Level.EASY, Level.MEDIUM, Level.TRICKY
    graded = (level for level in levels if is_graded(level, rules))
    return next((level for level in graded if number in graded_deals(level, rules)), Level.ANY)


def list_name(level: Level, rules: Rules) -> str:
    """Return the key in `LISTS` for a level and rules.

    Easy sets no upper limit on the win rate, so one Easy list can serve a rule set both with and
    without must-play.
    """
    return f"{level}/{rules.rule_set if level is Level.EASY else rules.face_down}"


@cache
def read_list(name: str) -> tuple[int, ...]:
    """Return the deal numbers in the list of this name."""
    return parse_gaps(LISTS[name])


def parse_gaps(text: str) -> tuple[int, ...]:
    """Return the increasing numbers whose gaps this text holds, in base 26 with letters for digits.

    A capital marks the last digit of a gap. So "BbAC" holds 1, 26 and 2, and gives 1, 27 and 29.
    """
    numbers = []
    number = gap = 0
    for letter in text:
        gap = gap * len(DIGITS) + DIGITS.index(letter.lower())
        if letter.isupper():
            number, gap = number + gap, 0
            numbers.append(number)
    return tuple(numbers)
