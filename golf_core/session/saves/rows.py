"""The table of what a save holds. Reading, writing, export, import and erasing all follow it.

To add an entry, add a row here, and use it with `Save.get` and `Save.put`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from operator import or_
from typing import Any, Generic, TypeVar

from ...links.challenge import Challenge
from ...scoring.streak import Travel
from ..values.match import MOST_RIVALS, Match, join_matches
from ..values.settings import Settings
from ..values.solved import Solved
from . import format
from .codecs import TEXT, Codec, dict_of, list_of
from .entries import MAX_ENTRY_SIZE

_T = TypeVar("_T")
_Default = TypeVar("_Default")

FRAMED = "framed-"


class Use(Enum):
    """What a row is for, which decides whether it is exported and whether it is erased."""

    GAMES = auto()  # It is exported, and erased with the player's games.
    SETTINGS = auto()  # It is exported, and never erased.
    CACHE = auto()  # It can be worked out from the records, so losing it does no harm.
    BROWSER = auto()  # It is about this browser alone.


ROWS: dict[str, "Row[Any, Any]"] = {}
"""Every row, by its name."""


@dataclass(frozen=True)
class Row(Generic[_T, _Default]):
    """One kind of entry in the save."""

    name: str  # If it ends in a full stop, there is one entry for each id.
    codec: Codec[_T]
    default: _Default  # What is read if the entry is absent or damaged.
    use: Use = Use.GAMES
    # How an import merges the player's own value with the file's. Holes and records have no such
    # function, because merge.py must look at them together.
    merge: Callable[[_T, _T], _T] | None = None
    is_live: bool = False  # Whether a change in another tab must show in this one at once.
    is_apart_in_frames: bool = False  # Whether a framed game has its own, under FRAMED + name.
    max_size: int = MAX_ENTRY_SIZE  # A longer entry is treated as damaged.

    def __post_init__(self) -> None:
        ROWS[self.name] = self

    @property
    def is_exported(self) -> bool:
        return self.use in (Use.GAMES, Use.SETTINGS)


def find_row(name: str) -> tuple[Row[Any, Any] | None, str]:
    """Return the row that an entry's name belongs to, or None, and the id in that name."""
    family, dot, entry_id = name.partition(".")
    row = ROWS.get(family.removeprefix(FRAMED) + dot)
    is_known = row and (row.is_apart_in_frames or not family.startswith(FRAMED))
    return row if is_known else None, entry_id


def _keep_own(own: _T, _: _T) -> _T:
    return own


def join_sent(earlier: list[Challenge], later: list[Challenge]) -> list[Challenge]:
    """Return both lists as one, without duplicates, and with the latest last."""
    return [*(each for each in earlier if each not in later), *later][-MOST_RIVALS:]


_NO_MATCHES: list[Match] = []
_NOTHING_SENT: list[Challenge] = []
_NO_DAYS: frozenset[date] = frozenset()
_LARGE = 512 * 1024  # Enough for the most rivals on an 18-hole round, or a very varied summary.

SETTINGS = Row("settings", format.SETTINGS, Settings(), Use.SETTINGS, _keep_own, is_live=True)
TABLE = Row("table", format.ID, "", is_apart_in_frames=True)  # The id of the table's hole.
HOLE = Row("hole.", format.HOLE, None, is_live=True, is_apart_in_frames=True)
LAST_ORDER = Row("order", format.COUNT, 0, merge=max)  # The highest `Hole.order` so far.
RECORD = Row("record.", format.RECORD, None)
ROUND = Row("round.", format.ROUND, None, merge=_keep_own)
# The matches on a hole or a round, by its id.
RIVALS = Row(
    "rivals.",
    list_of(format.MATCH),
    _NO_MATCHES,
    merge=lambda own, new: join_matches([*own, *new], own),
    max_size=_LARGE,
)
# These two go by a hash of some cards. One holds the id of the player's hole or round on those
# cards, and the other the results on them that the player has sent as challenges.
CHALLENGED = Row("challenged.", format.ID, "", merge=_keep_own)
SENT = Row(
    "sent.",
    list_of(format.CHALLENGE),
    _NOTHING_SENT,
    merge=lambda own, new: join_sent(new, own),
    max_size=_LARGE,
)
PUZZLES = Row("puzzles", format.SOLVED, Solved(), merge=Solved.merged_with, is_live=True)
MET = Row("met.", format.BITS, 0, merge=or_)  # The deals met in each level's list.
TRAVEL = Row("travel", format.TRAVEL, Travel(), merge=Travel.merged_with)
OLD_DAYS = Row("old-days", format.DAYS, _NO_DAYS, merge=or_)  # The days that version 2 counted.
DAYS = Row("days", format.DAYS, None, Use.CACHE)
PROGRESS = Row("progress", format.PROGRESS, None, Use.CACHE)
SUMMARY = Row("summary.", format.SUMMARY, None, Use.CACHE, max_size=_LARGE)
# The choices in each of the latest games, by its id and its moves.
CHOICES = Row("choices", dict_of(TEXT, format.CHOICES), None, Use.CACHE, max_size=_LARGE)
ASKED = Row("asked", TEXT, "", Use.BROWSER)  # The month of the last request for lasting storage.
ERASURES = Row("erasures", format.COUNT, 0, Use.BROWSER, is_live=True)  # Tells other tabs of each.
TOLD = Row("told", TEXT, "", Use.BROWSER)  # Set once the Putt Putt rules have been mentioned.
DRAFT = Row("draft", TEXT, "", Use.BROWSER, max_size=_LARGE)  # What is typed in the board's form.
