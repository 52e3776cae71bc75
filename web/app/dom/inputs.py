"""Turn clicks, keys, fields, files and messages into commands."""

import json
from datetime import date
from functools import partial

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy

from golf_core import GolfError, problems
from golf_core.session import MAX_SAVE_FILE_SIZE, PREFIX

from ..commands.files import import_file
from ..commands.play import play, redo, undo
from ..commands.registry import from_markup
from ..dialogs.dialog import back, close, edit
from ..dialogs.erase import check_file
from ..dialogs.keys import command_for_key
from ..events import catch_up, report_hidden
from ..host import obey_host
from ..text.notices import CHECKING_FILE
from .browser import Event, listen
from .dialog import field_value
from .double_tap import DoubleTapFilter
from .page import Page

_DAY_CHECK_MS = 15_000


def listen_to_player(page: Page) -> None:
    double_tap = DoubleTapFilter()
    for listener in (double_tap, page.dialog):
        listen(document, "pointerdown", listener.press)
    listen(document, "click", partial(_click, page, double_tap))
    # The boot script makes these two events, in web/boot/input/.
    listen(document, "golf-drop", lambda event: page.loop.run(play(event.target.dataset.move)))
    listen(document, "golf-key", partial(_press_key, page))
    listen(document, "input", partial(_input, page))
    listen(document, "change", partial(_read_file, page))
    listen(window, "storage", partial(_storage_changed, page))
    # A tab that was frozen, or kept for the Back button, has missed the storage's events.
    for target, kind in (document, "visibilitychange"), (document, "resume"), (window, "pageshow"):
        listen(target, kind, lambda _: page.loop.run(report_hidden(document.hidden)))
    _notice_each_new_day(page)
    page.dialog.listen_for_back(lambda: page.loop.run(back()))
    if page.loop.app.visit.framed:
        listen(window, "message", partial(_message, page))


def _notice_each_new_day(page: Page) -> None:
    """Check the date regularly, and update the page when it changes."""
    day = date.today()

    def look() -> None:
        nonlocal day
        if day != date.today():
            day = date.today()
            page.loop.run(catch_up())

    # Poll, because sleep or a change of the clock would make a single timer miss midnight.
    window.setInterval(create_proxy(look), _DAY_CHECK_MS)


def _click(page: Page, double_tap: DoubleTapFilter, event: Event) -> None:
    button = event.target.closest("button")
    if double_tap.should_ignore(event, button, page.dialog.key):
        event.preventDefault()
    elif not button:
        if page.dialog.is_dismissed_by(event):
            page.loop.run(close())
    elif button.hasAttribute("data-command"):
        # Act on the click, because a sandboxed frame gets no submit event. Enter also clicks.
        event.preventDefault()
        page.loop.run(from_markup(json.loads(window.JSON.stringify(button.dataset))))


def _press_key(page: Page, event: Event) -> None:
    command = command_for_key(event.detail.name)
    if command is None:
        return
    event.preventDefault()
    # A held key repeats only Undo and Redo, which are easy to reverse.
    if not event.detail.isRepeat or command in (undo(), redo()):
        page.loop.run(command)


def _input(page: Page, event: Event) -> None:
    if event.target.name:
        page.loop.run(edit(event.target.name, field_value(event.target)))


async def _read_file(page: Page, event: Event) -> None:
    field = event.target
    if field.type != "file" or not field.files.length:
        return
    file = field.files.item(0)
    field.value = ""  # So that choosing the same file again is a change.
    page.loop.app.note(CHECKING_FILE())  # It is painted while the browser reads the file.
    page.loop.refresh()
    try:
        # One byte past the limit is enough to have a huge file refused.
        data = (await file.slice(0, MAX_SAVE_FILE_SIZE + 1).arrayBuffer()).to_bytes()
    except JsException:
        page.loop.app.refuse(GolfError(problems.UNREADABLE_FILE))
        page.loop.refresh()
    else:
        page.loop.run((check_file if field.id == "check" else import_file)(data))


def _storage_changed(page: Page, event: Event) -> None:
    if str(event.key).startswith(PREFIX):
        page.loop.run(catch_up())


def _message(page: Page, event: Event) -> None:
    if event.source == window.parent:
        try:
            text = window.JSON.stringify(event.data)
        except JsException:
            text = None
        page.loop.run(obey_host(text))
