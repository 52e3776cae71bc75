"""Filling in the statistics: the totals first, then what takes longer."""

from golf_core.game.rules import RuleSet
from golf_core.scoring.rounds import finding_best_rounds
from golf_core.steps import Steps

from ..model.app import App
from ..model.jobs import Job
from ..model.screen import Figures


def tally(app: App) -> None:
    history, forms = app.session.history, app.screen.forms
    rule_set = RuleSet(forms.rule_set)

    def filling() -> Steps[None]:
        before = app.screen.dialog and app.screen.dialog.subject
        figures = Figures((yield from history.tallying(rule_set, forms.unassisted)))
        # It is the same under every filter, so it need not blink.
        figures = figures._replace(
            handicap=before.handicap if isinstance(before, Figures) else None
        )
        app.set_subject(figures)
        figures = figures._replace(handicap=(yield from history.handicapping()))
        app.set_subject(figures)
        contests = yield from history.listing_contests(rule_set)
        rounds = yield from history.listing_rounds(rule_set, forms.unassisted)
        best = yield from finding_best_rounds(rounds, app.settings.traditional_par)
        app.set_subject(figures._replace(rounds=rounds, best_rounds=best, contests=contests))

    def checking() -> Steps[None]:
        yield from filling()
        if not (yield from history.checking()):
            yield from filling()

    app.jobs.start(Job.DIALOG, checking())


def tally_afresh(app: App) -> None:
    app.screen.forms = app.screen.forms._replace(rounds_page=0, challenges_page=0)
    tally(app)
