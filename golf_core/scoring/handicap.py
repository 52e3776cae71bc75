"""A handicap: the cards left beyond par, on average, in a player's latest holes without help.

A win counts as no cards left, however much stock remains. Otherwise Easy deals, where a good
player wins by far, would flatter.
"""

from collections.abc import Sequence

from .par import standard_par
from .record import Record, deal_from_key

HANDICAP_HOLES = 20
FEWEST_HOLES = 5


def cards_beyond_par(score: int, par: int) -> int:
    return max(score, 0) - par


def standard_par_of(record: Record) -> int:
    return standard_par(deal_from_key(record.deal), record.rules) if record.old_par else record.par


def handicap_trend(beyond_par: Sequence[int]) -> list[float]:
    """The handicap after each of the last HANDICAP_HOLES holes. Both lists are oldest first."""
    ends = range(FEWEST_HOLES, len(beyond_par) + 1)[-HANDICAP_HOLES:]
    windows = (beyond_par[:end][-HANDICAP_HOLES:] for end in ends)
    return [sum(window) / len(window) for window in windows]
