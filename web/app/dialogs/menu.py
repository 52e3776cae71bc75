"""The menu, which leads with today's deal and the Tour."""

from golf_core.messages import Phrase
from golf_core.session import Session

from ..model import App
from ..suggestions import course_to_go_on, daily_level, day_streak_needs, tour_rounds, unfinished
from ..text import daily, details, labels, show, tour
from ..text.holes import in_plain_words, special_rules
from ..widgets import Markup, button, icon, tag
from ..widgets.days import WEEKDAYS, day_mark, last_week
from ..widgets.medals import tour_medals
from ..widgets.posters import poster
from .daily import DailyDialog, daily_button
from .dialog import Dialog, open_dialog, opener, tiles
from .tour import go_to_course

_ALL_COURSES = Phrase("All courses")
# Translators: Games.
_UNFINISHED = Phrase("{count} unfinished", "{count} unfinished")


class MenuDialog(Dialog):
    key = "menu"
    title = labels.MENU

    def parts(self, app: App) -> tuple[Markup, ...]:
        waiting = len(unfinished(app.session))
        return (
            _todays_deal(app.session, app.settings.look),
            _the_tour(app.session),
            tiles(
                *map(opener, ("round", "puzzles", "difficulty", "statistics", "settings")),
                opener("more", _UNFINISHED(waiting) if waiting else ""),
            ),
        )


def _todays_deal(session: Session, look: str) -> Markup:
    """Return the picture that plays the day's deal. Once one is finished, it leads to the others.

    The day is yesterday while the streak needs that deal.
    """
    today, calendar = session.today, open_dialog("daily")
    day = day_streak_needs(session) or today
    results = session.history.daily_results(day).values()
    best = min((each.score for each in results if each.finished), default=None)
    title, does = daily_button(session, day)
    if begun := session.history.begun_dailies(day):
        state, step = show(begun[0].level), labels.GO_ON()
    elif best is None:
        rules = special_rules(session.next_choice.rules)
        state, step = details(show(daily_level(session)), rules), labels.PLAY()
    else:
        state, step, does = in_plain_words(best), "", calendar
    streak = daily.days_in_a_row(session.streak) if session.streak.length else ""
    week = (day_mark(session, each, WEEKDAYS[each.weekday()]()) for each in last_week(today))
    return tag(
        "div",
        poster(look, does or calendar, title, details(state, streak), step),
        button(calendar, _unseen(DailyDialog.title()), week, icon("back"), class_="strip"),
        data_look=look,
    )


def _the_tour(session: Session) -> Markup:
    course = course_to_go_on(session)
    reached = tour.hole_reached(tour_rounds(session).get(course.number))
    where = details(course.name(), reached)
    step = labels.GO_ON() if reached else labels.PLAY()
    medals = _unseen(_ALL_COURSES()), tour_medals(session.history.progress), icon("back")
    return tag(
        "div",
        poster(course.look, go_to_course(course.number), tour.THE_TOUR(), where, step),
        button(open_dialog("tour"), medals, class_="strip"),
        data_look=course.look,
    )


def _unseen(text: str) -> Markup:
    return tag("span", text, " ", class_="unseen")
