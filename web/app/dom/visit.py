"""Find out how the page was opened, and what the boot script showed before Python started."""

import json

from pyscript import document, window

from ..model.visit import BeforePython, Visit


def read_visit() -> Visit:
    hole_id = getattr(window.history.state, "hole", "")
    return Visit(
        site=window.location.href.partition("#")[0].partition("?")[0],
        query=window.location.search,
        framed=window.parent != window,
        hole_id=hole_id if isinstance(hole_id, str) else "",
        hosted=bool(document.querySelector("link[rel=manifest]")),
        name=getattr(document.querySelector("meta[name=application-name]"), "content", ""),
        hidden=document.hidden,
        # An iOS app says so only in its own way.
        installed=window.matchMedia("(display-mode: standalone)").matches
        or getattr(window.navigator, "standalone", False) is True,
        early=_take_over(),
        languages=json.loads(window.golfLanguages.names),
        language=window.golfLanguages.inAddress,
        first_weekday=window.golfLanguages.firstWeekday(),
    )


def _take_over() -> BeforePython:
    """Take the table over from the boot script, and return what the player has done so far."""
    given = json.loads(window.golfTable.beginHandOver())
    return BeforePython(given["opening"], given["isGuided"])
