"""Commands that put another hole on the table. The session sets aside or drops the old one."""

from datetime import date

from golf_core.deals import Level
from golf_core.links import Link, Puzzle
from golf_core.steps import Steps

from ..model import App
from .registry import command


@command
def new_deal(app: App) -> None:
    app.session.new_deal()
    app.show_new_hole()


@command
def change_level(app: App, level: Level) -> None:
    app.session.change_level(level)
    app.show_new_hole()


@command
def play_opening(app: App) -> None:
    app.session.deal_opening(is_practice=True)
    app.show_new_hole()


@command
def play_puzzle(app: App, number: int) -> None:
    start(app, Link(Puzzle(number)))


@command
def play_daily(app: App, level: Level, day: str = "") -> None:
    """Start a date's deal of this level, or today's if no date is given."""
    session, chosen = app.session, date.fromisoformat(day) if day else app.session.today

    def find_deal() -> Steps[None]:
        yield from session.start(Link(chosen, level=level))
        if session.game.position.is_over:  # It was still on the table, and this is another try.
            session.restart()

    app.change_hole(find_deal())


@command
def turn_stock_up(app: App) -> None:
    app.session.turn_stock(is_open=True)
    app.show_new_hole()


@command
def resume(app: App, hole: str) -> None:
    app.session.resume(hole)
    app.show_new_hole()


@command
def play_watched(app: App) -> None:
    """Play the cards of the replay on the table."""
    app.session.play_watched()
    app.show_new_hole()


@command
def back_to_host(app: App) -> None:
    app.change_hole(app.session.links.back_to_host())


def start(app: App, choice: Link) -> None:
    app.change_hole(app.session.start(choice))
