"""A friend's result, in two forms.

A `Challenge` is the text that a link carries. A `Rival` is the same result after its moves have
been replayed and checked.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from .. import problems
from ..errors import GolfError, ParseError
from ..game.deal import Deal
from ..game.game import Game
from ..game.rules import Rules

MAX_NAME_SIZE = 24

# This follows the moves of a round's hole that was given up, to show that the link is not cut off.
_LEFT_EARLY = "x"
_QUOTATION_MARKS = '["“”„‟«»\u2039\u203a「」『』〝〞\uff02]'
_JOINERS = "\u200c\u200d"  # Invisible, but needed to spell Persian names and some emoji.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_MOST_MARKS = 3  # The most combining marks on one letter. More would spill over other lines.


class Attempt(NamedTuple):
    """One hole as someone played it. The score is always worked out from the moves."""

    game: Game
    assisted: bool

    @property
    def score(self) -> int:
        return self.game.position.score


class Rival(NamedTuple):
    """A friend's name and holes, with the moves replayed."""

    name: str  # Empty if none was given.
    attempts: tuple[Attempt, ...]  # One attempt, or one for each hole of a round.

    @property
    def total(self) -> int:
        return sum(attempt.score for attempt in self.attempts)

    @property
    def assisted(self) -> bool:
        return any(attempt.assisted for attempt in self.attempts)


class Challenge(NamedTuple):
    """A friend's name and moves as they are written in a link, before they are checked."""

    name: str
    moves: str  # The moves of a round's holes are joined by "-".
    assisted: str = ""  # The numbers of the holes played with help, joined by "-".


def clean_name(text: str) -> str:
    """Return a name that is safe to show, and at most `MAX_NAME_SIZE` characters long.

    This removes characters that could reverse the direction of a line of text, or close the
    quotation marks around the name.
    """
    kept, marks = "", 0
    for char in re.sub(f"[\\s{_BLANK_LETTERS}]", " ", re.sub(_QUOTATION_MARKS, "", text)):
        marks = marks + 1 if unicodedata.category(char).startswith("M") else 0
        if (char.isprintable() or char in _JOINERS) and marks <= _MOST_MARKS:
            kept += char
    return " ".join(kept.split())[:MAX_NAME_SIZE].strip(f" {_JOINERS}")


def to_challenge(rival: Rival) -> Challenge:
    """Return a rival's result in the form that a link carries."""
    lines = (
        game.moves if game.position.is_over else game.moves + _LEFT_EARLY
        for game, _ in rival.attempts
    )
    helped = (str(number) for number, each in enumerate(rival.attempts, 1) if each.assisted)
    return Challenge(clean_name(rival.name), "-".join(lines), "-".join(helped))


def to_rival(challenge: Challenge, deals: Sequence[Deal], rules: Rules) -> Rival:
    """Replay a challenge's moves on these deals, and return the rival.

    Raise `ParseError` if the moves are cut short, are illegal, or are for too many holes.
    """
    lines, helped = challenge.moves.split("-"), challenge.assisted.split("-")
    if len(lines) > len(deals):
        raise ParseError(problems.RIVAL_TOO_LONG)
    attempts = []
    for number, (deal, line) in enumerate(zip(deals, lines, strict=False), 1):
        try:
            game = Game(deal, rules, line.removesuffix(_LEFT_EARLY))
        except GolfError:
            raise ParseError(problems.RIVAL_ILLEGAL) from None
        if game.position.is_over or (len(deals) > 1 and line.endswith(_LEFT_EARLY)):
            attempts.append(Attempt(game, str(number) in helped))
    if len(attempts) < len(deals):
        raise ParseError(problems.RIVAL_CUT_SHORT)
    return Rival(clean_name(challenge.name), tuple(attempts))
