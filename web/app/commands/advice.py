"""Commands that ask for help.

A hole is marked as assisted only when the advice is shown.
"""

from golf_core import problems
from golf_core.advice import CLOSE_CALL, find_last_chance, turn_at
from golf_core.errors import GolfError
from golf_core.game import is_winning
from golf_core.search import best_score_in_steps, solve_in_steps
from golf_core.steps import Steps

from ..model import Action, App, BestLine, Guide, Hint, Job, Message, NextCard
from ..text import advice as words
from ..text import puzzles, speech
from ..text.ending import TRY_AGAIN
from .play import restart
from .registry import command


@command
def ask_hint(app: App) -> None:
    if app.exercise:
        app.show_advice(app.exercise.with_answer_shown())
    elif _can_advise(app):
        _think(app, _hint_at_puzzle(app) if app.session.puzzle else _hint(app), words.THINKING())


def _hint(app: App) -> Steps[None]:
    game = app.session.game
    tip = yield from app.adviser.find_tip(turn_at(game, len(game.moves)))
    app.session.take_advice()
    app.show_advice(Hint(*tip))


def _hint_at_puzzle(app: App) -> Steps[None]:
    """Show the next card of a puzzle's solution, or say that it can no longer be solved."""
    solution = yield from solve_in_steps(app.session.game.position)
    if is_winning(solution.score):
        app.show_advice(NextCard(solution.moves[0]))
    else:
        _say_if_puzzle_can_be_solved(app, solution.score)


@command
def ask_best_line(app: App) -> None:
    position = app.session.game.position

    def find() -> Steps[None]:
        solution = yield from solve_in_steps(position)
        app.session.take_advice()
        app.show_advice(BestLine(solution.moves))

    if _can_advise(app):
        _think(app, find(), words.SOLVING())


@command
def ask_outlook(app: App) -> None:
    """Say whether the hole can still be won."""
    check_allowed(app)
    app.close_dialog()
    steps = _look_ahead_in_puzzle(app) if app.session.puzzle else _look_ahead(app)
    _think(app, steps, words.LOOKING_AHEAD())


def _look_ahead(app: App) -> Steps[None]:
    """Say what the best score from here is, with a way back if a win has been let slip."""
    hole = app.session.hole
    now = yield from best_score_in_steps(hole.game.position)
    app.session.take_advice()
    has_slipped = is_winning(hole.best) and not is_winning(now)
    back = [Action(words.TAKE_ME_BACK(), ask_last_chance())] if has_slipped else []
    further = [] if hole.game.position.is_over else [Action(words.BEST_LINE(), ask_best_line())]
    app.say(words.outlook(hole.best, now), *back, *further)


def _look_ahead_in_puzzle(app: App) -> Steps[None]:
    _say_if_puzzle_can_be_solved(app, (yield from best_score_in_steps(app.session.game.position)))


def _say_if_puzzle_can_be_solved(app: App, best: int) -> None:
    if is_winning(best):
        text, action = puzzles.CAN_BE_CLEARED(), Action(words.BEST_LINE(), ask_best_line())
    else:
        text, action = puzzles.CANNOT_BE_CLEARED(), Action(TRY_AGAIN(), restart())
    app.say(text, *([] if app.session.game.position.is_over else [action]))


@command
def ask_last_chance(app: App) -> None:
    """Go back to the last position from which the hole could be won."""
    game = app.session.game

    def find() -> Steps[None]:
        index = yield from find_last_chance(game.positions[: len(game.moves) + 1])
        app.session.take_advice()
        app.seek(index, words.TAKEN_BACK())
        app.say(words.last_chance(game.positions[index], game.line[index]))

    _think(app, find(), words.LOOKING_BACK())


@command
def try_that_move(app: App) -> None:
    """Go back to the move that lost the game, and show the better run."""
    for deciding in app.screen.deciding or ():
        app.seek(deciding.move_index, words.TAKEN_BACK())
        app.show_advice(Hint(deciding.better, deciding.reason or CLOSE_CALL))


@command
def toggle_play_out(app: App) -> None:
    """Start or pause the automatic playing of the best line."""
    if isinstance(line := app.screen.advice, BestLine):
        app.screen.advice = line._replace(playing=not line.playing)


@command
def dismiss(app: App) -> None:
    """Take the advice off the table. If it is the guide, turn the guide off for this hole."""
    if isinstance(app.screen.advice, Guide):
        app.session.skip_guide()
    was_exercise = app.exercise
    app.clear_advice()
    if was_exercise:
        app.arrive()  # The hole's own cards are back on the table.


def check_allowed(app: App) -> None:
    """Raise GolfError if the address has turned advice off, and the hole is not over."""
    if not (app.allows_advice or app.session.game.position.is_over):
        raise GolfError(problems.NO_ADVICE)


def _can_advise(app: App) -> bool:
    """Close the dialog, and return whether there is a move to advise on. If not, say so."""
    check_allowed(app)
    app.close_dialog()
    is_over = app.session.game.position.is_over
    if is_over:
        app.announce(speech.HOLE_IS_OVER())
    return not is_over


def _think(app: App, steps: Steps[None], waiting_text: str) -> None:
    """Work out advice in the background, and show `waiting_text` until it is ready."""
    app.clear_advice()
    app.screen.message = Message(waiting_text, quiet=True)
    app.jobs.start(Job.POSITION, steps)
