"""A round's scorecard, nine holes to a table."""

from collections.abc import Sequence
from typing import NamedTuple

from golf_core.scoring.par import golf_word, par_for
from golf_core.scoring.record import Record
from golf_core.scoring.rounds import Scorecard
from golf_core.session.hole import Hole

from ..model.screen import Action, Command
from ..text import words
from .markup import Content, Markup, join, tag
from .parts import actions, figures, note
from .sharing import course_link, round_result, share

_NINE = 9


class _Column(NamedTuple):
    number: int
    par: int | None
    record: Record | None
    running: int  # To par, up to and including this hole.


def scorecard_panel(
    card: Scorecard, bests: Sequence[int | None], on_table: Hole, traditional: bool, site: str
) -> Markup:
    """`bests` has None for each deal that the solver has yet to rate."""
    round_ = card.round
    columns, running = [], 0
    for number, (best, record) in enumerate(zip(bests, card.records, strict=True), 1):
        running += record.to_par(traditional) if record else 0
        par = None if best is None else par_for(best, traditional)
        columns.append(_Column(number, par, record, running))
    current = on_table.number if on_table.round == round_ else 0
    summary: dict[str, str | int] = {
        "Holes": f"{len(card.played)}/{round_.length}",
        "Total": words.number(card.total),
        "To par": words.to_par(card.to_par(traditional)),
    }
    if card.is_complete:
        sharing = Action("Share result", share(round_result(site, card, traditional)))
    else:
        sharing = Action("Share course", share(course_link(site, round_)))
    course = f"Course {round_.course} · {words.rules_name(round_.rules)}"
    assisted = " A star marks an assisted hole." * card.assisted
    return join(
        figures(summary),
        (_nine(columns[start : start + _NINE], current) for start in range(0, len(columns), _NINE)),
        note(f"{course}. To par is a running total.{assisted}"),
        actions(
            *([_going_on(on_table, card)] if current else []),
            sharing,
            lead=not current or on_table.game.position.is_over,
        ),
    )


def _going_on(hole: Hole, card: Scorecard) -> Action:
    position = hole.game.position
    label = "Go on" if card.records[hole.number - 1] else f"Leave hole, scoring {position.score}"
    return Action(label, Command("next-hole"))


def _nine(columns: list[_Column], current: int) -> Markup:
    records = [column.record for column in columns if column.record]
    pars = [column.par for column in columns if column.par is not None]
    numbers = (
        tag(
            "th",
            column.number,
            "*" if column.record and column.record.assisted else None,
            scope="col",
            class_="current" if column.number == current else None,
        )
        for column in columns
    )
    half = "Out" if columns[0].number == 1 else "In"
    head = tag("tr", tag("th", "Hole", scope="col"), numbers, tag("th", half, scope="col"))
    body = (
        _line(
            "Par",
            [None if column.par is None else words.number(column.par) for column in columns],
            words.number(sum(pars)) if len(pars) == len(columns) else None,
        ),
        _line(
            "Score",
            list(map(_score, columns)),
            words.number(sum(record.score for record in records)) if records else None,
        ),
        _line(
            "To par",
            [words.to_par(column.running) if column.record else None for column in columns],
            None,
        ),
    )
    return tag("table", tag("thead", head), tag("tbody", body), class_="scorecard")


def _line(name: str, cells: Sequence[Content], total: Content) -> Markup:
    return tag("tr", tag("th", name, scope="row"), (tag("td", cell) for cell in (*cells, total)))


def _score(column: _Column) -> Markup | None:
    if column.record is None or column.par is None:
        return None
    over = column.record.score - column.par
    shape = "under" if over < 0 else "over" if over else ""
    score = words.number(column.record.score)
    return tag("span", score, class_=f"score {shape}", title=golf_word(over))
