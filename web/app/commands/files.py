"""What leaves and enters the page: shared text, exports, imports and trouble with storage."""

import json

from golf_core.errors import GolfError
from golf_core.session.saves.entries import Trouble
from golf_core.session.saves.save_file import exporting, importing
from golf_core.steps import Steps
from golf_core.text.notation import format_board

from ..model.app import App
from ..model.jobs import Job
from ..model.screen import Action, Command, Download, Share
from ..text import words

_DOWNLOAD = Action("Download it", Command("download-unreadable"))
_TROUBLES = {
    Trouble.DENIED: ("This browser won’t let Golf save. You can still play.", ()),
    Trouble.FULL: (
        "Storage is full, so Golf can’t save. You can still play.",
        (Action("Export my games", Command("export")),),
    ),
    Trouble.DAMAGED: ("Part of your save is damaged. It has been kept as it was.", (_DOWNLOAD,)),
    Trouble.NEWER: (
        "Your save is from a newer Golf. It is untouched; play here isn’t saved.",
        (_DOWNLOAD,),
    ),
}


def share(app: App, text: str) -> None:
    app.perform(Share(text))


def copy_board(app: App) -> None:
    app.session.take_advice()  # A board shows the order of the stock.
    app.perform(Share(format_board(app.session.game.deal), prefer_sheet=False))


def shared(app: App, text: str, copied: str) -> None:
    """The clipboard has answered. The text is shown either way."""
    if dialog := app.screen.dialog:
        dialog.shared = text
        app.note("Copied." if copied else "The clipboard is blocked. Copy the text from here.")


def export(app: App) -> None:
    def writing() -> Steps[None]:
        text = yield from exporting(app.session.save)
        app.perform(Download(f"golf-save-{app.session.clock().date()}.json", text))
        app.note("Exported.")

    app.note("Exporting…")
    app.jobs.start(Job.FILE, writing())


def import_file(app: App, data: bytes) -> None:
    session = app.session

    def reading() -> Steps[None]:
        try:
            imported = yield from importing(session.save, data)
        except GolfError as error:
            refuse_file(app, error)
            return
        session.refresh()
        if imported.table:
            session.resume(imported.table)
        app.arrive()
        app.say(f"Imported. Added to your history: {words.count(imported.records, 'hole')}.")

    app.note("Checking the file…")
    app.jobs.start(Job.FILE, reading())


def refuse_file(app: App, error: GolfError | str) -> None:
    app.complain(f"Nothing was imported. {error}")


def download_unreadable(app: App) -> None:
    entries = app.session.save.entries.unreadable()
    app.perform(Download("golf-unreadable-save.json", json.dumps(entries, indent=1)))


def report_trouble(app: App) -> None:
    """Tell the player of any new trouble with storage, after what the table already says."""
    while trouble := app.session.save.entries.take_trouble():
        text, actions = _TROUBLES[trouble]
        said = app.screen.message
        if said and not said.quiet:
            text, actions = f"{said.text} {text}", said.actions + actions
        app.say(text, *actions)
