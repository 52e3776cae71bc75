"""Opening the dialog on each of its sections."""

from collections.abc import Callable

from golf_core.errors import GolfError
from golf_core.game.position import Position
from golf_core.scoring.record import Record
from golf_core.scoring.rounds import Round
from golf_core.scoring.statistics import daily_streak, tallying
from golf_core.search.solver import scoring
from golf_core.session.settings import SETTING_NAMES
from golf_core.steps import Steps

from ..model.app import App
from ..model.findings import Findings, can_review
from ..model.jobs import Job
from ..model.screen import Dialog, Fill
from ..view import menus, sharing
from ..view.markup import Markup
from ..view.parts import note
from ..view.review import review_panel
from ..view.scorecard import scorecard_panel
from ..view.statistics import statistics_panel

_SHORT_COURSES = 9999  # The suggested course is one that is easy to pass on.


def open_(app: App, dialog: str) -> None:
    if dialog == "review" and not can_review(app.session.hole):
        raise GolfError("A hole can be reviewed once it is over")
    _OPENERS[dialog](app, _show(app, dialog))


def open_heading(app: App) -> None:
    open_(app, "scorecard" if app.session.hole.round else "deal")


def open_scorecard(app: App, round_: Round) -> None:
    _fill_scorecard(app, _show(app, "scorecard"), round_)


def change_settings(app: App, theme: str, **switched_on: str) -> None:
    session = app.session
    if theme != app.settings.theme:
        app.screen.address_theme = ""
        session.choose("theme", theme)
    for name in SETTING_NAMES:
        if name != "theme":
            session.choose(name, name in switched_on)


def filter_statistics(app: App, rule_set: str, unassisted: str = "") -> None:
    dialog, session = app.screen.dialog, app.session
    traditional = session.settings.traditional_par

    def filling(dialog: Dialog) -> Steps[None]:
        history = yield from session.save.reading_records()
        chosen = (record for record in history if record.rules.rule_set == rule_set)
        records = filter(None, map(Record.without_help, chosen)) if unassisted else chosen
        rounds = yield from session.save.reading_rounds()
        stats = yield from tallying(records, rounds, traditional)
        dialog.panel = statistics_panel(stats, traditional)

    if dialog:
        dialog.panel = dialog.panel or note("Adding up…")
        app.jobs.start(Job.DIALOG, filling(dialog))


def _show(app: App, name: str) -> Dialog:
    before = app.screen.dialog
    app.close_dialog()
    if app.screen.line:
        app.screen.line = app.screen.line._replace(playing=False)
    from_menu = before is not None and (before.name == "menu" or before.from_menu)
    app.screen.dialog = Dialog(name, from_menu=from_menu and name != "menu")
    return app.screen.dialog


def _plain(panel: Callable[[App], Markup]) -> Callable[[App, Dialog], None]:
    def fill(app: App, dialog: Dialog) -> None:
        dialog.panel = panel(app)

    return fill


def _daily(app: App, dialog: Dialog) -> None:
    session = app.session
    today = session.clock().date()
    dialog.panel = menus.daily(session.game.rules, daily_streak(today, session.save.record))
    app.perform(Fill({"day": str(today)}))


def _round(app: App, _: Dialog) -> None:
    app.perform(Fill({"course": str(app.session.random.randint(1, _SHORT_COURSES))}))


def _rules(app: App, _: Dialog) -> None:
    rules = app.session.game.rules
    app.perform(Fill({"rule_set": str(rules.rule_set), "must_play": rules.must_play}))


def _share(app: App, dialog: Dialog) -> None:
    session = app.session
    dialog.panel = sharing.share_panel(session.hole, app.par, session.is_assisted, app.site)


def _settings(app: App, dialog: Dialog) -> None:
    dialog.panel = menus.unreadable(bool(app.session.save.entries.unreadable()))
    app.perform(Fill(app.settings._asdict()))


def _statistics(app: App, _: Dialog) -> None:
    rule_set = str(app.session.game.rules.rule_set)
    app.perform(Fill({"rule_set": rule_set, "unassisted": False}))
    filter_statistics(app, rule_set)


def _review(app: App, dialog: Dialog) -> None:
    game = app.session.game
    if app.findings is None or not app.findings.are_about(game):
        app.findings = Findings(game.positions, game.line)
    findings = app.findings

    def show() -> None:
        dialog.panel = review_panel(findings)

    app.session.take_advice()
    app.jobs.start(Job.DIALOG, findings.filling(show))


def _scorecard(app: App, dialog: Dialog) -> None:
    if round_ := app.session.hole.round:
        _fill_scorecard(app, dialog, round_)


def _fill_scorecard(app: App, dialog: Dialog, round_: Round) -> None:
    session = app.session
    card = session.save.scorecard(round_)
    bests = [record.best if record else None for record in card.records]

    def show() -> None:
        traditional = session.settings.traditional_par
        dialog.panel = scorecard_panel(card, bests, session.hole, traditional, app.site)

    def rating() -> Steps[None]:
        for index, deal in enumerate(round_.deals):
            if bests[index] is None:
                bests[index] = yield from scoring(Position.from_deal(deal, round_.rules))
        show()

    show()
    app.jobs.start(Job.DIALOG, rating())


_OPENERS: dict[str, Callable[[App, Dialog], None]] = {
    "menu": _plain(lambda app: menus.waiting(app.session.waiting())),
    "daily": _daily,
    "round": _round,
    "deal": lambda app, _: app.perform(Fill({"number": ""})),
    "board": lambda app, _: None,
    "rules": _rules,
    "share": _share,
    "review": _review,
    "scorecard": _scorecard,
    "statistics": _statistics,
    "settings": _settings,
    "help": _plain(lambda app: menus.example(app.session.game.rules)),
    "keys": _plain(lambda _: menus.keys()),
}
