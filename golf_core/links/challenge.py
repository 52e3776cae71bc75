"""One player's result as a link carries it. Its scores are found by replaying its moves."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from .. import problems
from ..errors import GolfError, ParseError
from ..game import Deal, Game, Rules
from ..history.friends import Attempt, Result

MAX_NAME_SIZE = 24

# This follows the moves of a round's hole that was given up, to show that the link is not cut off.
_LEFT_EARLY = "x"
_QUOTATION_MARKS = '["“”„‟«»\u2039\u203a「」『』〝〞\uff02]'
_JOINERS = "\u200c\u200d"  # Invisible, but needed to spell Persian and Malayalam names, and emoji.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
# A flag such as Wales's is a black flag, and then its region's code in invisible tag characters.
_TAG_FLAG = "\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f"
# Unassigned characters are not among these, because they may be emoji that are newer than Python.
_UNSHOWN_CATEGORIES = ("Cc", "Cf", "Co", "Cs")
_MOST_MARKS = 3  # The most combining marks on one letter. More would spill over other lines.


class Challenge(NamedTuple):
    """A player's name and moves as they are written in a link, before they are checked."""

    name: str
    moves: str  # The moves of a round's holes are joined by "-".
    assisted: str = ""  # The numbers of the holes played with help, joined by "-".


def clean_name(text: str) -> str:
    """Return a name that is safe to show, and at most `MAX_NAME_SIZE` characters long.

    This removes characters that could reverse the direction of a line of text, or close the
    quotation marks around the name.
    """
    kept, marks = "", 0
    spaced = re.sub(f"[\\s{_BLANK_LETTERS}]", " ", re.sub(_QUOTATION_MARKS, "", text))
    for sign in re.findall(f"{_TAG_FLAG}|.", spaced):
        marks = marks + 1 if unicodedata.category(sign[0]).startswith("M") else 0
        is_shown = unicodedata.category(sign[0]) not in _UNSHOWN_CATEGORIES
        follows_a_letter = sign in (" ", *_JOINERS) and bool(kept[-1:].strip())
        if ((is_shown and sign != " ") or follows_a_letter) and marks <= _MOST_MARKS:
            if len(kept + sign) > MAX_NAME_SIZE:
                break
            kept += sign
    return kept.strip()


def to_challenge(result: Result) -> Challenge:
    """Return a result in the form that a link carries."""
    lines = (each.moves + ("" if each.finished else _LEFT_EARLY) for each in result.attempts)
    helped = (str(number) for number, each in enumerate(result.attempts, 1) if each.assisted)
    return Challenge(clean_name(result.name), "-".join(lines), "-".join(helped))


def to_result(challenge: Challenge, deals: Sequence[Deal], rules: Rules) -> Result:
    """Replay a challenge's moves on these deals, and return the result.

    Raise `ParseError` if the moves are cut short, are illegal, or are for too many holes.
    """
    lines, helped = challenge.moves.split("-"), challenge.assisted.split("-")
    if len(lines) > len(deals):
        raise ParseError(problems.RIVAL_TOO_LONG)
    attempts = []
    for number, (deal, line) in enumerate(zip(deals, lines, strict=False), 1):
        moves = line.removesuffix(_LEFT_EARLY)
        try:
            end = Game(deal, rules, moves).position
        except GolfError:
            raise ParseError(problems.RIVAL_ILLEGAL) from None
        if end.is_over or (len(deals) > 1 and line.endswith(_LEFT_EARLY)):
            attempts.append(Attempt(moves, end.score, end.is_over, str(number) in helped))
    if len(attempts) < len(deals):
        raise ParseError(problems.RIVAL_CUT_SHORT)
    return Result(clean_name(challenge.name), tuple(attempts))
