"""For each kind of hole, the hole that follows it and the dialog that its heading opens."""

from golf_core.messages import Phrase
from golf_core.session import Session

from ..commands.advice import dismiss
from ..commands.holes import new_deal, play_puzzle
from ..commands.registry import command
from ..model import Action, App, Quiz, Walk
from ..text.puzzles import chapter_of, next_unsolved
from .daily import DailyDialog
from .dialog import back, open_dialog
from .puzzles import open_chapter
from .scorecard import ScorecardDialog, next_hole
from .tour import open_course

_NEXT_DEAL = Phrase("Next deal")
_NEXT_HOLE = Phrase("Next hole")
_NEXT_CHAPTER = Phrase("Next chapter")
_NEXT_PUZZLE = Phrase("Next puzzle")


def next_deal() -> Action:
    return Action(_NEXT_DEAL(), new_deal())


def following_hole(session: Session) -> Action:
    """Return the button that goes on from the finished hole on the table."""
    kind = session.hole.kind
    if kind.round:
        is_last = kind.number == kind.round.length
        return Action(ScorecardDialog.title() if is_last else _NEXT_HOLE(), next_hole())
    if kind.setup:
        number = next_unsolved(session, kind.number)
        label = _NEXT_PUZZLE if number in chapter_of(kind.number) else _NEXT_CHAPTER
        return Action(label(), play_puzzle(number))
    return next_deal()


@command
def go_on(app: App) -> None:
    """Go on to the following hole if this one is over, and otherwise deal a new one."""
    if not app.is_hole_hidden and app.session.game.position.is_over:
        (following_hole(app.session).command or new_deal()).run(app)
    elif app.can_deal:
        new_deal().run(app)


@command
def go_up(app: App) -> None:
    """Go up one level: from a dialog, or from an exercise to where it was chosen."""
    exercise = app.exercise
    if app.screen.dialog or not exercise:
        back().run(app)
    elif isinstance(exercise, Quiz):
        dismiss().run(app)
        open_course(exercise.course.number).run(app)
    elif isinstance(exercise, Walk) and exercise.round:
        dismiss().run(app)
        if exercise.round != app.session.round:
            ScorecardDialog(exercise.round).show(app)
    else:
        open_dialog("review").run(app)


@command
def open_heading(app: App) -> None:
    """Open the dialog that belongs to the table's heading, such as a round's scorecard."""
    kind = app.session.hole.kind
    if app.exercise:
        go_up().run(app)
    elif kind.setup:
        open_chapter(kind.number).run(app)
    elif kind.day:
        DailyDialog(kind.day if kind.day < app.session.today else None).show(app)
    else:
        open_dialog("scorecard" if kind.round else "difficulty").run(app)
