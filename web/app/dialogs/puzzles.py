"""The dialog for choosing a puzzle."""

from dataclasses import dataclass

from golf_core.deals.puzzles import LAST_PUZZLE, parse_puzzle_number
from golf_core.session import Session

from ..commands.holes import play_puzzle
from ..commands.registry import command
from ..model.app import App
from ..text import puzzles as words
from ..text.labels import PLAY
from ..text.phrase import Phrase
from ..text.values import number as numeral
from ..widgets.fields import entry, form
from ..widgets.markup import Markup, tag
from ..widgets.parts import button
from .dialog import Dialog

_PUZZLE = Phrase("Puzzle {number}")
_SOLVED_PUZZLE = Phrase("Puzzle {number}, solved")
_CHOOSE_A_PUZZLE = Phrase("Choose a puzzle")
_PUZZLE_NUMBER = Phrase("Puzzle number")


@dataclass
class PuzzlesDialog(Dialog):
    key = "puzzles"
    title = _CHOOSE_A_PUZZLE

    number: str = ""

    def open(self, app: App) -> None:
        self.number = ""

    def parts(self, app: App) -> tuple[Markup, ...]:
        field = entry(_PUZZLE_NUMBER(), "number", PLAY(), play_typed_puzzle(), inputmode="numeric")
        chapters = map(words.chapter_of, range(1, LAST_PUZZLE + 1, words.CHAPTER_LENGTH))
        return tag("div", (_chapter(app.session, each) for each in chapters)), form(field)


@command
def play_typed_puzzle(app: App) -> None:
    play_puzzle(parse_puzzle_number(PuzzlesDialog.of(app).number)).run(app)


def _chapter(session: Session, chapter: range) -> Markup:
    """Return a chapter's puzzles, folded away unless one of them is on the table."""
    solved, current = session.history.solved, session.puzzle.number if session.puzzle else 0
    title = words.chapter_name(chapter), " ", tag("small", words.solved_in(session, chapter))
    numbers = (_number(each, solved.has(each), each == current) for each in chapter)
    return tag(
        "details",
        tag("summary", title),
        tag("div", numbers, class_="calendar puzzles"),
        class_="chapter",
        open="" if current in chapter else None,
    )


def _number(number: int, is_solved: bool, is_on_table: bool) -> Markup:
    return button(
        play_puzzle(number),
        numeral(number),
        class_="won" if is_solved else "finished",
        aria_label=(_SOLVED_PUZZLE if is_solved else _PUZZLE)(number=number),
        aria_current="true" if is_on_table else None,
        data_focus="" if is_on_table else None,
    )
