"""Tells the second half of a double tap from a tap that was meant."""

from math import hypot
from typing import NamedTuple

from .browser import Element, Event

_DOUBLE_TAP_MS = 350
_DOUBLE_TAP_PIXELS = 20


class _Click(NamedTuple):
    time: float
    x: float
    y: float
    button: Element
    dialog: str


class DoubleTapFilter:
    """The first half may open or close something, and the second then hits another button."""

    def __init__(self) -> None:
        self._finger = False
        self._last: _Click | None = None

    def press(self, event: Event) -> None:
        self._finger = event.pointerType == "touch"

    def swallows(self, event: Event, button: Element, dialog: str) -> bool:
        """`dialog` is the key of the dialog that is open, if any."""
        if not event.detail:  # A key, or a screen reader.
            return False
        last, click = (
            self._last,
            _Click(event.timeStamp, event.clientX, event.clientY, button, dialog),
        )
        if last and self._is_double(event, last, click) and _is_under_something_new(last, click):
            self._last = last._replace(time=click.time)
            return True
        self._last = click
        return False

    def _is_double(self, event: Event, first: _Click, second: _Click) -> bool:
        if not self._finger:
            return bool(event.detail > 1)
        # Not every browser counts a finger's taps.
        distance = hypot(second.x - first.x, second.y - first.y)
        return second.time - first.time < _DOUBLE_TAP_MS and distance < _DOUBLE_TAP_PIXELS


def _is_under_something_new(first: _Click, second: _Click) -> bool:
    if first.dialog != second.dialog:
        return True
    return bool(first.button) and not first.button.isConnected
