"""The boot script's part: what it showed before Python started, and what it will show next time."""

import json

import js

from ..model.app import Early
from ..model.commands import from_markup
from ..view.page import View
from ..view.picture import saved_picture


def take_over() -> Early:
    """From here on the boot script leaves the table alone."""
    given = json.loads(js.golfEarly.handOver())
    tap = from_markup(given["tap"]) if given["tap"] else None
    return Early(given["opening"], given["isGuided"], given["cards"], tap)


class PictureKeeper:
    def __init__(self) -> None:
        self._kept: View | None = None

    def draw(self, shown: View) -> None:
        table = shown._replace(dialog=None)
        if table.is_saved and table != self._kept:
            self._kept = table
            picture = saved_picture(table) | {"lang": js.document.documentElement.lang}
            js.golfEarly.keepPicture(json.dumps(picture))
