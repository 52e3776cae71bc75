"""The levels, which say how hard a deal is to win."""

from enum import StrEnum

from .. import problems
from ..errors import ParseError, quote


class Level(StrEnum):
    # The simulated club player wins it at least half of the time.
    EASY = "easy"
    # That player wins it 20 to 40% of the time.
    MEDIUM = "medium"
    # The thoughtful player usually wins it, and the longest run alone seldom does.
    TRICKY = "tricky"
    # The deal can be won with perfect play.
    HARD = "hard"
    # The deal is a plain shuffle, which may be impossible to win.
    ANY = "any"


def parse_level(text: str) -> Level:
    try:
        return Level(str(text).lower())
    except ValueError:
        raise ParseError(
            problems.UNKNOWN_LEVEL, given=quote(text), choices=", ".join(Level)
        ) from None
