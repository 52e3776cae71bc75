"""Choosing what is on the table. The session decides what becomes of the hole that was there."""

from golf_core.deals.levels import Level
from golf_core.deals.schedule import parse_date
from golf_core.game.deal import Deal
from golf_core.game.rules import Rules
from golf_core.links.link import Link, parse_course
from golf_core.steps import Steps
from golf_core.text.boards.reading import parse_board
from golf_core.text.notation import parse_deal_number

from ..model.app import App
from ..model.commands import Section
from ..model.screen import ConfirmGiveUp
from ..text.menu import GIVEN_UP
from . import advice, dialogs, puzzles


def new_deal(app: App) -> None:
    app.session.new_deal(app.session.game.rules)
    _arrive(app)


def next_(app: App) -> None:
    session = app.session
    is_over = session.game.position.is_over
    if session.puzzle and is_over:
        puzzles.play(app, session.solved.next_after(session.puzzle.number))
    else:
        (next_hole if session.round and is_over else new_deal)(app)


def next_hole(app: App) -> None:
    round_ = app.session.round
    app.session.advance()
    _arrive(app)
    if round_ and app.session.round is None:
        dialogs.open_round(app, round_.id)


def play_opening(app: App) -> None:
    app.session.deal_opening(is_practice=True)
    _arrive(app)


def play_deal(app: App) -> None:
    deal = Deal.from_number(parse_deal_number(app.screen.forms.number))
    _start(app, Link(deal, app.session.game.rules))


def play_board(app: App) -> None:
    _start(app, Link(parse_board(app.screen.forms.board), app.session.game.rules))


def solve_board(app: App) -> None:
    play_board(app)
    advice.best_line(app)


def play_daily(app: App, day: str, level: Level) -> None:
    session = app.session
    choice = Link(parse_date(day) if day else session.today, level=level)

    def start() -> Steps[None]:
        yield from session.start(choice)
        if session.game.position.is_over:  # It was still on the table, and this is another try.
            session.restart()

    app.change_hole(start())


def play_round(app: App) -> None:
    forms = app.screen.forms
    course = parse_course(forms.course, forms.length)
    _start(app, Link(course, app.session.game.rules, level=Level(forms.level)))


def change_rules(app: App) -> None:
    forms = app.screen.forms
    app.change_hole(app.session.change_rules(Rules(forms.rule_set, forms.must_play)))


def change_level(app: App, level: Level) -> None:
    """In the dialog, with the rules that are chosen beside it."""
    forms, in_force = app.screen.forms, app.session.game.rules
    app.session.change_level(
        level, Rules(forms.rule_set, forms.must_play) if app.screen.dialog else in_force
    )
    _arrive(app)


def deal_for_host(app: App, link: Link) -> None:
    app.session.deal_for_host(link)
    app.told_host = ("", "")  # The host waits for an answer, even if its hole was here already.
    _arrive(app)


def resume(app: App, hole_id: str) -> None:
    app.session.resume(hole_id)
    _arrive(app)


def open_replay(app: App, hole_id: str) -> None:
    app.session.replay(hole_id, without_help=app.screen.forms.unassisted)
    _arrive(app)


def open_result(app: App, hole_id: str, rival_place: int) -> None:
    app.session.show_result(hole_id, rival_place)
    _arrive(app)


def ask_give_up(app: App, hole_id: str) -> None:
    app.set_subject(ConfirmGiveUp(hole_id))


def give_up(app: App, hole_id: str) -> None:
    app.session.give_up(hole_id)
    dialogs.open_section(app, Section.MENU)
    app.note(GIVEN_UP())


def _start(app: App, choice: Link) -> None:
    app.change_hole(app.session.start(choice))


def _arrive(app: App) -> None:
    app.close_dialog()
    app.arrive()
