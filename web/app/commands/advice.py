"""Help from the caddie and the solver. Only advice that is shown marks the hole as assisted."""

from golf_core.advice.caddie import Sight, advising
from golf_core.advice.review import reviewing
from golf_core.errors import GolfError
from golf_core.game.rules import is_winning
from golf_core.search.solver import solving
from golf_core.steps import Steps

from ..model.app import App
from ..model.jobs import Job
from ..model.screen import Action, Command, Line, Talk, opener
from ..text import words
from .play import play


def hint(app: App) -> None:
    position = app.session.game.position

    def hinting() -> Steps[None]:
        advice = yield from advising(Sight.from_position(position))
        app.show_hint(advice.run)

    _advise(app, hinting(), "The caddie is thinking…")


def outlook(app: App) -> None:
    hole = app.session.hole

    def looking() -> Steps[None]:
        review = yield from reviewing(hole.start, hole.game.moves)
        best, still = review.reachable[0], review.reachable[-1]
        answer = "Yes" if is_winning(still) else "No"
        text = f"{answer}. The best play from here {words.outcome(still)}."
        if not review.slips:
            app.say(f"{text} This deal allows no better.")
            return
        back = Action("Take me back", Command("take-back", {"index": str(review.slips[0].index)}))
        app.say(f"{text} This deal’s best is {words.number(best)}.", back)

    _advise(app, looking(), "Looking ahead…", even_if_over=True)


def take_back(app: App, index: str) -> None:
    app.seek(int(index), "Taken back.")
    app.say("From here the deal’s best score is still within reach.")


def line(app: App) -> None:
    position = app.session.game.position

    def finding() -> Steps[None]:
        solution = yield from solving(position)
        app.show_line(Line(solution.moves, solution.score))

    _advise(app, finding(), "Solving…")


def line_step(app: App) -> None:
    if app.screen.line:
        play(app, app.screen.line.moves[0])


def line_toggle(app: App) -> None:
    if shown := app.screen.line:
        app.screen.line = shown._replace(playing=not shown.playing)


def show_slip(app: App, index: str, better: str) -> None:
    app.close_dialog()
    app.seek(int(index), f"Before move {int(index) + 1}.")
    app.screen.marked = better
    move = words.move_name(app.session.game.position, better)
    app.say(f"Seeing the stock, it was better to {move}.", opener("Back to review", "review"))


def _advise(app: App, steps: Steps[None], waiting: str, even_if_over: bool = False) -> None:
    app.close_dialog()
    if app.session.game.position.is_over and not even_if_over:
        raise GolfError("The hole is over")

    def advising() -> Steps[None]:
        yield from steps
        app.session.take_advice()

    app.clear_advice()
    app.screen.message = Talk(waiting, quiet=True)
    app.jobs.start(Job.TABLE, advising())
