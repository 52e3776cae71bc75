"""Trying a lesson again. It is on the screen alone, so the hole and its record never change."""

from golf_core.errors import IllegalMoveError
from golf_core.game.game import Game

from ..model.advice import Retry
from ..model.app import App
from ..model.effects import Shake
from ..text import review as words
from ..text import speech
from ..text.phrase import sentence
from .registry import command


@command
def try_lesson(app: App, place: int) -> None:
    """Put the position of one of the review's lessons on the table."""
    found, own = app.screen.review_state, app.session.game
    if found is None or not found.are_about(own) or place >= len(found.lessons):
        return
    lesson = found.lessons[place]
    game = Game(own.deal, own.rules, found.moves[: lesson.move_index])
    app.close_dialog()
    app.clear_advice()
    title = words.LESSON_OF(number=place + 1, last=len(found.lessons))
    app.announce(sentence(title), speech.standing(game))
    app.show_advice(Retry(lesson, game, place, len(found.lessons)))


def answer(app: App, retry: Retry, move: str) -> None:
    """Judge a move that the player offers as better than the one that they made."""
    if retry.accepted:
        _go_on(app, retry, move)
        return
    try:
        retry.start.position.after(move)
    except IllegalMoveError as refusal:
        app.perform(Shake(move))
        app.refuse(refusal)
        return
    if move in retry.lesson.fair_moves:
        app.sound("par")
        app.show_advice(retry._replace(accepted=move))
    else:
        app.perform(Shake(move))
        app.sound("refuse")
        # An answer that was asked for stays in view.
        (app.announce if retry.is_shown else app.say)(words.NOT_THAT())


def _go_on(app: App, retry: Retry, move: str) -> None:
    """Take a move after the answer. Only the rest of the caddie's run can be played."""
    if move == retry.marked[:1]:
        app.show_advice(retry._replace(accepted=retry.accepted + move))
    else:
        app.perform(Shake(move))
        app.announce(retry.spoken(retry.game.position))


@command
def show_answer(app: App) -> None:
    if retry := app.retry:
        app.show_advice(retry._replace(accepted="", is_shown=True))
