"""Turns clicks, keys, forms, files and messages into commands."""

import json
from functools import partial

import js
from pyodide.ffi import JsException

from golf_core.errors import GolfError
from golf_core.session.saves.entries import PREFIX
from golf_core.session.saves.save_file import check_size

from ..commands.files import import_file, refuse_file
from ..keys import command_for_key
from ..model.screen import Command
from .bounce import Bounce
from .browser import Element, Event, element, listen
from .drag import Drag
from .page import Page

_SCROLLING_KEYS = frozenset(
    ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Home", "End", " ")
)


def listen_to_player(page: Page) -> None:
    drag = Drag(page.table, lambda move: page.run(Command("play", {"move": move})))
    bounce = Bounce()
    for listener in (drag, bounce, page.dialog):
        listen(js.document, "pointerdown", listener.press)
    listen(js.document, "click", partial(_click, page, drag, bounce))
    listen(js.document, "keydown", partial(_key, page))
    listen(js.document, "change", partial(_change, page))
    listen(js.window, "storage", partial(_stored, page))
    listen(element("dialog"), "cancel", partial(_dismiss, page))
    if page.host:
        listen(js.window, "message", partial(_message, page))


def _click(page: Page, drag: Drag, bounce: Bounce, event: Event) -> None:
    button, dialog = event.target.closest("button"), page.app.screen.dialog
    if drag.swallows(event) or bounce.swallows(event, button, dialog.name if dialog else ""):
        event.preventDefault()
    elif not button:
        _dismiss(page, event)
    elif button.hasAttribute("data-command"):
        arguments = _strings(button.dataset)
        page.run(Command(arguments.pop("command"), arguments))
    elif button.form:
        # Not the submit event, which a sandboxed frame never gets. Enter in a field clicks too.
        event.preventDefault()
        pressed = {button.name: button.value} if button.name else {}
        page.run(Command(button.form.dataset.command, _fields(button.form) | pressed))


def _dismiss(page: Page, event: Event) -> None:
    if page.dialog.is_dismissed_by(event):
        page.run(Command("close"))


def _key(page: Page, event: Event) -> None:
    key = getattr(event, "key", "")  # Autofill sends key events with no key.
    if page.app.screen.dialog or event.altKey:
        return
    command = command_for_key(key, event.code, event.ctrlKey or event.metaKey, event.shiftKey)
    presses_button = key == " " and event.target.closest("button")
    # The game has nothing to scroll, so a browser would scroll its host instead.
    if command or (key in _SCROLLING_KEYS and not presses_button):
        event.preventDefault()
    # A held key repeats only what can be reversed freely.
    if command and (not event.repeat or command.name in ("undo", "redo")):
        page.run(command)


def _change(page: Page, event: Event) -> None:
    if event.target == element("import"):
        _read_file(page, event.target)
    elif form := event.target.closest("form[data-change]"):
        page.run(Command(form.dataset.change, _fields(form)))


def _read_file(page: Page, field: Element) -> None:
    file = field.files.item(0)
    if not file:
        return
    try:
        check_size(file.size)
    except GolfError as error:
        page.apply(partial(refuse_file, error=error))
    else:
        file.arrayBuffer().then(
            lambda buffer: page.apply(partial(import_file, data=buffer.to_bytes())),
            lambda _: page.apply(partial(refuse_file, error="The file could not be read")),
        )
    field.value = ""  # So that choosing the same file again is a change.


def _stored(page: Page, event: Event) -> None:
    names = ("version", "settings", page.app.session.hole.id)
    if str(event.key).startswith(PREFIX) and event.key.endswith(names):
        page.run(Command("refresh"))


def _message(page: Page, event: Event) -> None:
    if page.host and event.source == js.parent:
        try:
            text = js.JSON.stringify(event.data)
        except JsException:
            text = None
        page.host.obey(text)
        page.refresh()


def _fields(form: Element) -> dict[str, str]:
    return _strings(js.Object.fromEntries(js.FormData.new(form)))


def _strings(source: Element) -> dict[str, str]:
    strings: dict[str, str] = json.loads(js.JSON.stringify(source))
    return strings
