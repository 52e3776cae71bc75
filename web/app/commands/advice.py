"""Help from the caddie and the solver. Only advice that is shown marks the hole as assisted."""

from golf_core import problems
from golf_core.advice.last_chance import find_last_chance
from golf_core.advice.review import review_in_steps
from golf_core.errors import GolfError
from golf_core.game.rules import is_winning
from golf_core.search.solver import solve_in_steps
from golf_core.steps import Steps

from ..model.advice import BestLine, Guide, Hint, NextCard
from ..model.app import App
from ..model.commands import AskBestLine, TakeBack
from ..model.jobs import Job
from ..model.screen import Action, Message
from ..text import advice as words
from ..text import speech
from . import puzzles


def hint(app: App) -> None:
    def find_hint() -> Steps[None]:
        tip = yield from app.hint_prefetch.think()
        app.session.take_hint()
        app.uses_hints = True
        app.show_advice(Hint(*tip))

    if _can_advise(app):
        _think(app, _hint_at_puzzle(app) if app.session.puzzle else find_hint(), words.THINKING())


def _hint_at_puzzle(app: App) -> Steps[None]:
    solution = yield from solve_in_steps(app.session.game.position)
    if is_winning(solution.score):
        app.show_advice(NextCard(solution.moves[0]))
    else:
        puzzles.say_outlook(app, solution.score)


def think_ahead(app: App) -> None:
    """While a player who uses hints looks at the table, so that the next hint comes at once."""
    screen = app.screen
    is_looking = not (app.is_hidden or screen.dialog or screen.advice)
    if (
        not (app.uses_hints and app.allows_advice and is_looking)
        or app.session.game.position.is_over
    ):
        app.jobs.drop(Job.AHEAD)
        return
    hint_prefetch = app.hint_prefetch

    def think() -> Steps[None]:
        yield  # Let the move be drawn first.
        yield from hint_prefetch.think()

    if hint_prefetch.tip is None and Job.AHEAD not in app.jobs:
        app.jobs.start(Job.AHEAD, think())


def best_line(app: App) -> None:
    position = app.session.game.position

    def find() -> Steps[None]:
        solution = yield from solve_in_steps(position)
        app.session.take_advice()
        app.show_advice(BestLine(solution.moves, solution.score))

    if _can_advise(app):
        _think(app, find(), words.SOLVING())


def outlook(app: App) -> None:
    hole = app.session.hole

    def look_ahead() -> Steps[None]:
        review = yield from review_in_steps(hole.start, hole.game.moves)
        app.session.take_advice()
        back = [Action(words.TAKE_ME_BACK(), TakeBack(slip.index)) for slip in review.slips[:1]]
        further = [] if hole.game.position.is_over else [Action(words.BEST_LINE(), AskBestLine())]
        app.say(words.outlook(review.reachable[0], review.reachable[-1]), *back, *further)

    check_allowed(app)
    app.close_dialog()
    _think(
        app, puzzles.look_ahead(app) if app.session.puzzle else look_ahead(), words.LOOKING_AHEAD()
    )


def last_chance(app: App) -> None:
    game = app.session.game

    def find() -> Steps[None]:
        index = yield from find_last_chance(game.positions[: len(game.moves) + 1])
        app.session.take_advice()
        app.seek(index, words.TAKEN_BACK())
        app.say(words.last_chance(game.positions[index], game.line[index]))

    _think(app, find(), words.LOOKING_BACK())


def take_back(app: App, index: int) -> None:
    app.seek(index, words.TAKEN_BACK())
    app.say(words.BEST_IN_REACH())


def toggle_play_out(app: App) -> None:
    if isinstance(line := app.screen.advice, BestLine):
        app.screen.advice = line._replace(playing=not line.playing)


def dismiss(app: App) -> None:
    if isinstance(app.screen.advice, Guide):
        app.session.skip_guide()
    app.clear_advice()


def check_allowed(app: App) -> None:
    if not (app.allows_advice or app.session.game.position.is_over):
        raise GolfError(problems.NO_ADVICE)


def _can_advise(app: App) -> bool:
    check_allowed(app)
    app.close_dialog()
    is_over = app.session.game.position.is_over
    if is_over:
        app.announce(speech.HOLE_IS_OVER())
    return not is_over


def _think(app: App, steps: Steps[None], meanwhile: str) -> None:
    app.clear_advice()
    app.screen.message = Message(meanwhile, quiet=True)
    app.jobs.start(Job.POSITION, steps)
