"""What leaves and enters the page: shared text, exports and imports."""

import json

from golf_core import problems
from golf_core.errors import GolfError
from golf_core.steps import Steps
from golf_core.text.boards.writing import format_board

from ..model.app import App
from ..model.commands import Delivery, SendFile
from ..model.effects import AskToKeep, Download, PassOn
from ..model.jobs import Job
from ..model.screen import Action
from ..text import notices, sharing
from ..text.phrase import sentences
from .advice import check_allowed

_DELIVERIES = {
    Delivery.DOWNLOADING: notices.DOWNLOADING,
    Delivery.SHARED: notices.EXPORTED,
    Delivery.CANCELLED: notices.NOT_EXPORTED,
    Delivery.NEEDS_TAP: notices.FILE_IS_READY,
    Delivery.IMPOSSIBLE: notices.CANNOT_EXPORT,
}


def share(app: App, text: str) -> None:
    app.perform(PassOn(text))


def copy_board(app: App) -> None:
    check_allowed(app)
    app.session.take_advice()  # A board shows the order of the stock.
    app.perform(PassOn(format_board(app.session.game.deal), prefer_sheet=False))


def report_copy(app: App, text: str, copied: bool) -> None:
    if dialog := app.screen.dialog:
        app.screen.dialog = dialog._replace(shared="" if copied else text)
        app.note(sharing.COPIED() if copied else sharing.NOT_COPIED())


def export(app: App) -> None:
    def write_file() -> Steps[None]:
        text = yield from app.session.history.export_file()
        _send(app, Download(f"golf-save-{app.session.today}.json", text))

    app.note(notices.EXPORTING())
    app.jobs.queue(Job.FILE, write_file())


def import_file(app: App, data: bytes | None) -> None:
    def read_and_merge() -> Steps[None]:
        try:
            if data is None:
                raise GolfError(problems.UNREADABLE_FILE)
            report, is_problem = notices.imported((yield from app.session.import_file(data))), False
        except GolfError as error:
            report, is_problem = notices.NOT_IMPORTED(cause=error), True
        app.catch_up()
        app.jobs.start(Job.COUNT, app.session.history.recount())
        app.report(report)  # On the table too, where it outlasts the dialog.
        if app.screen.dialog:
            app.note(report, is_problem)

    app.note(notices.CHECKING_FILE())
    app.jobs.queue(Job.FILE, read_and_merge())


def download_unreadable(app: App) -> None:
    entries = app.session.history.unreadable()
    _send(app, Download("golf-unreadable-save.json", json.dumps(entries, indent=1)))


def send_waiting_file(app: App) -> None:
    if app.screen.file:
        _send(app, app.screen.file)


def report_delivery(app: App, delivery: Delivery) -> None:
    file = app.screen.file
    if file is None:
        return
    text = _DELIVERIES[delivery](name=file.name)
    if delivery is Delivery.DOWNLOADING and app.visit.framed:
        text = sentences(text, notices.FRAME_MAY_BLOCK())
    if delivery is not Delivery.NEEDS_TAP:
        app.screen.file = None
    if app.screen.file and not app.screen.dialog:
        app.say(text, Action(notices.SAVE_THE_FILE(), SendFile()))
    else:
        app.note(text, is_problem=delivery is Delivery.IMPOSSIBLE)


def ask_for_lasting_storage(app: App) -> None:
    """Once there is a history to lose. A frame never asks, as it would puzzle a host's visitors."""
    if app.has_weighed_asking or app.visit.framed:
        return
    progress = app.session.history.progress()
    if progress and progress.results:
        app.has_weighed_asking = True
        if app.session.take_turn_to_ask():
            app.perform(AskToKeep())


def _send(app: App, file: Download) -> None:
    app.screen.file = file
    app.perform(file)
