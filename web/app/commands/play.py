"""Commands that make and undo moves, and that read the table aloud."""

from golf_core.errors import IllegalMoveError
from golf_core.game import STOCK_SIZE, Rank

from ..model import LAST_GUIDE_STEP, App, BestLine, Guide, Hint, Message
from ..model.effects import Shake
from ..text import sentence, sentences, speech, table
from ..text.goal import goal
from ..text.rival import rival_of
from . import lessons
from .registry import command, from_markup


@command
def play(app: App, move: str) -> None:
    """Make a move. If it follows the advice on the table, show the next step of that advice."""
    if app.exercise:
        lessons.answer(app, app.exercise, move)
        return
    advice_before, card_before = app.screen.advice, app.session.standing.scorecard
    try:
        app.play(move)
    except IllegalMoveError as refusal:
        _refuse(app, move, refusal)
        return
    card = app.session.standing.scorecard
    if card and card_before and card.is_complete and not card_before.is_complete:
        # Go by its name, as a button would, because the dialogs are a layer above.
        from_markup({"command": "open-heading"}).run(app)
        app.note(table.LAST_HOLE(result=app.ending.headline))
    if app.session.game.position.is_over:
        return
    match advice_before:
        case BestLine(moves) if moves[0] == move:
            app.show_advice(advice_before._replace(moves=moves[1:]))
        case Hint(run) if run.startswith(move):
            app.show_advice(advice_before.after_first_move())
        case Guide() if advice_before.marked and app.session.hole.guide_step is None:
            app.show_advice(LAST_GUIDE_STEP)  # This move has finished the guide, or has left it.


@command
def undo(app: App) -> None:
    hole = app.session.hole
    if app.exercise:
        lessons.go_back_or_forward(app, -1)
    elif hole.undo_target is None:
        app.announce(speech.NO_UNDO())
    else:
        app.seek(hole.undo_target, speech.RESTART_UNDONE() if hole.is_at_start else speech.UNDONE())


@command
def redo(app: App) -> None:
    game = app.session.game
    if app.exercise:
        lessons.go_back_or_forward(app, 1)
    elif game.can_redo:
        app.seek(len(game.moves) + 1, speech.REDONE())
    else:
        app.announce(speech.NO_REDO())


@command
def restart(app: App) -> None:
    if app.exercise:
        app.show_advice(app.exercise.asked_again())
    else:
        app.close_dialog()
        app.restart()


@command
def step(app: App) -> None:
    """Make the best line's next move, or else the replay's."""
    screen = app.screen
    if isinstance(screen.advice, BestLine):
        play(screen.advice.moves[0]).run(app)
        screen.has_stepped_to_end = screen.advice is None
    else:
        redo().run(app)
        screen.has_stepped_to_end = not app.session.game.can_redo


@command
def to_end(app: App) -> None:
    app.seek(len(app.session.game.line), speech.AT_THE_END())


@command
def toggle_sound(app: App) -> None:
    app.session.choose("sound", not app.settings.sound)
    app.sound("right")


@command
def read_column(app: App, move: str) -> None:
    app.announce(speech.column(app.game.position, move))


@command
def read_table(app: App) -> None:
    app.announce(speech.exposed(app.game.position))


@command
def read_standing(app: App) -> None:
    session = app.session
    if app.exercise:
        app.announce(speech.summary(app.game))
    elif session.game.position.is_over:
        app.announce(app.ending.spoken, speech.summary(session.game))
    else:
        app.announce(
            speech.summary(session.game),
            goal(session),
            rival.spoken if (rival := rival_of(session)) else "",
            speech.coming(session.game.position, STOCK_SIZE),
        )


def _refuse(app: App, move: str, refusal: IllegalMoveError) -> None:
    app.perform(Shake(move))
    app.sound("refuse")
    if app.session.game.position.is_over:  # The table already shows this, so only speak it.
        app.announce(speech.HOLE_IS_OVER())
    else:
        app.refuse(refusal)
        _mention_putt_putt(app, refusal)


def _mention_putt_putt(app: App, refusal: IllegalMoveError) -> None:
    """The first time that a King and an Ace are refused, name the rules that allow them."""
    position, offered = app.session.game.position, refusal.values.get("offered")
    is_first = not (app.session.recall("told") or app.session.hole.kind.has_fixed_rules)
    if is_first and {offered, position.top.rank} == {Rank.KING, Rank.ACE}:
        app.session.remember("told", "putt-putt")
        app.screen.message = Message(sentences(sentence(refusal), table.PUTT_PUTT_ALLOWS()))
        app.announce(table.PUTT_PUTT_ALLOWS())
