"""Moves on the table."""

from golf_core.errors import IllegalMoveError

from ..model.advice import LAST_GUIDE_STEP, BestLine, Guide, Hint
from ..model.app import App
from ..model.effects import Shake
from ..text import speech
from ..text.ending import ending
from ..text.goal import goal


def play(app: App, move: str) -> None:
    """Advice that is followed moves on with the play. Any other move ends it."""
    advice = app.screen.advice
    try:
        app.play(move)
    except IllegalMoveError as refusal:
        _refuse(app, move, refusal)
        return
    if app.session.game.position.is_over:
        return
    match advice:
        case BestLine(moves) if moves[0] == move:
            app.show_advice(advice._replace(moves=moves[1:]))
        case Hint(run) if run.startswith(move):
            app.show_advice(Hint(run[1:]))
        case Guide() if advice.marked and not app.screen.advice:
            app.show_advice(LAST_GUIDE_STEP)


def undo(app: App) -> None:
    session = app.session
    target = session.hole.undo_target
    if target is None:
        app.announce(speech.NO_UNDO())
    else:
        app.seek(target, speech.RESTART_UNDONE() if session.hole.is_at_start else speech.UNDONE())


def redo(app: App) -> None:
    game = app.session.game
    if game.can_redo:
        app.seek(len(game.moves) + 1, speech.REDONE())
    else:
        app.announce(speech.NO_REDO())


def step(app: App) -> None:
    screen = app.screen
    if isinstance(screen.advice, BestLine):
        play(app, screen.advice.moves[0])
        screen.has_stepped_to_end = screen.advice is None
    else:
        redo(app)
        screen.has_stepped_to_end = not app.session.game.can_redo


def to_end(app: App) -> None:
    app.seek(len(app.session.game.line), speech.AT_THE_END())


def restart(app: App) -> None:
    app.close_dialog()
    app.restart()


def read_column(app: App, move: str) -> None:
    app.announce(speech.column(app.game.position, move))


def read_table(app: App) -> None:
    app.announce(speech.exposed(app.game.position))


def read_standing(app: App) -> None:
    session = app.session
    if app.game is not session.game:
        app.announce(speech.standing(app.game))
    elif session.game.position.is_over:
        app.announce(ending(session).spoken, speech.standing(session.game))
    else:
        app.announce(speech.standing(session.game), speech.GOAL(goal=goal(session.par)))


def _refuse(app: App, move: str, refusal: IllegalMoveError) -> None:
    app.perform(Shake(move))
    app.sound("refuse")
    if app.session.game.position.is_over:  # The table says so already.
        app.announce(speech.HOLE_IS_OVER())
    else:
        app.refuse(refusal)
