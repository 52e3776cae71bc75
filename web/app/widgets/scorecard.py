"""Draw a scorecard, as a table for each nine holes."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from golf_core.game import is_winning
from golf_core.history import Attempt
from golf_core.messages import Phrase

from ..model import Action, Command
from ..text import labels, number, sentences
from ..text.holes import golf_word
from .markup import Content, Markup, join, tag
from .parts import actions

# Translators: A narrow heading. About five letters.
TOTAL = Phrase("Total")
_HOLE = Phrase("Hole")
# Translators: Golf's heading for the total of holes 1 to 9. Three letters at most.
_FRONT_NINE = Phrase("Out")
# Translators: The same for holes 10 to 18.
_BACK_NINE = Phrase("In")
_HELP_MARK, _LEFT_MARK = "*", "†"
_ABOUT_MARKS = {
    _HELP_MARK: Phrase("{mark} marks a hole played with help."),
    _LEFT_MARK: Phrase("{mark} marks a hole that was left before its end."),
}
_ABOUT_RING = Phrase("A ring marks a win.")

_NINE = 9


class Cell(NamedTuple):
    value: int
    marks: str = ""
    over_par: int | None = None  # If it is given, the score is ringed or boxed as golfers do.
    is_ringed_win: bool = False  # Where wins count and par does not, a ring marks a win.


class Line(NamedTuple):
    """One row of a scorecard. A hole that has nothing to show yet is None."""

    name: Content
    cells: Sequence[Cell | None]
    write: Callable[[int], str] = number


def score_cell(attempt: Attempt, over_par: int | None = None) -> Cell:
    marks = _HELP_MARK * attempt.assisted + _LEFT_MARK * (not attempt.finished)
    return Cell(attempt.score, marks, over_par)


def player_line(name: str, attempts: Sequence[Attempt | None]) -> Line:
    """Return a row of someone's scores. A long name is cut short."""
    cells = [attempt and score_cell(attempt) for attempt in attempts]
    return Line(tag("span", name, class_="rival"), cells)


def scorecard(lines: Sequence[Line], current: int = 0) -> Markup:
    """Return the tables. `current` is the number of a hole to highlight."""
    starts = range(0, len(lines[0].cells), _NINE)
    return join(_nine(lines, start, current) for start in starts)


def with_wins_ringed(line: Line) -> Line:
    cells = [cell and cell._replace(is_ringed_win=is_winning(cell.value)) for cell in line.cells]
    return line._replace(cells=cells)


def about_marks(lines: Sequence[Line]) -> str:
    """Return a sentence for each mark that these rows have."""
    cells = [cell for line in lines for cell in line.cells if cell]
    used = "".join(cell.marks for cell in cells)
    return sentences(
        _ABOUT_RING() if any(cell.is_ringed_win for cell in cells) else "",
        *(about(mark=mark) for mark, about in _ABOUT_MARKS.items() if mark in used),
    )


def watch_buttons(title: str, by_hole: Mapping[int, Command]) -> Markup:
    """Return a folded row of buttons, each of which replays someone's game on one hole."""
    holes = (Action(labels.HOLE(number=hole), does) for hole, does in by_hole.items())
    return tag("details", tag("summary", title), actions(*holes, lead=False))


def _nine(lines: Sequence[Line], start: int, current: int) -> Markup:
    is_whole_round = len(lines[0].cells) == _NINE
    half = TOTAL() if is_whole_round else _BACK_NINE() if start else _FRONT_NINE()
    numbers = (
        tag("th", each, scope="col", class_="current" if each == current else None)
        for each in range(start + 1, start + _NINE + 1)
    )
    head = tag("tr", tag("th", _HOLE(), scope="col"), numbers, tag("th", half, scope="col"))
    body = (_row(line, line.cells[start : start + _NINE]) for line in lines)
    table = tag("table", tag("thead", head), tag("tbody", body), class_="scorecard")
    return tag("div", table, class_="scrolls", tabindex=0, role="group", aria_label=half)


def _row(line: Line, cells: Sequence[Cell | None]) -> Markup:
    total = line.write(sum(cell.value for cell in cells if cell)) if any(cells) else None
    shown = (tag("td", cell and _cell(cell, line.write(cell.value))) for cell in cells)
    return tag("tr", tag("th", line.name, scope="row"), shown, tag("td", total))


def _cell(cell: Cell, text: str) -> Markup:
    marks, over = tag("sup", cell.marks) if cell.marks else None, cell.over_par
    if cell.is_ringed_win:
        return join(tag("span", text, class_="score under"), marks)
    if over is None:
        return join(text, marks)
    shape = "under" if over < 0 else "over" if over else ""
    return join(tag("span", text, class_=f"score {shape}", title=golf_word(over)), marks)
