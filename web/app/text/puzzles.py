"""The words for puzzles: how many are solved, what the first few teach, and how one ended."""

from golf_core.deals.puzzles import LAST_PUZZLE
from golf_core.session import Session

from .phrase import Phrase, Plural

CAN_BE_CLEARED = Phrase("Yes. The table can be cleared from here.")
CANNOT_BE_CLEARED = Phrase("No. The table cannot be cleared from here.")
IMPORTED = Plural("{count} more puzzle is solved.", "{count} more puzzles are solved.")

_TALLY = Plural("{count} of {last} solved", "{count} of {last} solved")
_TASK = Phrase("Only one first card clears the table. Which is it?")
# One for each puzzle that has a theme.
_LESSONS = {
    1: Phrase("Clear the table in one run. A run can turn around: down then up, or up then down."),
    2: Phrase("Up or down? Take the short way first, then turn the run around."),
    3: Phrase("Before you play, find the card that will turn your run around."),
    4: Phrase("Two cards of the same rank fit. Look at what lies under each."),
    5: Phrase("Between equal ranks, take the one that uncovers a card that you need soon."),
    6: Phrase("Equal ranks again. Follow each run to its end before you choose."),
}

_SOLVED = Phrase("Solved!")
_ALL_SOLVED = Phrase("You have solved every puzzle.")
_STUCK = Phrase("Not this time.")
_LEFT = Plural("{count} card is left.", "{count} cards are left.")


def tally(session: Session) -> str:
    """Return how many of the puzzles are solved, in words."""
    return _TALLY(session.history.solved().total, last=LAST_PUZZLE)


def prompt(number: int, is_at_start: bool) -> str:
    """Return a puzzle's lesson if it has one. Otherwise return its task, but only at the start."""
    if number in _LESSONS:
        return _LESSONS[number]()
    return _TASK() if is_at_start else ""


def outcome(session: Session) -> tuple[str, str]:
    """Return the headline and the result of a puzzle that has ended."""
    if left := session.game.position.cards_left:
        return _STUCK(), _LEFT(left)
    return _SOLVED(), _ALL_SOLVED() if session.history.solved().total == LAST_PUZZLE else ""
