"""Help from the caddie and the solver. Only advice that is shown marks the hole as assisted."""

from golf_core.advice.caddie import Sight, advising
from golf_core.advice.last_chance import finding_last_chance
from golf_core.advice.review import reviewing
from golf_core.search.solver import solving
from golf_core.steps import Steps

from ..model.advice import BestLine, Hint, Lesson, ShownAdvice
from ..model.app import App
from ..model.commands import TakeBack
from ..model.jobs import Job
from ..model.screen import Action, Message
from ..text import advice as words
from ..text import speech
from . import puzzles


def hint(app: App) -> None:
    position = app.session.game.position

    def hinting() -> Steps[None]:
        advice = yield from advising(Sight.from_position(position))
        app.session.take_advice()
        show_advice(app, Hint(advice.run))

    if _can_advise(app):
        _think(app, hinting(), words.THINKING())


def best_line(app: App) -> None:
    position = app.session.game.position

    def finding() -> Steps[None]:
        solution = yield from solving(position)
        app.session.take_advice()
        show_advice(app, BestLine(solution.moves, solution.score))

    if _can_advise(app):
        _think(app, finding(), words.SOLVING())


def outlook(app: App) -> None:
    hole = app.session.hole

    def looking() -> Steps[None]:
        review = yield from reviewing(hole.start, hole.game.moves)
        app.session.take_advice()
        back = [Action(words.TAKE_ME_BACK(), TakeBack(slip.index)) for slip in review.slips[:1]]
        app.say(words.outlook(review.reachable[0], review.reachable[-1]), *back)

    app.close_dialog()
    _think(app, puzzles.looking(app) if app.session.puzzle else looking(), words.LOOKING_AHEAD())


def last_chance(app: App) -> None:
    game = app.session.game

    def finding() -> Steps[None]:
        index = yield from finding_last_chance(game.positions[: len(game.moves) + 1])
        app.session.take_advice()
        app.seek(index, words.TAKEN_BACK())
        app.say(words.last_chance(game.positions[index], game.line[index]))

    _think(app, finding(), words.LOOKING_BACK())


def take_back(app: App, index: int) -> None:
    app.seek(index, words.TAKEN_BACK())
    app.say(words.BEST_IN_REACH())


def toggle_play_out(app: App) -> None:
    if isinstance(line := app.screen.advice, BestLine):
        app.screen.advice = line._replace(playing=not line.playing)


def show_lesson(app: App, index: int, better: str) -> None:
    app.close_dialog()
    app.seek(index, words.BEFORE_MOVE(number=index + 1))
    show_advice(app, Lesson(better))


def show_advice(app: App, advice: ShownAdvice) -> None:
    app.screen.message, app.screen.advice = None, advice
    app.announce(advice.spoken(app.session.game.position))


def _can_advise(app: App) -> bool:
    app.close_dialog()
    is_over = app.session.game.position.is_over
    if is_over:
        app.announce(speech.HOLE_IS_OVER())
    return not is_over


def _think(app: App, steps: Steps[None], meanwhile: str) -> None:
    app.clear_advice()
    app.screen.message = Message(meanwhile, quiet=True)
    app.jobs.start(Job.POSITION, steps)
