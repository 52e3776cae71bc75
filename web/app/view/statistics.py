"""Statistics for one rule set: figures, a chart of scores and the recent holes."""

from collections import Counter

from golf_core.game.rules import is_winning
from golf_core.scoring.par import golf_word
from golf_core.scoring.record import Record
from golf_core.scoring.statistics import Statistics

from ..model.screen import Command
from ..text import words
from .markup import Markup, join, tag
from .parts import CHART_WIDTH, chart, figures, label, note, row, rows

RECENT_HOLES = 20

_CHART_HEIGHT = 64
_LABEL_EVERY = 5


def statistics_panel(stats: Statistics, traditional_par: bool) -> Markup:
    if not stats.holes:
        return note("No holes yet. Finish one and it will show here.")
    named: dict[str, str | int] = {
        "Holes": stats.holes,
        f"Won ({stats.wins / stats.holes:.0%})": stats.wins,
        "Assisted": stats.assisted,
        "Mean score": words.number(stats.mean_score, 1),
        "Mean to par": words.to_par(stats.mean_to_par, 1),
        "Best score": words.number(stats.best_score),
        "Wins in a row": stats.streak,
        "Most in a row": stats.best_streak,
        "Longest run": stats.longest_run,
    }
    for length, card in sorted(stats.best_rounds.items()):
        named[f"Best round of {length}"] = words.to_par(card.to_par(traditional_par))
    recent = stats.records[: -RECENT_HOLES - 1 : -1]
    return join(
        figures(named),
        tag("h3", "Scores"),
        _chart(stats.scores),
        tag("h3", "Recent holes"),
        rows(_recent_row(record, traditional_par) for record in recent),
    )


def _recent_row(record: Record, traditional_par: bool) -> Markup:
    details = {
        words.day_name(record.day): True,
        "daily": record.is_daily,
        "must play": record.rules.must_play,
        "left early": not record.finished,
        "assisted": record.assisted,
    }
    return row(
        Command("replay", {"hole": record.id}),
        words.deal_name(record.deal if isinstance(record.deal, int) else None),
        " · ".join(detail for detail, holds in details.items() if holds),
        words.number(record.score),
        " ",
        tag("small", golf_word(record.to_par(traditional_par))),
    )


def _chart(scores: Counter[int]) -> Markup:
    span = range(min(min(scores), -_LABEL_EVERY) - 1, max(max(scores), 3 * _LABEL_EVERY) + 2)
    width, most = CHART_WIDTH / len(span), max(scores.values())

    def bar(score: int, holes: int) -> Markup:
        height = max(2, round(_CHART_HEIGHT * holes / most))
        return tag(
            "rect",
            class_="won" if is_winning(score) else "lost",
            x=round(span.index(score) * width + 1, 1),
            y=_CHART_HEIGHT - height,
            width=round(width - 2, 1),
            height=height,
            rx=1.5,
        )

    counts = sorted(scores.items())
    return chart(
        ", ".join(f"{words.count(n, 'hole')} scored {words.number(score)}" for score, n in counts),
        _CHART_HEIGHT + 17,
        tag("path", class_="axis", d=f"M0 {_CHART_HEIGHT + 0.5}H{CHART_WIDTH}"),
        (bar(score, holes) for score, holes in counts),
        (
            label(words.number(score), (span.index(score) + 0.5) * width, _CHART_HEIGHT + 14)
            for score in span[1:-1]
            if score % _LABEL_EVERY == 0
        ),
    )
