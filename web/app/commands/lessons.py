"""Commands for the exercises: a review's lessons and steps, and a course's questions."""

from golf_core.advice import is_as_good
from golf_core.deals import tour_course
from golf_core.errors import IllegalMoveError
from golf_core.steps import Steps

from ..model import App, Exercise, Findings, Job, Quiz, Retry, Walk
from ..model.effects import Shake
from ..text import review as words
from ..text import sentence, speech
from .registry import command


@command
def try_lesson(app: App, place: int) -> None:
    """Put the position of one of the review's lessons on the table."""
    if (review := _review(app)) and place < len(review.lessons):
        lesson = review.lessons[place]
        begin(app, Retry(lesson, review.game_before(lesson.move_index), place, len(review.lessons)))


@command
def walk_to(app: App, index: int) -> None:
    """Show the reviewed game as it stood before one of its moves."""
    if (review := _review(app)) and index < len(review.game.line):
        begin(app, Walk(review, index))


@command
def ask_question(app: App, course: int, place: int) -> None:
    """Put one of the questions of a course on the table."""
    begin(app, Quiz(tour_course(course), place))


@command
def play_on(app: App) -> None:
    """Take the hole back to the position of a lesson or a step, for the player to go on from."""
    exercise = app.exercise
    if isinstance(exercise, Retry | Walk) and not exercise.course and _review(app):
        accepted = exercise.accepted if isinstance(exercise, Retry) else ""
        app.seek(len(exercise.game.moves) - len(accepted), "")
        for move in accepted:
            app.play(move)
        if not app.game.position.is_over:
            app.say(words.PLAYING_ON())


def go_back_or_forward(app: App, count: int) -> None:
    """Do what Undo or Redo means in an exercise: take a step, or start it again."""
    if isinstance(walk := app.exercise, Walk):
        app.show_advice(walk.moved_by(count))
    elif app.exercise:
        app.show_advice(app.exercise.asked_again())


def answer(app: App, exercise: Exercise, move: str) -> None:
    """Check the move that the player has made in an exercise, and say whether it is a good one."""
    if isinstance(exercise, Retry) and exercise.accepted and move == exercise.marked[:1]:
        app.show_advice(exercise._replace(accepted=exercise.accepted + move))
        return
    if isinstance(exercise, Walk) and exercise.course:  # Any tap on the computer's cards steps on.
        app.show_advice(exercise.moved_by(1))
        return
    if isinstance(exercise, Walk) or (isinstance(exercise, Retry) and exercise.accepted):
        app.say(words.HOW_TO_PLAY_ON())
        return
    try:
        exercise.game.position.after(move)
    except IllegalMoveError as refusal:
        app.perform(Shake(move))
        app.refuse(refusal)
        return
    if isinstance(exercise, Retry):
        app.jobs.start(Job.POSITION, _judge_retry(app, exercise, move))
    else:
        app.show_advice(answered := exercise._replace(chosen=move, is_answered=True))
        app.sound("right" if answered.is_right else "refuse")


def _judge_retry(app: App, retry: Retry, move: str) -> Steps[None]:
    if (yield from is_as_good(app.adviser, retry.turn_after(move), retry.lesson)):
        app.sound("right")
        app.show_advice(retry._replace(accepted=move))
    else:
        app.perform(Shake(move))
        app.sound("refuse")
        # If the answer is being shown, only speak, so that a message does not replace it.
        (app.announce if retry.is_shown else app.say)(words.NOT_THAT())


def _review(app: App) -> Findings | None:
    """Return the last review, if it is still about the hole on the table."""
    review = app.screen.findings
    return review if review and review.is_about(app.session.hole) else None


def begin(app: App, exercise: Exercise) -> None:
    """Put an exercise on the table. The hole stays as it is, out of sight."""
    app.close_dialog()
    app.clear_advice()
    app.announce(*map(sentence, filter(None, exercise.heading)), speech.summary(exercise.game))
    app.show_advice(exercise)
