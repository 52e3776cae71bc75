"""Choosing what is on the table."""

from golf_core.deals.schedule import parse_date
from golf_core.errors import GolfError
from golf_core.game.deal import Deal
from golf_core.game.rules import Rules
from golf_core.session.links import Link, parse_course
from golf_core.steps import Steps
from golf_core.text.notation import parse_board, parse_deal_number

from ..model.app import App
from ..model.jobs import Job
from ..view import menus
from . import advice, dialogs


def new(app: App) -> None:
    app.change_hole(app.session.dealing(app.session.game.rules))


def next_(app: App) -> None:
    """The next hole of a round, once this one is over; otherwise a new deal."""
    hole = app.session.hole
    (next_hole if hole.round and hole.game.position.is_over else new)(app)


def next_hole(app: App) -> None:
    left = app.session.hole

    def advancing() -> Steps[None]:
        yield from app.session.advancing()
        app.arrive()
        if left.round and left.number == left.round.length:
            dialogs.open_scorecard(app, left.round)

    app.jobs.start(Job.TABLE, advancing())


def deal(app: App, number: str) -> None:
    _start(app, Link(Deal.from_number(parse_deal_number(number)), app.session.game.rules))


def board(app: App, text: str, solve: str = "") -> None:
    _start(app, Link(parse_board(text), app.session.game.rules))
    if solve:
        advice.line(app)


def daily(app: App, day: str) -> None:
    chosen = parse_date(day)
    if chosen > app.session.clock().date():
        raise GolfError("That day has not come yet")
    _start(app, Link(chosen))


def round_(app: App, course: str, length: str) -> None:
    _start(app, Link(parse_course(course, length), app.session.game.rules))


def rules(app: App, rule_set: str, must_play: str = "") -> None:
    """The same cards if no move has been made on them, and otherwise a new deal."""
    hole, chosen = app.session.hole, Rules(rule_set, bool(must_play))
    if chosen == hole.game.rules:
        app.close_dialog()
    elif hole.game.line or hole.round or hole.assisted:
        _start(app, Link(rules=chosen))
    else:
        same_cards = None if app.session.settings.winnable_only else hole.game.deal
        _start(app, Link(hole.daily or same_cards, chosen))


def resume(app: App, hole: str) -> None:
    app.session.resume(hole)
    app.arrive()


def ask_give_up(app: App, hole: str) -> None:
    if dialog := app.screen.dialog:
        dialog.panel = menus.waiting(app.session.waiting(), in_doubt=hole)


def give_up(app: App, hole: str) -> None:
    if waiting := app.session.save.hole(hole):
        app.session.close(waiting)
    app.session.set_aside = None
    dialogs.open_(app, "menu")


def replay(app: App, hole: str) -> None:
    app.session.replay(hole)
    app.arrive()


def refresh(app: App) -> None:
    """Another tab has saved."""
    before = app.session.hole
    app.session.refresh()
    if (app.session.hole.id, app.session.game.moves) != (before.id, before.game.moves):
        app.arrive()
    else:
        app.rate()


def _start(app: App, link: Link) -> None:
    app.change_hole(app.session.starting(link))
