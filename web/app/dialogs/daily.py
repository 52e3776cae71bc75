"""The calendar of daily deals: the last week, one day's three deals, and a month."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from golf_core.deals import DAILY_LEVELS, Level, days_of
from golf_core.history import DAY, Streak, can_count
from golf_core.messages import Phrase
from golf_core.session import Session

from ..commands.holes import play_daily, resume
from ..commands.registry import command
from ..model import Action, App
from ..suggestions import daily_level, day_streak_needs
from ..text import daily, details, sentences, show
from ..text.ending import TRY_AGAIN
from ..text.holes import in_plain_words, special_rules
from ..text.labels import GO_ON, LEFT_EARLY, PLAY
from ..widgets import Markup, actions, button, join, note, pager, row, rows, tag
from ..widgets.days import WEEKDAYS, day_mark, last_week
from ..widgets.posters import banner
from .dialog import Dialog

_TODAY = Phrase("Today")
_ABOUT = Phrase("Finish a deal each day, won or lost. You can catch up a day late.")
_KEPT = Phrase("This day counts towards your streak.")
_CAN_COUNT = Phrase("This day still counts if you finish it today.")
_TOO_LATE = Phrase("It is too late for this day to count.")
_KEY = Phrase("A tick is a win, and a number is the cards left.")
_BEST_STREAK = Phrase("Best streak: {days}")
_NOT_PLAYED = Phrase("Not played")
_EARLIER_MONTH = Phrase("Earlier month")
_LATER_MONTH = Phrase("Later month")
# This is used where the browser does not know the visitor's own first weekday.
_FIRST_WEEKDAY = Phrase.term("the calendar's first column: 1 for Monday to 7 for Sunday", "1")


@dataclass
class DailyDialog(Dialog):
    key = "daily"
    title = Phrase("Daily deals")

    day: date | None = None  # The chosen day. None means today, even after midnight.
    month: date | None = None  # None is the month of `day`.

    def chosen_day(self, app: App) -> date:
        return self.day or app.session.today

    def chosen_month(self, app: App) -> date:
        return (self.month or self.chosen_day(app)).replace(day=1)

    def catch_up(self, app: App) -> None:
        self.fill_in(app, app.session.history.read_since(self.chosen_month(app)))

    def parts(self, app: App) -> tuple[Markup, ...]:
        session, day, month = app.session, self.chosen_day(app), self.chosen_month(app)
        streak = session.streak
        week = (
            _day_button(session, each, WEEKDAYS[each.weekday()](), day)
            for each in last_week(streak.today)
        )
        best = _BEST_STREAK(days=streak.best) if streak.best > streak.length else ""
        picture = banner(app.settings.look, daily.days_in_a_row(streak), best)
        special = special_rules(session.next_choice.rules)
        return (
            tag("div", picture, tag("div", week, class_="strip"), data_look=app.settings.look),
            join(
                tag("h3", details(_TODAY() if day == streak.today else show(day), special)),
                rows(_level_row(session, day, level) for level in DAILY_LEVELS),
            ),
            _month_bar(month, streak.today),
            _calendar(app, days_of(month), day),
            note(sentences(_how_day_counts(streak, day), _ABOUT(), _KEY())),
        )


@command
def choose_day(app: App, day: str) -> None:
    """Show a date's deals, or today's if `day` is empty."""
    DailyDialog(date.fromisoformat(day) if day else None).show(app)


@command
def show_month(app: App, month: str) -> None:
    DailyDialog(DailyDialog.of(app).day, date.fromisoformat(month)).show(app)


def daily_button(session: Session, day: date) -> Action:
    """Return the button that plays today's or yesterday's deal, or goes on with one."""
    is_today, begun = day == session.today, session.history.begun_dailies(day)
    label = daily.TODAYS_DEAL() if is_today else daily.YESTERDAYS_DEAL()
    starting = play_daily(daily_level(session), _named(session, day))
    return Action(label, resume(begun[0].id) if begun else starting)


def streak_reminder(session: Session) -> Markup:
    """Return a dialog's reminder of the deal that the streak needs, if it needs one."""
    day = day_streak_needs(session)
    if day is None:
        return Markup()
    offer = actions(daily_button(session, day), lead=False)
    return tag("div", tag("p", daily.what_streak_needs(session)), offer, class_="reminder")


def _named(session: Session, day: date) -> str:
    """Return a day as a button names it. Today has no date, so that it moves on at midnight."""
    return "" if day == session.today else str(day)


def _how_day_counts(streak: Streak, day: date) -> str:
    """Return a sentence on what this day does for the streak, unless the rule says it all."""
    if day in streak.days:
        return _KEPT()
    if day == streak.today:
        return ""
    return _CAN_COUNT() if can_count(day, streak.today) else _TOO_LATE()


def _level_row(session: Session, day: date, level: Level) -> Markup:
    """Return the row of one daily deal. It names any other rules that it was played by."""
    begun = next((each for each in session.history.begun_dailies(day) if each.level is level), None)
    result = session.history.daily_results(day).get(level)
    own_rules = session.next_choice.rules.face_down
    if result and result.finished:
        said, rules = in_plain_words(result.score), result.rules.face_down
    elif begun:
        said, rules = daily.STARTED(), begun.game.rules.face_down
    else:
        said, rules = LEFT_EARLY() if result else _NOT_PLAYED(), own_rules
    is_done = result and result.finished and not begun
    label = GO_ON if begun else TRY_AGAIN if is_done and rules == own_rules else PLAY
    return row(
        resume(begun.id) if begun else play_daily(level, _named(session, day)),
        show(level),
        details(said, "" if rules == own_rules else show(rules)),
        tag("span", label(), class_="pill" if is_done else "pill primary"),
    )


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


def _calendar(app: App, days: Sequence[date], chosen: date) -> Markup:
    session, first = app.session, (app.visit.first_weekday or int(_FIRST_WEEKDAY())) - 1
    names = (
        tag("small", name(), aria_hidden="true") for name in WEEKDAYS[first:] + WEEKDAYS[:first]
    )
    blanks = (tag("span") for _ in range((days[0].weekday() - first) % len(WEEKDAYS)))
    cells = (
        _day_button(session, day, day.day, chosen)
        if day <= session.today
        else tag("span", day.day, aria_hidden="true")
        for day in days
    )
    return tag("div", names, blanks, cells, class_="calendar")


def _day_button(session: Session, day: date, label: str | int, chosen: date) -> Markup:
    return button(
        choose_day(_named(session, day)),
        day_mark(session, day, label),
        aria_pressed="true" if day == chosen else "false",
    )
