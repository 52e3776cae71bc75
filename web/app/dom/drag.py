"""Dragging a card to the waste, from a column or from the stock."""

from collections.abc import Callable
from math import hypot

from pyscript import document

from .browser import Element, Event, element, listen
from .table import TableElements

_LIFT_PIXELS = 10
_SLIDE_PIXELS = 28  # An unsteady tap may wander this far, and still be a tap.


class _Grip:
    def __init__(self, press: Event, pile: Element, card: Element) -> None:
        self.pointer, self.x, self.y = press.pointerId, press.clientX, press.clientY
        self.pile, self.card = pile, card
        self.farthest = 0.0


class Drag:
    def __init__(self, table: TableElements, play: Callable[[str], None]) -> None:
        self._table = table
        self._play = play
        self._grip: _Grip | None = None
        self._ends_in_no_click = False
        felt = element("felt")
        listen(felt, "pointermove", self._move)
        listen(felt, "pointerup", self._release)
        listen(felt, "lostpointercapture", self._lose)
        # Escape means no, and any other key may move the very card that is held.
        listen(document, "keydown", lambda _: self._cancel())

    def swallows(self, click: Event) -> bool:
        """Whether a click is only the end of a drag. A key's click has no detail."""
        return self._ends_in_no_click and click.detail > 0

    def press(self, event: Event) -> None:
        if self._grip:  # A second finger begins a pinch.
            self._cancel()
            return
        self._ends_in_no_click = False
        pile = event.target.closest("#felt [data-move]")
        if pile and event.button == 0 and (card := self._table.exposed_card(pile.dataset.move)):
            self._grip = _Grip(event, pile, card)
            pile.setPointerCapture(event.pointerId)

    def _move(self, event: Event) -> None:
        grip = self._grip
        if grip and event.pointerId == grip.pointer:
            across, down = event.clientX - grip.x, event.clientY - grip.y
            grip.farthest = max(grip.farthest, hypot(across, down))
            if grip.farthest > _LIFT_PIXELS:
                grip.card.toggleAttribute("data-dragged", True)
                grip.card.style.translate = f"{across}px {down}px"

    def _release(self, event: Event) -> None:
        grip = self._grip
        if grip and event.pointerId == grip.pointer and grip.farthest > _LIFT_PIXELS:
            from_home = hypot(event.clientX - grip.x, event.clientY - grip.y)
            is_meant = grip.farthest < _SLIDE_PIXELS or _is_on_waste(grip.card, from_home)
            self._cancel()
            if is_meant:
                self._play(grip.pile.dataset.move)

    def _lose(self, event: Event) -> None:
        if self._grip and event.pointerId == self._grip.pointer:
            self._put_down(self._grip)

    def _cancel(self) -> None:
        if self._grip:
            self._ends_in_no_click = True
            self._put_down(self._grip)

    def _put_down(self, grip: _Grip) -> None:
        self._grip = None
        grip.card.removeAttribute("data-dragged")
        grip.card.style.translate = ""


def _is_on_waste(card: Element, from_home: float) -> bool:
    """Near will do, but the stock is near the waste too, so it must be nearer than to home."""
    a, b = card.getBoundingClientRect(), element("waste").getBoundingClientRect()
    gap = hypot(
        max(0, a.left - b.right, b.left - a.right), max(0, a.top - b.bottom, b.top - a.bottom)
    )
    to_waste = hypot(a.left + a.right - b.left - b.right, a.top + a.bottom - b.top - b.bottom) / 2
    return bool(gap < a.width / 2 and to_waste < from_home)
