"""The values that a save holds beside the history. To add one, declare it here."""

from operator import or_
from typing import Literal, NamedTuple, get_args

from ..store.rows import Row, Use
from .hole import Hole
from .settings import Settings
from .way_back import WayBack


class Place(NamedTuple):
    """Where the player is."""

    hole_id: str = ""  # The hole that was last on the table.
    way_back: WayBack | None = None


SETTINGS = Row("settings", Settings, Settings(), Use.SETTINGS, merge=lambda own, _: own)
# A framed game has a table and open holes of its own, so its host can never reach the player's.
PLACE, FRAMED_PLACE = Row("place", Place, Place()), Row("framed-place", Place, Place())
HOLES, FRAMED_HOLES = Row("open.", Hole, None), Row("framed-open.", Hole, None)
SOLVED = Row("solved", frozenset[int], frozenset[int](), merge=or_)  # The puzzles' numbers.
# For each list of deals, the places in it of those that the player has met.
MET = Row("met.", frozenset[int], frozenset[int](), merge=or_)
# What the page notes about this browser: when it last asked for lasting storage, that it has told
# of the Putt Putt rules, what is typed in the board's form, and that it has asked for a name.
Note = Literal["asked", "told", "draft", "named"]
NOTES = {name: Row(name, str, "", Use.BROWSER) for name in get_args(Note)}
