"""Pick deals of a level at random, from a seed."""

from .. import problems
from ..dice import Dice
from ..errors import GolfError, quote, wrong_type
from ..game import STANDARD, Rules
from ..game.rules import as_rules
from .graded import graded_deals
from .levels import Level, parse_level
from .schedule import LAST_RANDOM_DEAL


def pick_deals(
    level: Level | str, rules: Rules | str = STANDARD, count: int = 1, seed: int = 0
) -> tuple[int, ...]:
    """Return the numbers of `count` different deals of a level.

    With the same seed, a larger count returns the same deals first, followed by more.
    """
    level, rules = parse_level(level), as_rules(rules)
    numbers = range(1, LAST_RANDOM_DEAL + 1) if level is Level.ANY else graded_deals(level, rules)
    if type(count) is not int:
        raise wrong_type(f"a count as an int from 1 to {len(numbers)}", count)
    if not 1 <= count <= len(numbers):
        raise GolfError(problems.BAD_COUNT, last=len(numbers), given=quote(count))
    if type(seed) is not int:
        raise GolfError(problems.BAD_SEED, given=quote(seed))
    return tuple(Dice(seed).sample(numbers, count))
