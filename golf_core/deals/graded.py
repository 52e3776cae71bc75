"""The deals of each level. Easy ones are too rare to search for, so all come from fixed lists."""

from functools import cache

from .. import problems
from ..errors import GolfError
from ..game.rules import STANDARD, Rules, as_rules
from .gaps import parse_gaps
from .levels import Level, parse_level
from .lists import LISTS


def graded_deals(level: Level | str, rules: Rules | str = STANDARD) -> tuple[int, ...]:
    """The numbers of the deals listed for a level under these rules, lowest first."""
    level = parse_level(level)
    if level is Level.ANY:
        raise GolfError(problems.NO_LIST)
    return _read_list(list_name(level, as_rules(rules)))


def listed_level(number: int | None, rules: Rules) -> Level:
    """Easy or Medium if the deal is on that list. Hard lists are only a sample of such deals."""
    listed = (level for level in (Level.EASY, Level.MEDIUM) if number in graded_deals(level, rules))
    return next(listed, Level.ANY)


def list_name(level: Level, rules: Rules) -> str:
    """Easy has no upper limit, so one list can hold both with and without Must play."""
    return f"{level}/{rules.rule_set if level is Level.EASY else rules}"


@cache
def _read_list(name: str) -> tuple[int, ...]:
    return parse_gaps(LISTS[name])
