"""Turns keys into commands, and keeps the browser's own uses of them in bounds."""

from pyscript import document

from ..keys import command_for_key
from ..model import commands as do
from .browser import Event
from .page import Page

_SCROLLING_KEYS = frozenset(
    ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Home", "End", " ")
)
_FOCUS_KEYS = _SCROLLING_KEYS | {"Tab", "Enter"}


def note_pointer(is_in_use: bool) -> None:
    """Browsers show the focus ring after any key, even one that only plays a card."""
    document.documentElement.toggleAttribute("data-pointer", is_in_use)


def on_key(page: Page, event: Event) -> None:
    key = getattr(event, "key", "")  # Autofill sends key events with no key.
    if key in _FOCUS_KEYS:
        note_pointer(False)
    # A held key repeats only what can be reversed freely. Enter would press its button each time.
    if key == "Enter" and event.repeat and not event.target.closest("#undo, #redo, textarea"):
        event.preventDefault()
    if page.dialog.section or event.altKey:
        return
    command = command_for_key(key, event.code, event.ctrlKey or event.metaKey, event.shiftKey)
    if command or _would_scroll_host(key, event):
        event.preventDefault()
    if command and (not event.repeat or isinstance(command, do.Undo | do.Redo)):
        page.loop.run(command)


def _would_scroll_host(key: str, event: Event) -> bool:
    """Where the game has nothing to scroll, a browser scrolls the page around it."""
    if key not in _SCROLLING_KEYS or (key == " " and event.target.closest("button")):
        return False
    body = document.body
    return bool(body.scrollHeight <= body.clientHeight)
