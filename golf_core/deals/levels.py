"""How hard a deal is to win."""

from enum import StrEnum

from .. import problems
from ..errors import ParseError, quote


class Level(StrEnum):
    # The simulated club player wins it at least half of the time.
    EASY = "easy"
    # That player wins it 20 to 40% of the time.
    MEDIUM = "medium"
    # It can be won.
    HARD = "hard"
    # A plain shuffle.
    ANY = "any"


def parse_level(text: str) -> Level:
    try:
        return Level(str(text).lower())
    except ValueError:
        raise ParseError(
            problems.UNKNOWN_LEVEL, given=quote(text), choices=", ".join(Level)
        ) from None
