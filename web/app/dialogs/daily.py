"""The dialog that shows a day's three deals, the streak and a month's calendar."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from golf_core.deals.levels import Level
from golf_core.deals.schedule import DAILY_LEVELS, days_of
from golf_core.history.streak import Streak, can_count
from golf_core.history.tries import Try
from golf_core.history.values import DAY
from golf_core.session import Session
from golf_core.steps import Steps

from ..commands.holes import play_today, play_yesterday, resume, start_daily
from ..commands.registry import command
from ..model.app import App
from ..model.screen import Action
from ..suggestions import daily_level, day_streak_needs
from ..text import daily
from ..text.ending import TRY_AGAIN
from ..text.holes import in_plain_words
from ..text.labels import CONTINUE, LEFT_EARLY, PLAY
from ..text.phrase import Phrase, sentences
from ..text.terms import Term
from ..text.values import show
from ..widgets.markup import Markup, join, tag
from ..widgets.parts import actions, button, note, pager, row, rows
from .dialog import Dialog

_DAILY_DEALS = Phrase("Daily deals")
_TODAY = Phrase("Today")
_ABOUT = Phrase("Finish a deal each day, won or lost. You can catch up a day late.")
_KEPT = Phrase("This day counts towards your streak.")
_CAN_COUNT = Phrase("This day still counts if you finish it today.")
_TOO_LATE = Phrase("It is too late for this day to count.")
_ABOUT_FILLED = Phrase("Filled days counted. Outlined days were played at another time.")
_RULES = Phrase("Rules: {rules}.")
_NOT_PLAYED = Phrase("Not played")
_STARTED = Phrase("Started")
_DAY_STREAK = Phrase("Daily streak")
_BEST_STREAK = Phrase("Best streak")
_EARLIER_MONTH = Phrase("Earlier month")
_LATER_MONTH = Phrase("Later month")
_DAY_PLAYED = Phrase("{day}: {result}.")
_DAY_STARTED = Phrase("{day}: started.")
_DAY_UNPLAYED = Phrase("{day}: not played.")
_WEEKDAYS = (
    *(Term("Monday", "Mo"), Term("Tuesday", "Tu"), Term("Wednesday", "We"), Term("Thursday", "Th")),
    *(Term("Friday", "Fr"), Term("Saturday", "Sa"), Term("Sunday", "Su")),
)
# This is used where the browser does not know the visitor's own first weekday.
_FIRST_WEEKDAY = Term("the calendar's first column: 1 for Monday to 7 for Sunday", "1")


@dataclass
class DailyDialog(Dialog):
    key = "daily"
    title = _DAILY_DEALS

    day: date | None = None  # The chosen day. None means today, even after midnight.
    month: date | None = None  # None is the month of `day`.
    results: Mapping[date, Try] = field(default_factory=dict)

    def chosen_day(self, app: App) -> date:
        return self.day or app.session.today

    def chosen_month(self, app: App) -> date:
        return (self.month or self.chosen_day(app)).replace(day=1)

    def open(self, app: App) -> None:
        self.day, self.month, self.results = None, None, {}
        self.catch_up(app)

    def catch_up(self, app: App) -> None:
        def read_results() -> Steps[None]:
            self.results = yield from app.session.history.read_month(self.chosen_month(app))

        self.fill_in(app, read_results())

    def parts(self, app: App) -> tuple[Markup, ...]:
        session, day, month = app.session, self.chosen_day(app), self.chosen_month(app)
        is_today = day == session.today
        streak = session.streak
        has_late_days = bool(self.results.keys() - streak.days)
        return (
            _heading(session, _TODAY() if is_today else show(day)),
            rows(_level_row(session, day, level) for level in DAILY_LEVELS),
            _month_bar(month, session.today),
            _calendar(app, month, day, self.results),
            note(
                sentences(
                    _ABOUT(),
                    _how_day_counts(streak, day),
                    _ABOUT_FILLED() if has_late_days else "",
                    _RULES(rules=session.next_choice.rules),
                )
            ),
        )


@command
def choose_day(app: App, day: str) -> None:
    """Show a date's deals, or today's if `day` is empty."""
    calendar = DailyDialog.of(app)
    calendar.day, calendar.month = date.fromisoformat(day) if day else None, None
    calendar.catch_up(app)


@command
def show_month(app: App, month: str) -> None:
    calendar = DailyDialog.of(app)
    calendar.month = date.fromisoformat(month)
    calendar.catch_up(app)


@command
def play_daily(app: App, level: Level) -> None:
    start_daily(app, DailyDialog.of(app).chosen_day(app), level)


def streak_figures(session: Session) -> dict[str, str | int]:
    """Return the current streak and the best streak, by their labels."""
    streak = session.streak
    return {_DAY_STREAK(): streak.length, _BEST_STREAK(): streak.best}


def daily_button(session: Session, day: date) -> Action:
    """Return the button that plays today's or yesterday's deal, or goes on with one."""
    is_today, begun = day == session.today, session.history.begun_dailies(day)
    label = daily.TODAYS_DEAL() if is_today else daily.YESTERDAYS_DEAL()
    starting = (play_today if is_today else play_yesterday)(daily_level(session))
    return Action(label, resume(begun[0].id) if begun else starting)


def streak_reminder(session: Session) -> Markup:
    """Return a dialog's reminder of the deal that the streak needs, if it needs one."""
    day = day_streak_needs(session)
    if day is None:
        return Markup()
    offer = actions(daily_button(session, day), lead=False)
    return tag("div", tag("p", daily.what_streak_needs(session)), offer, class_="reminder")


