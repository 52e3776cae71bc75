"""Moving the focus without scrolling, which in a frame would scroll the host's page."""

from functools import cache
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from .browser import Element, to_browser

_CONTROLS = "button, select"


def focus(target: Element) -> None:
    if observer := _observer():
        observer.disconnect()
        observer.observe(target)
    else:
        target.focus(to_browser({"preventScroll": True}))


def replace_markup(holder: Element, markup: str, fallback: Element) -> None:
    """A control that had the focus hands it to the one in its place, or else to `fallback`."""
    active = document.activeElement
    had_focus = holder.contains(active)
    before = list(holder.querySelectorAll(_CONTROLS)) if had_focus else []
    holder.innerHTML = markup
    if had_focus:
        after = holder.querySelectorAll(_CONTROLS)
        same = active in before and after.length == len(before)
        focus(after[before.index(active)] if same else fallback)


@cache
def _observer() -> Any:
    """Chrome on Android ignores `preventScroll`. There a frame focuses only what is in view."""
    if window.parent == window or "Android" not in window.navigator.userAgent:
        return None

    def focus_if_in_view(sightings: Any, observer: Any) -> None:
        observer.disconnect()
        if sightings[0].intersectionRatio > 0.99:
            sightings[0].target.focus()

    return window.IntersectionObserver.new(create_proxy(focus_if_in_view))
