"""Filling in the statistics: the totals first, then what takes longer."""

from golf_core.game.rules import RuleSet
from golf_core.scoring.rounds import find_best_rounds
from golf_core.steps import Steps

from ..model.app import App
from ..model.jobs import Job
from ..model.screen import Figures


def tally(app: App) -> None:
    history, forms = app.session.history, app.screen.forms
    rule_set = RuleSet(forms.rule_set)

    def fill_in() -> Steps[None]:
        before = app.screen.dialog and app.screen.dialog.subject
        figures = Figures((yield from history.find_statistics(rule_set, forms.unassisted)))
        # It is the same under every filter, so it need not blink.
        figures = figures._replace(
            handicap=before.handicap if isinstance(before, Figures) else None
        )
        app.set_subject(figures)
        figures = figures._replace(handicap=(yield from history.find_handicap()))
        app.set_subject(figures)
        contests = yield from history.list_contests(rule_set)
        rounds = yield from history.list_rounds(rule_set, forms.unassisted)
        best = yield from find_best_rounds(rounds, app.settings.traditional_par)
        app.set_subject(figures._replace(rounds=rounds, best_rounds=best, contests=contests))

    def check_counts() -> Steps[None]:
        yield from fill_in()
        if not (yield from history.check_counts()):
            yield from fill_in()

    app.jobs.start(Job.DIALOG, check_counts())


def tally_afresh(app: App) -> None:
    app.screen.forms = app.screen.forms._replace(rounds_page=0, challenges_page=0)
    tally(app)
