"""The puzzles' two dialogs: the pictures of the chapters, and the puzzles of one chapter."""

from dataclasses import dataclass

from golf_core.deals import Medal
from golf_core.messages import Phrase
from golf_core.session import Session

from ..commands.holes import play_puzzle
from ..commands.registry import command
from ..model import App
from ..text import labels
from ..text import puzzles as words
from ..widgets import Markup, button, note, tag
from ..widgets.medals import medal_icon
from ..widgets.posters import banner, poster, posters
from .dialog import Dialog

_PUZZLES = Phrase("Puzzles")
_ABOUT = Phrase("Clear the table in one run. You must start with the right card.")
_PUZZLE = Phrase("Puzzle {number}")
_SOLVED_PUZZLE = Phrase("Puzzle {number}, solved")


class PuzzlesDialog(Dialog):
    key = "puzzles"
    title = _PUZZLES

    def parts(self, app: App) -> tuple[Markup, ...]:
        return note(_ABOUT()), posters(_picture(app.session, each) for each in words.CHAPTERS)


@dataclass
class ChapterDialog(Dialog):
    key = "chapter"
    title = _PUZZLES

    chapter: range = words.CHAPTERS[0]

    def parts(self, app: App) -> tuple[Markup, ...]:
        session, chapter = app.session, self.chapter
        name, tally = words.chapter_name(chapter), words.solved_in(session, chapter)
        return (
            banner(words.chapter_look(chapter), name, tally, _medal(session, chapter)),
            tag("div", (_number(session, each) for each in chapter), class_="puzzles"),
        )


@command
def open_chapter(app: App, number: int) -> None:
    """Show the chapter of a puzzle, with a way back to all the chapters."""
    PuzzlesDialog().show(app)
    ChapterDialog(words.chapter_of(number)).show(app)


def _picture(session: Session, chapter: range) -> Markup:
    """Return the picture that plays a chapter's first unsolved puzzle, or else lists them all."""
    solved, tally = session.history.solved, words.solved_in(session, chapter)
    unsolved = [each for each in chapter if each not in solved]
    is_next = unsolved and words.next_unsolved(session, 0) in chapter
    return poster(
        words.chapter_look(chapter),
        play_puzzle(unsolved[0]) if unsolved else open_chapter(chapter.start),
        words.chapter_name(chapter),
        tally,
        "" if not is_next else labels.GO_ON() if tally else labels.PLAY(),
        _medal(session, chapter),
    )


def _medal(session: Session, chapter: range) -> Markup | None:
    return medal_icon(Medal.GOLD if session.history.solved.issuperset(chapter) else None)


def _number(session: Session, number: int) -> Markup:
    is_solved = number in session.history.solved
    return button(
        play_puzzle(number),
        number,
        class_="won" if is_solved else None,
        aria_label=(_SOLVED_PUZZLE if is_solved else _PUZZLE)(number=number),
        aria_current="true" if number == session.puzzle else None,
    )
