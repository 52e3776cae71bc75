"""Update the address bar, and store the hole's id in the tab's history for a reload to find."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from .browser import to_browser


class AddressBar:
    def __init__(self) -> None:
        self._shown = ("", "")

    def draw(self, address: str, hole_id: str) -> None:
        if (address, hole_id) == self._shown:
            return
        self._shown = address, hole_id
        # Sandboxed frames may not change their address, and Safari limits how often any page may.
        with suppress(JsException):
            window.history.replaceState(
                to_browser({"hole": hole_id}), "", address + window.location.hash
            )
