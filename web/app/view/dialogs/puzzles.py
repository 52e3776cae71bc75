"""Choosing a puzzle by its number."""

from golf_core.deals.puzzles import LAST_PUZZLE
from golf_core.scoring.kinds import Puzzle

from ...model import commands as do
from ...model.app import App
from ...text import puzzles as words
from ...text.menu import PLAY
from ...text.values import number as numeral
from ..markup import Markup, tag
from ..parts import button
from .fields import entry, form


def puzzles(app: App) -> tuple[Markup, ...]:
    session, solved = app.session, app.session.solved
    field = entry(
        words.PUZZLE_NUMBER(), "number", PLAY(), do.PlayTypedPuzzle(), inputmode="numeric"
    )
    numbers = (
        _number(number, solved.has(number), session.puzzle == Puzzle(number))
        for number in range(1, LAST_PUZZLE + 1)
    )
    return (
        form(field),
        tag("h3", words.tally(session)),
        tag("div", numbers, class_="calendar puzzles"),
    )


def _number(number: int, is_solved: bool, is_on_table: bool) -> Markup:
    return button(
        do.PlayPuzzle(number),
        numeral(number),
        class_="won" if is_solved else "finished",
        aria_label=(words.SOLVED_PUZZLE if is_solved else words.PUZZLE)(number=number),
        aria_current="true" if is_on_table else None,
    )
