"""How the page was opened, and what the boot script showed meanwhile."""

import json

import js

from ..model.commands import from_markup
from ..model.visit import Early, Visit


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
        early=_take_over(),
        languages=json.loads(js.golfLanguages.names),
        language=js.golfLanguages.inAddress,
    )


def _take_over() -> Early:
    """From here on the boot script leaves the table to Python."""
    given = json.loads(js.golfTable.handOver())
    tap = from_markup(given["tap"]) if given["tap"] else None
    return Early(given["opening"], given["isGuided"], given["cards"], tap)
