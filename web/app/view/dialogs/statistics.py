"""Statistics: first what moves for an ordinary player, then the rest for one rule set."""

from collections.abc import Sequence

from golf_core.deals.levels import Level
from golf_core.game.rules import RuleSet
from golf_core.scoring.handicap import FEWEST_HOLES, HANDICAP_HOLES
from golf_core.scoring.rounds import Scorecard
from golf_core.scoring.statistics import Tally, Totals
from golf_core.session.history import Handicap

from ...model.app import App
from ...model.screen import Figures
from ...text import statistics as words
from ...text.menu import LEVEL, MORE, RULE_SET
from ...text.scores import HOLES
from ...text.values import number, percent, show, to_par
from ..markup import Markup, join, tag
from ..parts import figures, note
from . import charts, past
from .daily import streak_figures
from .fields import form, segments, switch


def statistics(app: App) -> tuple[Markup, ...]:
    found = app.screen.dialog and app.screen.dialog.subject
    filters = form(
        segments(RULE_SET(), "rule_set", {each: show(each) for each in RuleSet}),
        switch(words.LEAVE_OUT_ASSISTED(), "unassisted", words.ABOUT_ASSISTED()),
    )
    no_lists = (Markup(),) * 6
    if not isinstance(found, Figures):
        return Markup(), note(words.ADDING_UP()), filters, *no_lists
    totals, traditional = found.statistics.totals, app.settings.traditional_par
    if not totals.holes:
        return _handicap(found.handicap), note(words.NO_HOLES()), filters, *no_lists
    leading = {
        words.AT_PAR(): percent(totals.share_at_par(traditional)),
        **streak_figures(app.session),
        words.LONGEST_RUN(): totals.longest_run,
    }
    return (
        _handicap(found.handicap),
        join(figures(leading, across=4), charts.results(totals.results(traditional))),
        filters,
        join(_levels(totals, traditional), _figures(totals, found.best_rounds, traditional)),
        *past.rounds(found.rounds, app.screen.forms.rounds_page, traditional),
        *past.challenges(found.contests, app.screen.forms.challenges_page),
        past.holes(found.statistics.recent, traditional),
    )


def _handicap(handicap: Handicap | None) -> Markup:
    trend, holes = handicap or (None, HANDICAP_HOLES)
    figure = tag("b", number(trend[-1], 1) if trend else "–")
    about = words.TOO_FEW(FEWEST_HOLES) if trend == [] else words.ABOUT_HANDICAP(holes)
    drawn = charts.trend(trend) if trend and len(trend) > 1 else None
    return join(
        tag("div", tag("p", words.HANDICAP(), " ", figure), drawn, class_="handicap"), note(about)
    )


def _levels(totals: Totals, traditional: bool) -> Markup:
    def level_row(level: Level, tally: Tally) -> Markup:
        cells = (
            tally.holes,
            percent(tally.wins / tally.holes),
            percent(tally.share_at_par(traditional)),
        )
        return tag("tr", tag("th", show(level), scope="row"), (tag("td", cell) for cell in cells))

    headings = LEVEL(), HOLES(), words.WON(), words.AT_PAR()
    head = tag("tr", (tag("th", heading, scope="col") for heading in headings))
    body = (level_row(level, totals.by_level[level]) for level in Level if level in totals.by_level)
    return tag("table", tag("thead", head), tag("tbody", body), class_="by-level")


def _figures(totals: Totals, best_rounds: Sequence[Scorecard], traditional: bool) -> Markup:
    named: dict[str, str | int] = {HOLES(): totals.holes, words.ASSISTED_HOLES(): totals.assisted}
    if totals.finished:
        named[words.MEAN_SCORE()] = number(totals.mean_score, 1)
        named[words.BEST_SCORE()] = number(totals.best_score)
    named[words.WINS_IN_A_ROW()] = totals.wins_in_a_row
    named[words.MOST_IN_A_ROW()] = totals.most_in_a_row
    for card in best_rounds:
        named[words.BEST_ROUND(length=card.round.length)] = to_par(card.to_par(traditional))
    return tag("details", tag("summary", MORE()), figures(named))
