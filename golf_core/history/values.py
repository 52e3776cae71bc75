"""The small types that a history is made of.

An annotation gives the values that are allowed: a range, or a pattern for text. The store checks
them when it reads a save.
"""

from datetime import timedelta
from typing import Annotated, TypeAlias
from zlib import crc32

from ..deals.schedule import LAST_SERIES
from ..deals.tour import TOUR
from ..game import COLUMN_HEIGHT, COLUMNS, LAST_DEAL, PACK, STOCK_SIZE, Deal
from ..text.notation import format_pack, parse_pack

DAY = timedelta(days=1)
MEMORY = 7 * DAY
"""How long a player is taken to remember some cards."""

Id: TypeAlias = Annotated[str, "[a-z0-9+-]{1,80}"]
Count: TypeAlias = Annotated[int, range(10**15)]
Moves: TypeAlias = Annotated[str, f"[1-{COLUMNS}d]{{0,{len(PACK)}}}"]
Score: TypeAlias = Annotated[int, range(-STOCK_SIZE, COLUMNS * COLUMN_HEIGHT + 1)]
Par: TypeAlias = Annotated[int, range(-STOCK_SIZE, 100)]
SeriesNumber: TypeAlias = Annotated[int, range(1, LAST_SERIES + 1)]
TourNumber: TypeAlias = Annotated[int, range(len(TOUR) + 1)]  # 0 is off the Tour.
# A deal's number, or else all of its cards.
DealKey: TypeAlias = (
    Annotated[int, range(1, LAST_DEAL + 1)] | Annotated[str, f"([A2-9TJQK][CDHS]){{{len(PACK)}}}"]
)


def deal_key(deal: Deal) -> DealKey:
    return deal.number or format_pack(deal)


def deal_from_key(key: DealKey) -> Deal:
    return parse_pack(key) if isinstance(key, str) else Deal.from_number(key)


def checksum(text: str) -> str:
    """Return eight characters that stand for a text in an id."""
    return f"{crc32(text.encode()):08x}"
