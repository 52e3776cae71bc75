"""Keeps the one <dialog> in step with the view."""

from dataclasses import replace

from ..model.screen import Dialog
from .browser import Element, Event, element, focus
from .table import replace_markup


class DialogBox:
    def __init__(self) -> None:
        self._node = element("dialog")
        self._drawn: Dialog | None = None
        self._pressed_outside = False

    def press(self, event: Event) -> None:
        self._pressed_outside = event.target == self._node

    def is_dismissed_by(self, event: Event) -> bool:
        """Escape, the system's Back, or a click that both begins and ends outside."""
        # A file chooser's cancel bubbles up too, from its own target.
        return event.target == self._node and (event.type == "cancel" or self._pressed_outside)

    def draw(self, dialog: Dialog | None) -> None:
        before, self._drawn = self._drawn, dialog and replace(dialog)
        if dialog == before:
            return
        if before and (dialog is None or dialog.name != before.name):
            self._leave(before.name)
            before = None
        if dialog is None:
            self._node.close()
            return
        section = _section(dialog.name)
        if dialog.panel != (before.panel if before else ""):
            replace_markup(_panel(section), dialog.panel, element("dialog-title"))
        element("dialog-back").hidden = not dialog.from_menu
        if before is None:
            self._enter(section)
        self._draw_note(dialog, before)

    def fill(self, values: dict[str, str | bool]) -> None:
        if self._drawn:
            fields = _section(self._drawn.name).querySelector("form").elements
            for name, value in values.items():
                state = "checked" if isinstance(value, bool) else "value"
                setattr(fields.namedItem(name), state, value)

    def _enter(self, section: Element) -> None:
        section.hidden = False
        title = element("dialog-title")
        title.textContent = section.dataset.title
        if not self._node.open:
            # Left to itself, the dialog would take the focus and scroll a host's page to it.
            self._node.inert = True
            self._node.showModal()
            self._node.inert = False
        element("dialog-body").scrollTop = 0
        focus(section.querySelector("[data-focus]") or title)

    def _leave(self, name: str) -> None:
        section = _section(name)
        section.hidden = True
        if panel := _panel(section):
            panel.innerHTML = ""

    def _draw_note(self, dialog: Dialog, before: Dialog | None) -> None:
        if before is None or dialog.note != before.note:
            note = element("dialog-note")
            note.textContent = dialog.note
            note.toggleAttribute("data-problem", dialog.is_problem)
        if before is None or dialog.shared != before.shared:
            box = element("shared")
            box.value, box.hidden = dialog.shared, not dialog.shared
            if dialog.shared:
                box.select()


def _section(name: str) -> Element:
    return element(f"{name}-dialog")


def _panel(section: Element) -> Element:
    return section.querySelector("[data-panel]")
