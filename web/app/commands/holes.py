"""Commands that put another hole on the table. The session sets aside or drops the old one."""

from datetime import date

from golf_core.deals.levels import Level
from golf_core.links.link import Link
from golf_core.scoring.kinds import Puzzle
from golf_core.steps import Steps

from ..model.app import App
from .registry import command


@command
def new_deal(app: App) -> None:
    app.session.new_deal()
    app.show_new_hole()


@command
def try_level(app: App, level: Level) -> None:
    """Accept the offer to move up to this level."""
    app.session.change_level(level, app.session.next_choice.rules)
    app.show_new_hole()


@command
def play_opening(app: App) -> None:
    app.session.deal_opening(is_practice=True)
    app.show_new_hole()


@command
def play_puzzle(app: App, number: int) -> None:
    start(app, Link(Puzzle(number)))


@command
def play_today(app: App, level: Level) -> None:
    start_daily(app, app.session.today, level)


@command
def resume(app: App, hole: str) -> None:
    app.session.resume(hole)
    app.show_new_hole()


@command
def open_result(app: App, hole: str, rival: int) -> None:
    """Show a finished challenge. `rival` is an index in that hole's list of rivals."""
    app.session.show_result(hole, rival)
    app.show_new_hole()


@command
def watch_rival(app: App, subject: str, number: int) -> None:
    """Replay a rival's moves on hole `number` of the hole or round whose id is `subject`."""
    app.session.watch_rival(subject, number)
    app.show_new_hole()


def start(app: App, choice: Link) -> None:
    app.change_hole(app.session.start(choice))


def start_daily(app: App, day: date, level: Level) -> None:
    """Start the daily deal of this date and level."""
    session = app.session

    def find_deal() -> Steps[None]:
        yield from session.start(Link(day, level=level))
        if session.game.position.is_over:  # It was still on the table, and this is another try.
            session.restart()

    app.change_hole(find_deal())