def _how_day_counts(streak: Streak, day: date) -> str:
    """Return a sentence on what this day does for the streak, unless the rule says it all."""
    if day in streak.days:
        return _KEPT()
    if day == streak.today:
        return ""
    return _CAN_COUNT() if can_count(day, streak.today) else _TOO_LATE()


def _heading(session: Session, title: str) -> Markup:
    streaks = (tag("span", name, " ", tag("b", n)) for name, n in streak_figures(session).items())
    return tag("div", tag("h3", title), streaks, class_="streaks")


def _level_row(session: Session, day: date, level: Level) -> Markup:
    rules, begun = session.next_choice.rules, session.history.begun_dailies(day)
    record = session.history.daily_result(day, rules, level)
    is_under_way = any((hole.game.rules, hole.level) == (rules, level) for hole in begun)
    if record and record.finished:
        result = in_plain_words(record.score)
    else:
        result = _STARTED() if is_under_way else LEFT_EARLY() if record else _NOT_PLAYED()
    if is_under_way:
        label, style = CONTINUE, "pill primary"
    elif record and record.finished:
        label, style = TRY_AGAIN, "pill"
    else:
        label, style = PLAY, "pill primary"
    return row(play_daily(level), show(level), result, tag("span", label(), class_=style))


def _month_bar(month: date, today: date) -> Markup:
    """Return the month's name between the buttons for the months before and after it."""
    later = days_of(month)[-1] + DAY
    going_back = show_month(str((month - DAY).replace(day=1))) if month > date.min else None
    going_on = show_month(str(later)) if later <= today else None
    return pager(
        tag("b", show(month, "month"), role="status"),
        Action(_EARLIER_MONTH(), going_back),
        Action(_LATER_MONTH(), going_on),
    )


def _calendar(app: App, month: date, chosen: date, results: Mapping[date, Try]) -> Markup:
    session, streak = app.session, app.session.streak
    first = (app.visit.first_weekday or int(_FIRST_WEEKDAY())) - 1
    names = _WEEKDAYS[first:] + _WEEKDAYS[:first]
    days = (
        _day_cell(session, streak, day, results.get(day), day == chosen) for day in days_of(month)
    )
    return tag(
        "div",
        (tag("small", name(), aria_hidden="true") for name in names),
        (tag("span") for _ in range((month.weekday() - first) % len(names))),
        days,
        class_="calendar",
    )


def _day_cell(
    session: Session, streak: Streak, day: date, record: Try | None, is_chosen: bool
) -> Markup:
    if day > streak.today:
        return tag("span", day.day, aria_hidden="true")
    is_kept, figure = day in streak.days, None
    if record:
        said = _DAY_PLAYED(day=day, result=in_plain_words(record.score))
        style, figure = (
            "won" if record.won else "finished",
            tag("small", "✓" if record.won else record.score),
        )
    elif session.history.begun_dailies(day):
        said, style = _DAY_STARTED(day=day), ""
    else:
        said, style = _DAY_UNPLAYED(day=day), ""
    return button(
        choose_day("" if day == streak.today else str(day)),
        join(day.day, " ", figure),
        class_=f"{style} late" if record and not is_kept else style or None,
        aria_label=sentences(said, _KEPT() if is_kept else ""),
        aria_pressed="true" if is_chosen else "false",
    )
