"""Opening a puzzle, and asking whether it can still be solved."""

from golf_core.deals.puzzles import parse_puzzle_number
from golf_core.game.rules import is_winning
from golf_core.links.link import Link
from golf_core.scoring.kinds import Puzzle
from golf_core.search.solver import best_score_in_steps
from golf_core.steps import Steps

from ..model.app import App
from ..model.commands import AskBestLine, Restart
from ..model.screen import Action
from ..text import puzzles as words
from ..text.advice import BEST_LINE
from ..text.ending import TRY_AGAIN


def play(app: App, number: int) -> None:
    app.change_hole(app.session.start(Link(Puzzle(number))))


def play_typed(app: App) -> None:
    play(app, parse_puzzle_number(app.screen.forms.number))


def look_ahead(app: App) -> Steps[None]:
    say_outlook(app, (yield from best_score_in_steps(app.session.game.position)))


def say_outlook(app: App, best: int) -> None:
    position = app.session.game.position
    if is_winning(best):
        further = () if position.is_over else (Action(BEST_LINE(), AskBestLine()),)
        app.say(words.CAN_BE_CLEARED(), *further)
    else:
        retry = () if position.is_over else (Action(TRY_AGAIN(), Restart()),)
        app.say(words.CANNOT_BE_CLEARED(), *retry)
