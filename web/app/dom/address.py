"""The address bar, and this tab's memory of which hole it shows."""

import json
from contextlib import suppress

import js
from pyodide.ffi import JsException

from ..model.app import Visit
from .browser import to_browser
from .early import take_over


def read_visit() -> Visit:
    hole_id = getattr(js.history.state, "hole", "")
    return Visit(
        site=js.location.href.partition("#")[0].partition("?")[0],
        query=js.location.search,
        framed=js.parent != js.window,
        hole_id=hole_id if isinstance(hole_id, str) else "",
        hosted=bool(js.document.querySelector("link[rel=manifest]")),
        hidden=js.document.hidden,
        installed=js.matchMedia("(display-mode: standalone)").matches,
        early=take_over(),
        languages=json.loads(js.golfLanguages.names),
        language=js.golfLanguages.inAddress,
    )


class AddressBar:
    def __init__(self) -> None:
        self._shown = ("", "")

    def draw(self, address: str, hole_id: str) -> None:
        if (address, hole_id) == self._shown:
            return
        self._shown = address, hole_id
        # Sandboxed frames may not change their address, and Safari limits how often any page may.
        with suppress(JsException):
            js.history.replaceState(to_browser({"hole": hole_id}), "", address + js.location.hash)
