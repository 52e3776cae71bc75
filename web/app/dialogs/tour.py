"""The Tour's two dialogs: the list of courses, and the opening of one course."""

from dataclasses import dataclass

from golf_core.deals.questions import questions_of
from golf_core.deals.tour import TOUR, TOUR_HOLES, Medal, TourCourse, tour_course
from golf_core.history.progress import Progress
from golf_core.links.link import Course, Link
from golf_core.steps import finish

from ..commands.lessons import ask_question
from ..commands.registry import command
from ..model.app import App
from ..model.screen import Action
from ..text import tour as words
from ..text.phrase import Phrase, Plural, details, sentences
from ..widgets.markup import Markup, tag
from ..widgets.medals import medal_icon
from ..widgets.parts import actions, banner, button, note, rows
from .dialog import Dialog, opener, tiles

_ABOUT = Phrase("Each course teaches one idea, on nine deals where that idea decides the game.")
_ALL_GOLD = Phrase("You have won gold on every course! Try Tricky deals, under Difficulty.")
# Translators: A short label on the course to play next.
_NEXT = Phrase("Next")
_AT_HOLE = Phrase("At hole {number}")
_BEST = Plural("Best: {count} win", "Best: {count} wins")
_COURSE_OF = Phrase("Course {number} of {last}")
_ABOUT_MEDALS = Phrase(
    "Win {bronze} of its {holes} holes without help for bronze, {silver} for silver"
    " and {gold} for gold."
)
_ABOUT_COMPUTER = Phrase("A computer player, who does not know this idea, plays the same cards.")
_TRY_QUESTIONS = Plural("Try {count} question", "Try {count} questions")
_GO_ON = Phrase("Go on at hole {number}")


class TourDialog(Dialog):
    key = "tour"
    title = words.THE_TOUR

    def parts(self, app: App) -> tuple[Markup, ...]:
        progress, reached = app.session.history.progress, _holes_reached(app)
        courses = (_course_row(each, progress, reached.get(each.number)) for each in TOUR)
        return (
            note(_ABOUT() if progress.next_course else _ALL_GOLD()),
            tag("div", rows(courses), class_="tour"),
            tiles(opener("number", "round")),
        )


@dataclass
class CourseDialog(Dialog):
    key = "course"
    title = words.THE_TOUR

    number: int = 1

    def parts(self, app: App) -> tuple[Markup, ...]:
        course, progress = tour_course(self.number), app.session.history.progress
        reached = _holes_reached(app).get(course.number, 1)
        asking = Action(_TRY_QUESTIONS(len(questions_of(course))), ask_question(course.number, 0))
        label = _GO_ON(number=reached) if reached > 1 else words.PLAY_COURSE()
        playing = Action(label, play_course(course.number))
        is_new = course.number not in progress.tour_wins
        place = _COURSE_OF(number=course.number, last=len(TOUR))
        medals = _ABOUT_MEDALS(
            holes=TOUR_HOLES, **{each.name.lower(): each.value for each in Medal}
        )
        if app.session.hole.kind.tour == course.number and app.session.hole.is_open:
            medals = words.NO_MEDAL_WHEN_OPEN()
        return (
            tag(
                "div",
                banner(place, words.course_name(course), "", medal_icon(progress.medal(course))),
                data_look=course.look,
            ),
            tag("p", Phrase(*course.idea)(), class_="idea"),
            note(sentences(medals, _ABOUT_COMPUTER())),
            tag(
                "div",
                actions(asking, playing) if is_new else actions(playing, asking),
                class_="pinned",
            ),
        )


@command
def open_course(app: App, course: int) -> None:
    dialog = CourseDialog.of(app)
    dialog.number = course
    dialog.show(app)


@command
def play_course(app: App, course: int) -> None:
    """Go on with the round on this course of the Tour, or start one."""
    session = app.session
    if not (session.hole.kind.tour == course and session.hole.is_worth_keeping):
        finish(session.start(Link(Course(0, TOUR_HOLES, course))))
    app.show_new_hole()


def _holes_reached(app: App) -> dict[int, int]:
    """Return the hole that the latest unfinished round on each course has reached."""
    session = app.session
    holes = [each.hole for each in reversed(session.waiting())]
    holes += [session.hole] if session.hole.is_worth_keeping else []
    return {hole.kind.tour: hole.kind.number for hole in holes if hole.kind.tour}


def _course_row(course: TourCourse, progress: Progress, reached: int | None) -> Markup:
    best, is_next = progress.tour_wins.get(course.number), course == progress.next_course
    detail = details(
        _AT_HOLE(number=reached) if reached else "", "" if best is None else _BEST(best)
    )
    return button(
        open_course(course.number),
        tag("span", course.number, class_="number", data_look=course.look),
        " ",
        tag("span", words.course_name(course), " ", tag("small", detail)),
        " ",
        tag("span", _NEXT(), class_="pill primary") if is_next else None,
        medal_icon(progress.medal(course)),
        class_="row",
    )
