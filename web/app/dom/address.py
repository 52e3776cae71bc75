"""The address bar, and this tab's memory of which hole it shows."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

from golf_core.session.hole import Hole
from golf_core.session.links import without_link

from ..launch import Visit
from .browser import to_browser


class Address:
    def __init__(self) -> None:
        hole_id = getattr(js.history.state, "hole", "")
        self.visit = Visit(
            site=js.location.href.partition("#")[0].partition("?")[0],
            query=js.location.search,
            framed=js.parent != js.window,
            hole_id=hole_id if isinstance(hole_id, str) else "",
        )
        self._shown = ""

    def follow(self, hole: Hole) -> None:
        """The link stays in the address only as long as its hole stays on the table."""
        if hole.id == self._shown:
            return
        query = self.visit.query.removeprefix("?")
        if self._shown or not hole.link:
            query = without_link(query)
        self._shown = hole.id
        # Sandboxed frames may not change their address, and Safari limits how often any page may.
        with suppress(JsException):
            url = self.visit.site + f"?{query}" * bool(query) + js.location.hash
            js.history.replaceState(to_browser({"hole": hole.id}), "", url)
