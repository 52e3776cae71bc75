"""The words for puzzles: how many are solved, what the first few teach, and how one ended."""

from golf_core.deals import LAST_PUZZLE, TOUR
from golf_core.messages import Phrase
from golf_core.session import Session

CAN_BE_CLEARED = Phrase("Yes. The table can be cleared from here.")
CANNOT_BE_CLEARED = Phrase("No. The table cannot be cleared from here.")
IMPORTED = Phrase("{count} more puzzle is solved.", "{count} more puzzles are solved.")

_CHAPTER_NAMES = (
    # Translators: The names of the chapters of puzzles, which are a walk around a golf course.
    Phrase("First steps"),
    Phrase("The practice green"),
    Phrase("The first tee"),
    Phrase("Short grass"),
    Phrase("Gentle slopes"),
    Phrase("Over the bridge"),
    Phrase("The old oak"),
    Phrase("Beside the lake"),
    Phrase("Sand and wind"),
    Phrase("The long meadow"),
    Phrase("Through the trees"),
    Phrase("Up the hill"),
    Phrase("The narrow path"),
    Phrase("Stepping stones"),
    Phrase("Morning mist"),
    Phrase("The far field"),
    Phrase("Along the cliff"),
    Phrase("Into the storm"),
    Phrase("The long way home"),
    Phrase("The last green"),
)
_LENGTH = LAST_PUZZLE // len(_CHAPTER_NAMES)
CHAPTERS = [range(first, first + _LENGTH) for first in range(1, LAST_PUZZLE + 1, _LENGTH)]

_TALLY = Phrase("{count} of {last} solved", "{count} of {last} solved")
_TASK = Phrase("Clear the table in one run. Which card must go first?")
# One for each puzzle that has a theme.
_LESSONS = {
    1: Phrase("Clear the table in one run. A run can turn around: down then up, or up then down."),
    2: Phrase("Up or down? Take the short way first, then turn the run around."),
    3: Phrase("Before you play, find the card that will turn your run around."),
    4: Phrase("Two cards of the same rank fit. Look at what lies under each."),
    5: Phrase("When two cards are the same, take the one that uncovers a card you need soon."),
    6: Phrase("Two of a kind again. Follow each run to its end before you choose."),
}

SOLVED = Phrase("Solved!")
_ALL_SOLVED = Phrase("You have solved every puzzle.")
_CHAPTER_SOLVED = Phrase("That completes this chapter.")


def chapter_of(number: int) -> range:
    """Return the numbers of the puzzles in the same chapter as this one."""
    return CHAPTERS[(number - 1) // _LENGTH]


def next_unsolved(session: Session, number: int) -> int:
    """Return the next unsolved puzzle, wrapping around, or the next puzzle if there is none."""
    others: list[int] = [*range(number + 1, LAST_PUZZLE + 1), *range(1, number)]
    return next((each for each in others if each not in session.history.solved), others[0])


def chapter_name(chapter: range) -> str:
    return _CHAPTER_NAMES[CHAPTERS.index(chapter)]()


def chapter_look(chapter: range) -> str:
    """Return the place that a chapter is played in. The chapters go round those of the Tour."""
    return TOUR[CHAPTERS.index(chapter) % len(TOUR)].look


def solved_in(session: Session, chapter: range) -> str:
    """Return how many of a chapter's puzzles are solved, in words, unless none is."""
    solved = len(session.history.solved.intersection(chapter))
    return _TALLY(solved, last=len(chapter)) if solved else ""


def prompt(number: int, is_at_start: bool) -> str:
    """Return a puzzle's lesson if it has one. Otherwise return its task, but only at the start."""
    if number in _LESSONS:
        return _LESSONS[number]()
    return _TASK() if is_at_start else ""


def milestone(session: Session) -> str:
    """Return a sentence if the solved puzzle on the table completes its chapter, or all of them."""
    solved, chapter = session.history.solved, chapter_of(session.hole.kind.number)
    if session.game.position.cards_left or not solved.issuperset(chapter):
        return ""
    return _ALL_SOLVED() if all(map(solved.issuperset, CHAPTERS)) else _CHAPTER_SOLVED()
