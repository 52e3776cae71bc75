"""Filling in the calendar: its days first, then their results."""

from golf_core.steps import Steps

from ..model.app import App
from ..model.commands import Section
from ..model.jobs import Job
from ..model.screen import Calendar


def choose(app: App, day: str = "", month: str = "") -> None:
    app.screen.forms = app.screen.forms._replace(day=day, month=month)
    fill(app)


def fill(app: App) -> None:
    """Read the month's results, if the calendar is open. Those that it has stay until then."""

    def fill_in() -> Steps[None]:
        month = app.screen.forms.chosen_month(app.session.today)
        app.set_subject(Calendar((yield from app.session.history.read_month(month))))

    if app.screen.dialog and app.screen.dialog.section is Section.DAILY:
        app.jobs.start(Job.DIALOG, fill_in())
