"""The few browser habits that every adapter needs."""

import json
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

# The browser's objects have no useful static type.
Element = Any
Event = Any


def element(element_id: str) -> Element:
    return js.document.getElementById(element_id)


def listen(target: Element, kind: str, handler: Callable[[Event], object]) -> None:
    """For the life of the page: a proxy is made once here, and never for each event."""
    target.addEventListener(kind, create_proxy(handler))


def listen_for_return(handler: Callable[[], None]) -> None:
    """A tab that was frozen, or kept for the Back button, has missed the storage's events."""
    for target, kind in (
        (js.document, "visibilitychange"),
        (js.document, "resume"),
        (js.window, "pageshow"),
    ):
        listen(target, kind, lambda _: handler())


def to_browser(value: object) -> Any:
    """Plain data as plain JavaScript objects, with None as null."""
    return js.JSON.parse(json.dumps(value))
