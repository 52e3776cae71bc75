"""Keep the player's games safe: in a storage that lasts, and out of a frame that forgets them."""

import json

from golf_core.session import DAMAGED_SAVE, FULL, NEWER_SAVE, STOCK_STAYS_DOWN
from golf_core.steps import Steps, finish

from ..model import Action, App, Job
from ..model.effects import OpenOwnTab, RequestLastingStorage
from ..text import notices
from .files import download_unreadable, export
from .holes import turn_stock_up
from .registry import command

# The button that helps the player to deal with a notice.
_REMEDIES = {
    FULL: (notices.EXPORT_MY_GAMES, export()),
    DAMAGED_SAVE: (notices.DOWNLOAD_IT, download_unreadable()),
    NEWER_SAVE: (notices.DOWNLOAD_IT, download_unreadable()),
    STOCK_STAYS_DOWN: (notices.TURN_STOCK_UP, turn_stock_up()),
}


def report_notices(app: App) -> None:
    """Tell the player about things that have happened to their games without their asking."""
    for phrase, values in app.session.take_notices():
        remedy = _REMEDIES.get(phrase)
        actions = [Action(remedy[0](), remedy[1])] if remedy else []
        app.report(phrase.text, phrase(**values), *actions)


def protect_games(app: App) -> None:
    """Once the player has a result to lose, offer to move it or ask the browser to keep it.

    Some browsers put that question to the player. So it is asked at most once a month, and never
    in a frame, where it would puzzle the host's visitors.
    """
    session, history = app.session, app.session.history
    if app.has_considered_lasting_storage or not (history.progress.results or history.solved):
        return
    app.has_considered_lasting_storage, month = True, str(session.today)[:7]
    if app.visit.forgets_games:
        app.report("tab", notices.FRAME_FORGETS(), Action(notices.KEEP_MY_GAMES(), open_own_tab()))
    elif session.has_storage and not app.visit.framed and session.recall("asked") != month:
        session.remember("asked", month)
        app.perform(RequestLastingStorage())


@command
def open_own_tab(app: App) -> None:
    # This is not a job, because a browser opens a tab only during the tap that asks for it.
    save = json.loads(finish(app.session.history.export_file()))
    # The frame's unfinished games become the tab's own.
    save["entries"] = {key.removeprefix("framed-"): each for key, each in save["entries"].items()}
    app.perform(OpenOwnTab(json.dumps(save)))


@command
def report_own_tab(app: App, is_open: bool) -> None:
    app.close_dialog()
    if is_open:
        app.report("tab", notices.TAB_OPENED())
    else:
        app.report("tab", notices.NO_TAB(), Action(notices.EXPORT_MY_GAMES(), export()))


def take_in_games(app: App, save: str) -> None:
    """Add the games of the frame that opened this tab."""

    def take_in() -> Steps[None]:
        done = yield from app.session.import_file(save.encode())
        app.catch_up()
        is_saved = app.session.has_storage and not app.session.is_unsaved
        is_whole = is_saved and not (done.left_out or done.games_without_room)
        app.report("import", notices.GAMES_CARRIED() if is_whole else notices.imported(done))

    app.jobs.queue(Job.FILE, take_in())
