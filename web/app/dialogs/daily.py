"""The dialog that shows a day's three deals, the streak and a month's calendar."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta

from golf_core.deals.levels import Level
from golf_core.deals.schedule import DAILY_LEVELS, days_of
from golf_core.scoring.record import Record
from golf_core.session import Session
from golf_core.steps import Steps

from ..commands.holes import start_daily
from ..commands.registry import command
from ..model.app import App
from ..model.screen import Action
from ..text.ending import TRY_AGAIN
from ..text.holes import golf_word
from ..text.labels import CONTINUE, LEFT_EARLY, PLAY
from ..text.phrase import Phrase, details, sentences
from ..text.terms import Term
from ..text.values import show, to_par
from ..widgets.markup import Markup, join, tag
from ..widgets.parts import button, note, pager, row, rows
from .dialog import Dialog

_DAILY_DEALS = Phrase("Daily deals")
_TODAY = Phrase("Today")
_ABOUT = Phrase("The same for everyone. Finish any of today’s, won or lost, to keep your streak.")
_ABOUT_PAST = Phrase("A past day’s deals do not count towards the streak.")
_RULES = Phrase("Rules: {rules}.")
_NOT_PLAYED = Phrase("Not played")
_WON = Phrase("Won")
_DAY_STREAK = Phrase("Daily streak")
_BEST_STREAK = Phrase("Best streak")
_EARLIER_MONTH = Phrase("Earlier month")
_LATER_MONTH = Phrase("Later month")
_DAY_WON = Phrase("{day}: won. {result}.")
_DAY_LOST = Phrase("{day}: finished. {result}.")
_DAY_UNPLAYED = Phrase("{day}: not played.")
_WEEKDAYS = (
    *(Term("Monday", "Mo"), Term("Tuesday", "Tu"), Term("Wednesday", "We"), Term("Thursday", "Th")),
    *(Term("Friday", "Fr"), Term("Saturday", "Sa"), Term("Sunday", "Su")),
)
_FIRST_WEEKDAY = Term("the calendar's first column: 1 for Monday to 7 for Sunday", "1")

_DAY = timedelta(days=1)


@dataclass
class DailyDialog(Dialog):
    key = "daily"
    title = _DAILY_DEALS

    day: date | None = None  # The chosen day. None means today, even after midnight.
    month: date | None = None  # None is the month of `day`.
    results: Mapping[date, Record] = field(default_factory=dict)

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
        about = _ABOUT() if is_today else _ABOUT_PAST()
        return (
            _heading(session, _TODAY() if is_today else show(day)),
            rows(_level_row(session, day, level) for level in DAILY_LEVELS),
            _month_bar(month, session.today),
            _calendar(session, month, day, self.results),
            note(sentences(about, _RULES(rules=session.next_choice.rules))),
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
    present = session.streak
    best = max(present, session.history.days().best_streak)
    return {_DAY_STREAK(): present, _BEST_STREAK(): best}


def _heading(session: Session, title: str) -> Markup:
    streaks = (tag("span", name, " ", tag("b", n)) for name, n in streak_figures(session).items())
    return tag("div", tag("h3", title), streaks, class_="streaks")


def _level_row(session: Session, day: date, level: Level) -> Markup:
    record = session.history.daily_record(day, session.next_choice.rules, level)
    if record is None:
        result = _NOT_PLAYED()
    elif record.finished:
        result = details(_WON() if record.won else "", _golf_word(session, record))
    else:
        result = LEFT_EARLY()
    if session.history.is_daily_under_way(day, session.next_choice.rules, level):
        label, style = CONTINUE, "pill primary"
    elif record and record.finished:
        label, style = TRY_AGAIN, "pill"
    else:
        label, style = PLAY, "pill primary"
    return row(play_daily(level), show(level), result, tag("span", label(), class_=style))


def _month_bar(month: date, today: date) -> Markup:
    """Return the month's name between the buttons for the months before and after it."""
    later = days_of(month)[-1] + _DAY
    going_back = show_month(str((month - _DAY).replace(day=1))) if month > date.min else None
    going_on = show_month(str(later)) if later <= today else None
    return pager(
        tag("b", show(month, "month"), role="status"),
        Action(_EARLIER_MONTH(), going_back),
        Action(_LATER_MONTH(), going_on),
    )


def _calendar(
    session: Session, month: date, chosen: date, results: Mapping[date, Record]
) -> Markup:
    first = int(_FIRST_WEEKDAY()) - 1
    names = _WEEKDAYS[first:] + _WEEKDAYS[:first]
    return tag(
        "div",
        (tag("small", name(), aria_hidden="true") for name in names),
        (tag("span") for _ in range((month.weekday() - first) % len(names))),
        (_day_cell(session, day, results.get(day), day == chosen) for day in days_of(month)),
        class_="calendar",
    )


def _day_cell(session: Session, day: date, record: Record | None, is_chosen: bool) -> Markup:
    if day > session.today:
        return tag("span", day.day, aria_hidden="true")
    if record is None:
        said, figure, style = _DAY_UNPLAYED(day=day), None, None
    else:
        phrase, style = (_DAY_WON, "won") if record.won else (_DAY_LOST, "finished")
        said = phrase(day=day, result=_golf_word(session, record))
        figure = tag("small", to_par(record.to_par(session.settings.traditional_par)))
    return button(
        choose_day("" if day == session.today else str(day)),
        join(day.day, " ", figure),
        class_=style,
        aria_label=said,
        aria_pressed="true" if is_chosen else "false",
    )


def _golf_word(session: Session, record: Record) -> str:
    return golf_word(record.to_par(session.settings.traditional_par))
