"""Commands for a review's lessons and a course's questions. They never change the hole."""

from golf_core.deals.questions import questions_of
from golf_core.deals.tour import tour_course
from golf_core.errors import IllegalMoveError
from golf_core.game.game import Game

from ..model.advice import Exercise, Quiz, Retry
from ..model.app import App
from ..model.effects import Shake
from ..text import review as words
from ..text import speech, tour
from ..text.phrase import sentence
from .registry import command


@command
def try_lesson(app: App, place: int) -> None:
    """Put the position of one of the review's lessons on the table."""
    review, own = app.screen.review_state, app.session.game
    if review is None or not review.is_about(own) or place >= len(review.lessons):
        return
    lesson = review.lessons[place]
    game = Game(own.deal, own.rules, review.moves[: lesson.move_index])
    app.close_dialog()
    app.clear_advice()
    title = words.LESSON_OF(number=place + 1, last=len(review.lessons))
    app.announce(sentence(title), speech.summary(game))
    app.show_advice(Retry(lesson, game, place, len(review.lessons)))


@command
def ask_question(app: App, course: int, place: int) -> None:
    """Put one of the questions of a course on the table."""
    quiz = Quiz(tour_course(course), place)
    app.close_dialog()
    app.clear_advice()
    title = tour.QUESTION_OF(number=place + 1, last=len(questions_of(quiz.course)))
    app.announce(sentence(title), speech.summary(quiz.game))
    app.show_advice(quiz)


def answer(app: App, exercise: Exercise, move: str) -> None:
    """Check the move that the player has made in an exercise, and say whether it is a good one."""
    if isinstance(exercise, Retry) and exercise.accepted:
        _continue_run(app, exercise, move)
        return
    try:
        exercise.game.position.after(move)
    except IllegalMoveError as refusal:
        app.perform(Shake(move))
        app.refuse(refusal)
        return
    if isinstance(exercise, Retry):
        _judge_retry(app, exercise, move)
    else:
        app.show_advice(answered := exercise._replace(chosen=move, is_answered=True))
        app.sound("par" if answered.marked.startswith(move) else "refuse")


def _judge_retry(app: App, retry: Retry, move: str) -> None:
    if move in retry.lesson.fair_moves:
        app.sound("par")
        app.show_advice(retry._replace(accepted=move))
    else:
        app.perform(Shake(move))
        app.sound("refuse")
        # If the answer is being shown, only speak, so that a message does not replace it.
        (app.announce if retry.is_shown else app.say)(words.NOT_THAT())


def _continue_run(app: App, retry: Retry, move: str) -> None:
    """Handle a move after the lesson is answered. Only the rest of the caddie's run is allowed."""
    if move == retry.marked[:1]:
        app.show_advice(retry._replace(accepted=retry.accepted + move))
    else:
        app.perform(Shake(move))
        app.announce(retry.spoken(retry.game.position))


@command
def show_answer(app: App) -> None:
    if app.exercise:
        app.show_advice(app.exercise.with_answer_shown())
