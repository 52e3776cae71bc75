"""Commands that export and import save files."""

import json

from golf_core.errors import GolfError
from golf_core.steps import Steps

from ..model import Action, App, Job
from ..model.effects import Delivery, Download
from ..text import notices
from .registry import command


@command
def export(app: App) -> None:
    def write_file() -> Steps[None]:
        text = yield from app.session.history.export_file()
        _send(app, Download(f"golf-save-{app.session.today}.json", text))

    app.note(notices.EXPORTING())
    app.jobs.queue(Job.FILE, write_file())


@command
def import_file(app: App, data: bytes) -> None:
    def read_and_merge() -> Steps[None]:
        try:
            done = yield from app.session.import_file(data)
            report = notices.imported(done)
            is_problem = bool(done.left_out or done.games_without_room)
        except GolfError as error:
            report, is_problem = notices.NOT_IMPORTED(cause=error), True
        app.catch_up()
        app.screen.message = None  # Whatever it said about the save is out of date.
        app.report("import", report)  # Show it on the table too, for when the dialog closes.
        if app.screen.dialog:
            app.note(report, is_problem)

    app.jobs.queue(Job.FILE, read_and_merge())


@command
def download_unreadable(app: App) -> None:
    entries = app.session.history.unreadable()
    _send(app, Download("golf-unreadable-save.json", json.dumps(entries, indent=1)))


@command
def send_file(app: App) -> None:
    """Send the exported file again, now that the player has tapped the button for it."""
    if app.screen.file:
        _send(app, app.screen.file)


@command
def report_delivery(app: App, delivery: Delivery) -> None:
    """Tell the player what happened to the exported file."""
    file = app.screen.file
    if file is None:
        return
    app.screen.file = None if delivery is Delivery.NOT_SENT else file._replace(delivery=delivery)
    text = delivery.value(name=file.name)
    if delivery is Delivery.NEEDS_TAP and not app.screen.dialog:
        app.say(text, Action(notices.SAVE_THE_FILE(), send_file()))
    else:
        app.note(text)


def _send(app: App, file: Download) -> None:
    """Ask the browser to download or share a file, and keep it to send again or to check."""
    app.screen.file = file
    app.perform(file)
