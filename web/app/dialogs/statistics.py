"""The Statistics dialog. Wins, the streak and the medals lead, and par and the details follow."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from golf_core.deals import Level, course_on
from golf_core.game import RuleSet
from golf_core.history import FEWEST_GAMES, Scorecard, Statistics, Tally, Totals
from golf_core.messages import Phrase
from golf_core.session import Match, Settings
from golf_core.simulated import Habit
from golf_core.steps import Steps

from ..commands.registry import command
from ..model import Action, App
from ..text import number, percent, sentences, show, to_par
from ..text.goal import what_par_is
from ..text.labels import GAMES, LEVEL, MORE, OPEN_STOCK, RULE_SET
from ..text.tour import THE_TOUR
from ..widgets import Markup, actions, button, figures, join, note, tag
from ..widgets.fields import form, segments, switch
from ..widgets.medals import tour_medals
from . import past
from .dialog import Dialog, open_dialog
from .scorecard import ScorecardDialog
from .tour import open_course

_LEAVE_OUT_ASSISTED = Phrase("Leave out games with help")
_ABOUT_ASSISTED = Phrase("Help is advice, or playing cards that you have seen before.")
_ADDING_UP = Phrase("Adding up…")
_NO_HOLES = Phrase("No games yet under these rules. Finish one and it will show here.")
_HANDICAP = Phrase("Handicap")
_GAMES_WON = Phrase("Games won")
_STREAK = Phrase("Daily streak")
_BEST_STREAK = Phrase("Best streak")
_ABOUT_HANDICAP = Phrase(
    "This is how many more cards you leave than an ordinary player, so lower is better."
)
_TREND = Phrase("Your handicap has gone from {first} to {last}.")
_TOO_FEW = Phrase("Finish {count} more game to get one.", "Finish {count} more games to get one.")
_WHAT_COUNTS = Phrase("Games with help or an open stock do not count.")
_LOSING_HABITS = {
    Habit.LONGEST_RUN: Phrase("You lose most often by missing a longer run."),
    Habit.TALL_COLUMNS: Phrase("You lose most often by leaving the tall columns for later."),
    Habit.OPTIONS: Phrase("You lose most often by leaving too few cards that fit each other."),
    Habit.KINGS_AND_ACES: Phrase("You lose most often by passing up a card that is hard to play."),
    Habit.HOLD_BACK: Phrase("You lose most often by playing a card that another needs."),
    Habit.COUNTING: Phrase("You lose most often by leaving cards that the stock cannot help."),
}
_PRACTISE = Phrase("Practise: {course}")
_AT_PAR = Phrase("Par or better")
_LONGEST_RUN = Phrase("Longest run")
_WON = Phrase.term("heading, above the share of holes that were won", "Won")
_ASSISTED_HOLES = Phrase("With help")
_MEAN_SCORE = Phrase("Average score")
_BEST_SCORE = Phrase("Best score")
_WINS_IN_A_ROW = Phrase("Wins in a row")
_MOST_IN_A_ROW = Phrase("Most wins in a row")
# Translators: {length} is 9 or 18 holes.
_BEST_ROUND = Phrase("Best round of {length}")

_LEAST_SPAN = 2  # The chart's smallest range, so that a tiny change does not look like a swing.


@dataclass
class StatisticsDialog(Dialog):
    key = "statistics"
    title = Phrase("Statistics")

    rule_set: str = RuleSet.STANDARD
    unassisted: bool = False
    rounds_page: int = 0
    challenges_page: int = 0
    # These fill in one after another, with the totals first.
    statistics: Statistics | None = None
    losing_habit: Habit | None = None
    rounds: Sequence[Scorecard] = ()
    best_rounds: Sequence[tuple[int, int]] = ()  # Each length of round, and its best score to par.
    contests: Sequence[Match] = ()  # The latest match of each.

    @property
    def totals(self) -> Totals:
        statistics = self.statistics or Statistics()
        by_rule_set = statistics.without_help if self.unassisted else statistics.all_games
        return by_rule_set[RuleSet(self.rule_set)]

    def open(self, app: App) -> None:
        self.rule_set = app.session.next_choice.rules.rule_set

    def edit(self, app: App, field: str, value: str | bool) -> None:
        super().edit(app, field, value)
        StatisticsDialog(self.rule_set, self.unassisted, statistics=self.statistics).show(app)

    def catch_up(self, app: App) -> None:
        self.fill_in(app, self._read(app))

    def _read(self, app: App) -> Steps[None]:
        history, rule_set = app.session.history, RuleSet(self.rule_set)
        statistics = self.statistics = yield from history.find_statistics()
        yield
        lately = app.session.today - timedelta(days=60)  # Reading a lifetime's games takes seconds.
        self.rounds = yield from history.list_rounds(rule_set, self.unassisted, lately)
        contests = yield from history.list_contests(rule_set)
        rounds = yield from history.list_rounds(rule_set, self.unassisted)
        best: dict[int, int] = {}
        for card in (card for card in rounds if not card.is_open):
            length, score = card.round.length, card.to_par
            best[length] = min(score, best.get(length, score))
            yield
        self.rounds, self.contests, self.best_rounds = rounds, contests, sorted(best.items())
        recent = statistics.without_help[rule_set].recent
        self.losing_habit = yield from history.find_losing_habit(recent)

    def parts(self, app: App) -> tuple[Markup, ...]:
        # The filters change only what is below them, so that they stay under the finger.
        filters = form(
            segments(RULE_SET(), "rule_set", {each: show(each) for each in RuleSet}),
            switch(_LEAVE_OUT_ASSISTED(), "unassisted", _ABOUT_ASSISTED()),
        )
        statistics, totals = self.statistics, self.totals
        return (
            _leading(app),
            _against_par(statistics, app.settings) if statistics else note(_ADDING_UP()),
            filters,
            join(_figures(totals, self.best_rounds) if statistics else None),
            join(_losing_habit(self.losing_habit) if self.losing_habit else None),
            *past.rounds(self.rounds, self.rounds_page, list_rounds, open_past_round),
            *past.challenges(self.contests, self.challenges_page, list_challenges),
            join(past.holes(totals.recent, open_replay) if totals.recent else None),
        )


@command
def list_rounds(app: App, page: int) -> None:
    StatisticsDialog.of(app).rounds_page = page


@command
def list_challenges(app: App, page: int) -> None:
    StatisticsDialog.of(app).challenges_page = page


@command
def open_past_round(app: App, round: str) -> None:
    for card in StatisticsDialog.of(app).rounds:
        if card.round.id == round:
            ScorecardDialog(card.round).show(app)


@command
def open_replay(app: App, game: str) -> None:
    for result in StatisticsDialog.of(app).totals.recent:
        if result.game == game:
            app.session.replay(result)
            app.show_new_hole()


def _leading(app: App) -> Markup:
    """Return the games won, the streak and the medals, under all rules."""
    progress, streak = app.session.history.progress, app.session.streak
    named = {_GAMES_WON(): progress.wins, _STREAK(): streak.length, _BEST_STREAK(): streak.best}
    medals = tag("small", THE_TOUR()), " ", tour_medals(progress)
    return join(figures(named), button(open_dialog("tour"), medals, class_="strip medals"))


def _against_par(statistics: Statistics, settings: Settings) -> Markup:
    """Return the share of games at par and the handicap, each with a sentence that explains it."""
    tallies, trend = statistics.all_games.values(), statistics.handicap.trend
    games, at_par = sum(each.games for each in tallies), sum(each.at_par for each in tallies)
    too_few = _TOO_FEW(FEWEST_GAMES - statistics.handicap.games), _WHAT_COUNTS()
    return join(
        _figure(_AT_PAR(), percent(at_par / games) if games else "–"),
        note(what_par_is(settings)),
        _figure(_HANDICAP(), number(trend[-1], 1) if trend else "–", _chart(trend)),
        note(sentences(_ABOUT_HANDICAP(), *(() if trend else too_few))),
    )


def _chart(handicaps: list[float]) -> Markup | None:
    """Return a line chart of the handicap, if it has had two values."""
    if len(handicaps) < 2:
        return None
    low, high = min(handicaps), max(handicaps)
    across, up = 162 / (len(handicaps) - 1), 36 / max(high - low, _LEAST_SPAN)
    points = [
        f"{n * across:.1f},{((low + high) / 2 - each) * up:.1f}" for n, each in enumerate(handicaps)
    ]
    said = _TREND(first=handicaps[0], last=handicaps[-1])
    line = tag("polyline", points=" ".join(points))
    return tag("svg", line, class_="chart", viewBox="-4 -22 170 44", role="img", aria_label=said)


def _figure(name: str, value: str, chart: Markup | None = None) -> Markup:
    return tag("div", tag("p", name, " ", tag("b", value)), chart, class_="figure")


def _losing_habit(habit: Habit) -> Markup:
    """Return the habit behind most of the recent losses, with the way to its course."""
    course = course_on(habit)
    practise = Action(_PRACTISE(course=course.name()), open_course(course.number))
    said = tag("p", _LOSING_HABITS[habit]())
    return tag("div", said, actions(practise, lead=False), class_="reminder")


def _levels(totals: Totals) -> Markup:
    """Return the table of results by level."""

    def level_row(name: str, tally: Tally) -> Markup:
        cells = (
            tally.games,
            percent(tally.wins / tally.games),
            percent(tally.at_par / tally.games),
        )
        return tag("tr", tag("th", name, scope="row"), (tag("td", cell) for cell in cells))

    headings = LEVEL(), GAMES(), _WON(), _AT_PAR()
    head = tag("tr", (tag("th", heading, scope="col") for heading in headings))
    tallies = {show(level): totals.by_level[level] for level in Level if level in totals.by_level}
    tallies[OPEN_STOCK()] = totals.open_stock
    body = (level_row(name, tally) for name, tally in tallies.items() if tally.games)
    return tag("table", tag("thead", head), tag("tbody", body), class_="by-level")


def _figures(totals: Totals, best_rounds: Sequence[tuple[int, int]]) -> Markup:
    """Return the results by level, and less important figures in a section that starts folded."""
    if not totals.games:
        return note(_NO_HOLES())
    named: dict[str, str | int] = {GAMES(): totals.games, _ASSISTED_HOLES(): totals.assisted}
    if totals.finished:
        named[_MEAN_SCORE()] = number(totals.mean_score, 1)
        named[_BEST_SCORE()] = number(totals.best_score)
    named[_LONGEST_RUN()] = totals.longest_run
    named[_WINS_IN_A_ROW()] = totals.wins_in_a_row
    named[_MOST_IN_A_ROW()] = totals.most_in_a_row
    named |= {_BEST_ROUND(length=length): to_par(best) for length, best in best_rounds}
    return join(_levels(totals), tag("details", tag("summary", MORE()), figures(named)))
