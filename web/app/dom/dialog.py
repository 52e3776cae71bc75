"""Keep the page's one <dialog> element in step with the view."""

from collections.abc import Callable

from pyscript import document

from ..dialogs.dialog import DialogView
from .browser import Element, Event, element, listen
from .focus import focus, replace_markup, resting_place


class DialogBox:
    def __init__(self) -> None:
        self._node = element("dialog")
        self._body = element("dialog-body")
        self._drawn: DialogView | None = None
        self._opener: Element = None
        self._pressed_outside = False
        self._left_by: dict[str, str] = {}  # The HTML of the button that led on from each dialog.

    @property
    def key(self) -> str:
        """The key of the dialog that is open, or an empty string."""
        return self._drawn.key if self._drawn else ""

    def press(self, event: Event) -> None:
        """Note whether a pointer went down outside the dialog, on its backdrop."""
        self._pressed_outside = event.target == self._node

    def is_dismissed_by(self, click: Event) -> bool:
        """Return whether this click both began and ended outside the dialog."""
        return bool(click.target == self._node and self._pressed_outside)

    def listen_for_back(self, go_up: Callable[[], None]) -> None:
        """Call `go_up` for Escape and for the system's Back, in place of closing the dialog."""

        def cancel(event: Event) -> None:
            if event.target == self._node:  # A file chooser's cancel bubbles up to here too.
                event.preventDefault()
                go_up()

        def reopen(_: Event) -> None:
            # The browser lets a page refuse to close only once in a row.
            if self._drawn and not self._node.open:
                self._enter(self._opener)

        listen(self._node, "cancel", cancel)
        listen(self._node, "close", reopen)

    def draw(self, dialog: DialogView | None) -> None:
        before, self._drawn = self._drawn, dialog
        if dialog == before:
            return
        if dialog is None:
            self._leave()
            return
        if before and (before.key, len(before.parts)) != (dialog.key, len(dialog.parts)):
            self._left_by[before.key], before = document.activeElement.outerHTML, None
            while dialog.key in list(self._left_by)[:-1]:  # It is a step back.
                self._left_by.popitem()
        self._draw_parts(dialog, before)
        self._draw_values(dialog.values)
        element("dialog-title").textContent = dialog.title
        element("dialog-back").hidden = not dialog.can_go_back
        if before is None:
            self._enter(document.activeElement)
        self._draw_note(dialog, before)

    def _draw_parts(self, dialog: DialogView, before: DialogView | None) -> None:
        if before is None:
            parts = "".join(f"<div data-panel>{part}</div>" for part in dialog.parts)
            self._body.innerHTML = f'<section id="{dialog.key}-dialog">{parts}</section>'
            self._node.dataset.key = dialog.key
            return
        # If it could shrink, it would move or scroll under the player's finger.
        section = self._body.firstChild
        section.style.minHeight = f"{section.offsetHeight}px"
        holders = section.children
        for holder, old, new in zip(holders, before.parts, dialog.parts, strict=True):
            if old != new:
                replace_markup(holder, new, element("dialog-title"))

    def _draw_values(self, values: dict[str, object]) -> None:
        for field in self._body.querySelectorAll("[name]"):
            value = values[field.name]
            if field.type == "radio":
                field.checked = field.value == value
            elif field_value(field) != value:  # Writing the same text would move the caret.
                setattr(field, "checked" if field.type == "checkbox" else "value", value)

    def _enter(self, opener: Element) -> None:
        if not self._node.open:
            self._opener = opener
            element("announcer").textContent = ""  # It may be out of date when the dialog closes.
            # Unless it is inert as it opens, the dialog takes the focus and scrolls a host's page.
            self._node.inert = True
            self._node.showModal()
            self._node.inert = False
        self._body.scrollTop = 0
        left_by, buttons = self._left_by.get(self.key), self._body.querySelectorAll("button")
        first = next((each for each in buttons if left_by and each.outerHTML == left_by), None)
        first = first or self._body.querySelector("[data-focus]")
        focus(first or element("dialog-title"))
        if first:  # Scrolling it into view would scroll a host's page too.
            below = first.getBoundingClientRect().top - self._body.getBoundingClientRect().top
            self._body.scrollTop = below - self._body.clientHeight / 2

    def _leave(self) -> None:
        self._node.close()
        self._body.innerHTML, self._left_by = "", {}
        if not self._opener.isConnected:  # Otherwise the browser has given it the focus back.
            focus(resting_place())

    def _draw_note(self, dialog: DialogView, before: DialogView | None) -> None:
        """Update the note at the dialog's foot."""
        if before is None or dialog.note != before.note:
            note = element("dialog-note")
            note.textContent = dialog.note
            note.toggleAttribute("data-problem", dialog.is_problem)


def field_value(field: Element) -> str | bool:
    value: str | bool = field.checked if field.type == "checkbox" else field.value
    return value
