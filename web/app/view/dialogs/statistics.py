"""Statistics for one rule set: figures, a chart of scores and the recent holes."""

from collections import Counter

from golf_core.deals.levels import Level
from golf_core.game.rules import RuleSet, is_winning
from golf_core.scoring.kinds import Daily, Practice
from golf_core.scoring.record import Record
from golf_core.scoring.rounds import Scorecard
from golf_core.scoring.statistics import Statistics, Tally

from ...model.app import App
from ...model.commands import OpenReplay, OpenRound
from ...text import scores as words
from ...text.holes import COURSE, deal_name, golf_word
from ...text.menu import HOLES, LEVEL, RULE_SET
from ...text.phrase import details, sentences
from ...text.values import number, percent, show, to_par
from ..markup import Markup, join, tag
from ..parts import CHART_WIDTH, chart, figures, label, note, row, rows
from .fields import form, segments, switch

RECENT_HOLES = 20

_RECENT_ROUNDS = 3
_CHART_HEIGHT = 64
_LABEL_EVERY = 5


def statistics(app: App) -> tuple[Markup, ...]:
    stats = app.screen.dialog and app.screen.dialog.subject
    filters = form(
        segments(RULE_SET(), "rule_set", {each: show(each) for each in RuleSet}),
        switch(words.LEAVE_OUT_ASSISTED(), "unassisted", words.ABOUT_ASSISTED()),
    )
    if not isinstance(stats, Statistics):
        return filters, note(words.ADDING_UP())
    if not stats.holes:
        return filters, note(words.NO_HOLES())
    traditional = app.settings.traditional_par
    recent = stats.records[: -RECENT_HOLES - 1 : -1]
    return filters, join(
        _figures(stats, traditional),
        _levels(stats),
        _rounds(stats.rounds[::-1], traditional) if stats.rounds else None,
        (tag("h3", words.SCORES()), _chart(stats.scores)) if stats.finished else None,
        tag("h3", words.RECENT_HOLES()),
        rows(_recent_row(record, traditional) for record in recent),
    )


def _figures(stats: Statistics, traditional: bool) -> Markup:
    named: dict[str, str | int] = {
        words.HOLES(): stats.holes,
        words.WON(percent=percent(stats.wins / stats.holes)): stats.wins,
        words.ASSISTED_HOLES(): stats.assisted,
    }
    if stats.finished:
        named[words.MEAN_SCORE()] = number(stats.mean_score, 1)
        named[words.MEAN_TO_PAR()] = to_par(stats.mean_to_par, 1)
        named[words.BEST_SCORE()] = number(stats.best_score)
    named[words.WINS_IN_A_ROW()] = stats.streak
    named[words.MOST_IN_A_ROW()] = stats.best_streak
    named[words.LONGEST_RUN()] = stats.longest_run
    for length, card in sorted(stats.best_rounds.items()):
        named[words.BEST_ROUND(length=length)] = to_par(card.to_par(traditional))
    return figures(named)


def _levels(stats: Statistics) -> Markup:
    def level_row(level: Level, tally: Tally) -> Markup:
        mean = to_par(tally.mean_to_par, 1) if tally.finished else "–"
        cells = tally.holes, percent(tally.wins / tally.holes), mean
        return tag("tr", tag("th", show(level), scope="row"), (tag("td", cell) for cell in cells))

    headings = LEVEL(), words.HOLES(), words.WON_SHARE(), words.MEAN_TO_PAR()
    head = tag("tr", (tag("th", heading, scope="col") for heading in headings))
    body = (level_row(level, stats.by_level[level]) for level in Level if level in stats.by_level)
    return tag("table", tag("thead", head), tag("tbody", body), class_="by-level")


def _rounds(cards: list[Scorecard], traditional: bool) -> Markup:
    def round_row(card: Scorecard) -> Markup:
        round_ = card.round
        remarks = details(show(card.played[-1].day), HOLES(round_.length), show(round_.level))
        name, result = COURSE(number=round_.course), to_par(card.to_par(traditional))
        return row(OpenRound(round_.id), name, remarks, result)

    recent, earlier = cards[:_RECENT_ROUNDS], cards[_RECENT_ROUNDS:]
    folded = tag("details", tag("summary", words.EARLIER_ROUNDS()), rows(map(round_row, earlier)))
    return join(
        tag("h3", words.RECENT_ROUNDS()), rows(map(round_row, recent)), folded if earlier else None
    )


def _recent_row(record: Record, traditional: bool) -> Markup:
    remarks = details(
        show(record.day),
        words.DAILY() if isinstance(record.kind, Daily) else show(record.level),
        words.MUST_PLAY() if record.rules.must_play else "",
        words.ASSISTED() if record.assisted else "",
        words.NOT_COUNTED() if isinstance(record.kind, Practice) else "",
    )
    verdict = golf_word(record.to_par(traditional)) if record.finished else words.LEFT_EARLY()
    return row(
        OpenReplay(record.id),
        deal_name(record.deal if isinstance(record.deal, int) else None),
        remarks,
        number(record.score),
        " ",
        tag("small", verdict),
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
        sentences(*(words.BAR(holes, score=score) for score, holes in counts)),
        _CHART_HEIGHT + 17,
        tag("path", class_="axis", d=f"M0 {_CHART_HEIGHT + 0.5}H{CHART_WIDTH}"),
        (bar(score, holes) for score, holes in counts),
        (
            label(number(score), (span.index(score) + 0.5) * width, _CHART_HEIGHT + 14)
            for score in span[1:-1]
            if score % _LABEL_EVERY == 0
        ),
    )
