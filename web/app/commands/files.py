"""What leaves and enters the page: shared text, exports and imports."""

import json

from golf_core import problems
from golf_core.errors import GolfError
from golf_core.steps import Steps
from golf_core.text.boards.writing import format_board

from ..model.app import App
from ..model.effects import Download, PassOn
from ..model.jobs import Job
from ..text import notices, sharing


def share(app: App, text: str) -> None:
    app.perform(PassOn(text))


def copy_board(app: App) -> None:
    app.session.take_advice()  # A board shows the order of the stock.
    app.perform(PassOn(format_board(app.session.game.deal), prefer_sheet=False))


def report_copy(app: App, text: str, copied: bool) -> None:
    """The text is shown either way."""
    if dialog := app.screen.dialog:
        app.screen.dialog = dialog._replace(shared=text)
        app.note(sharing.COPIED() if copied else sharing.NOT_COPIED())


def export(app: App) -> None:
    def exporting() -> Steps[None]:
        text = yield from app.session.history.exporting()
        app.perform(Download(f"golf-save-{app.session.today}.json", text))
        app.note(notices.EXPORTED())

    app.note(notices.EXPORTING())
    app.jobs.queue(Job.FILE, exporting())


def import_file(app: App, data: bytes | None) -> None:
    def importing() -> Steps[None]:
        try:
            if data is None:
                raise GolfError(problems.UNREADABLE_FILE)
            report, is_problem = notices.imported((yield from app.session.importing(data))), False
        except GolfError as error:
            report, is_problem = notices.NOT_IMPORTED(cause=error), True
        app.catch_up()
        app.report(report)  # On the table too, where it outlasts the dialog.
        if app.screen.dialog:
            app.note(report, is_problem)

    app.note(notices.CHECKING_FILE())
    app.jobs.queue(Job.FILE, importing())


def download_unreadable(app: App) -> None:
    entries = app.session.history.unreadable()
    app.perform(Download("golf-unreadable-save.json", json.dumps(entries, indent=1)))
