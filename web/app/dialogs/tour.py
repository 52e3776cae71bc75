"""The Tour's two dialogs: the pictures of its courses, and the opening of one course."""

from dataclasses import dataclass

from golf_core.deals import TOUR, TOUR_HOLES, Course, Medal, questions_of, tour_course
from golf_core.links import Link, Series
from golf_core.messages import Phrase
from golf_core.session import Session
from golf_core.steps import finish

from ..commands.lessons import ask_question
from ..commands.registry import command
from ..model import Action, App
from ..suggestions import course_to_go_on, tour_rounds
from ..text import details, labels, sentences
from ..text import tour as words
from ..widgets import Markup, actions, join, note, tag
from ..widgets.medals import medal_icon
from ..widgets.posters import banner, poster, posters
from .dialog import Dialog, open_dialog

_ABOUT = Phrase("Each course teaches one idea. Win three games without help to finish it.")
_FINISHED = Phrase("You have finished the Tour! Play a course again for silver or gold.")
_ALL_GOLD = Phrase("You have won gold on every course! Try Tricky deals, under Difficulty.")
_NUMBERED = Phrase("{number}. {course}")
_BEST = Phrase("Best: {count} win", "Best: {count} wins")
_COURSE_OF = Phrase("Course {number} of {last}")
_ABOUT_MEDALS = Phrase(
    "Win {bronze} of its {holes} holes without help for bronze, {silver} for silver"
    " and {gold} for gold."
)
_ABOUT_COMPUTER = Phrase("The computer plays the same cards.")
_TRY_QUESTIONS = Phrase("Try {count} question", "Try {count} questions")
_NEXT_COURSE = Phrase("Next course")


class TourDialog(Dialog):
    key = "tour"
    title = words.THE_TOUR

    def parts(self, app: App) -> tuple[Markup, ...]:
        session, progress = app.session, app.session.history.progress
        rounds, coming = tour_rounds(session), course_to_go_on(session)

        def picture(course: Course) -> Markup:
            name = _NUMBERED(number=course.number, course=course.name())
            reached = words.hole_reached(rounds.get(course.number))
            step = "" if course != coming else labels.GO_ON() if reached else labels.PLAY()
            medal = medal_icon(progress.medal(course))
            return poster(course.look, open_course(course.number), name, reached, step, medal)

        about = _FINISHED if progress.has_finished_tour else _ABOUT
        return note(about() if progress.next_course else _ALL_GOLD()), posters(map(picture, TOUR))


@dataclass
class CourseDialog(Dialog):
    key = "course"
    title = words.THE_TOUR

    number: int = 1

    def parts(self, app: App) -> tuple[Markup, ...]:
        course, progress = tour_course(self.number), app.session.history.progress
        hole, best = tour_rounds(app.session).get(self.number), progress.tour_wins.get(self.number)
        reached = words.hole_reached(hole)
        asking = Action(_TRY_QUESTIONS(len(questions_of(course))), ask_question(self.number, 0))
        label = details(labels.GO_ON(), reached) if reached else words.PLAY_COURSE()
        playing = Action(label, play_course(self.number))
        steps = (asking, playing) if best is None and not reached else (playing, asking)
        again = actions(Action(words.START_AGAIN(), start_course_again(self.number)), lead=False)
        place = _COURSE_OF(number=self.number, last=len(TOUR))
        medals = _ABOUT_MEDALS(
            holes=TOUR_HOLES, **{each.name.lower(): each.value for each in Medal}
        )
        if has_none := hole and hole.kind.round and not hole.kind.round.has_medals:
            medals = words.NO_MEDAL_WHEN_OPEN()
        detail = details(place, _BEST(best) if best else "")
        return (
            banner(course.look, course.name(), detail, medal_icon(progress.medal(course))),
            tag("p", course.idea(), class_="idea"),
            note(sentences(medals, _ABOUT_COMPUTER())),
            join(again if reached or has_none else None),
            tag("div", actions(*steps), class_="pinned"),
        )


@command
def open_course(app: App, course: int) -> None:
    CourseDialog(course).show(app)


@command
def go_to_course(app: App, course: int) -> None:
    """Go on with the round on a course if one is under way, and otherwise show its idea first."""
    is_under_way = words.hole_reached(tour_rounds(app.session).get(course))
    (play_course if is_under_way else open_course)(course).run(app)


@command
def play_course(app: App, course: int) -> None:
    """Go on with the round on this course of the Tour, or start one."""
    session = app.session
    if hole := tour_rounds(session).get(course):
        session.resume(hole.id)
        if session.game.position.is_over:
            session.advance()
    else:
        finish(session.start(Link(Series(0, TOUR_HOLES, course))))
    app.show_new_hole()


@command
def start_course_again(app: App, course: int) -> None:
    session = app.session
    if hole := tour_rounds(session).get(course):
        if hole.id == session.hole.id:
            session.new_deal()  # Only a round that is waiting can be given up.
        session.give_up(hole.id)
    play_course(course).run(app)


def next_course(session: Session) -> Action:
    """Return the button to the first course with no medal, or to the Tour if all have one."""
    progress = session.history.progress
    if (course := progress.next_course) and not progress.has_finished_tour:
        return Action(_NEXT_COURSE(), go_to_course(course.number))
    return Action(words.THE_TOUR(), open_dialog("tour"))
