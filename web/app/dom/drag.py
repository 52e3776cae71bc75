"""Dragging a card to the waste, from a column or from the stock."""

from collections.abc import Callable
from dataclasses import dataclass
from math import hypot

from .browser import Element, Event, element, listen
from .table import TableElements

_SLOP_PIXELS = 10  # A tap may slide this far.


@dataclass(slots=True)
class _Grip:
    pointer: int
    pile: Element
    card: Element
    x: float
    y: float
    lifted: bool = False


class Drag:
    def __init__(self, table: TableElements, play: Callable[[str], None]) -> None:
        self._table = table
        self._play = play
        self._grip: _Grip | None = None
        self._just_dropped = False
        felt = element("felt")
        listen(felt, "pointermove", self._move)
        listen(felt, "pointerup", self._release)
        listen(felt, "lostpointercapture", self._put_down)

    def swallows(self, click: Event) -> bool:
        """Whether a click is only the end of a drag. A key's click has no detail."""
        return self._just_dropped and click.detail > 0

    def press(self, event: Event) -> None:
        self._just_dropped = False
        pile = event.target.closest("#felt [data-move]")
        if pile and event.button == 0 and self._grip is None:
            slot = self._table.exposed.get(pile.dataset.move)
            if slot is not None:
                card = self._table.cards[slot]
                self._grip = _Grip(event.pointerId, pile, card, event.clientX, event.clientY)
                pile.setPointerCapture(event.pointerId)

    def _move(self, event: Event) -> None:
        grip = self._grip
        if grip and event.pointerId == grip.pointer:
            across, down = event.clientX - grip.x, event.clientY - grip.y
            grip.lifted = grip.lifted or hypot(across, down) > _SLOP_PIXELS
            if grip.lifted:
                grip.card.toggleAttribute("data-dragged", True)
                grip.card.style.translate = f"{across}px {down}px"

    def _release(self, event: Event) -> None:
        grip = self._grip
        if grip and event.pointerId == grip.pointer and grip.lifted:
            self._just_dropped = True
            # Anywhere near the waste will do, and so will a tap that slid a little.
            reach = grip.card.offsetHeight
            slid = hypot(event.clientX - grip.x, event.clientY - grip.y) < reach / 3
            meant = slid or _gap(grip.card, element("waste")) < reach
            self._put_down(event)
            if meant:
                self._play(grip.pile.dataset.move)

    def _put_down(self, event: Event) -> None:
        if self._grip and event.pointerId == self._grip.pointer:
            card, self._grip = self._grip.card, None
            card.removeAttribute("data-dragged")
            card.style.translate = ""


def _gap(first: Element, second: Element) -> float:
    a, b = first.getBoundingClientRect(), second.getBoundingClientRect()
    return hypot(
        max(0, a.left - b.right, b.left - a.right), max(0, a.top - b.bottom, b.top - a.bottom)
    )
