"""Work out a player's handicap.

The handicap is the average number of cards left beyond par in the latest holes played without help.
A win counts as no cards left, however much of the stock remains. Otherwise Easy deals, which a good
player wins with many cards to spare, would make the handicap look too good.
"""

from collections.abc import Sequence

from .par import standard_par
from .record import Record, deal_from_key

HANDICAP_HOLES = 20
FEWEST_HOLES = 5


def cards_beyond_par(score: int, par: int) -> int:
    """Return the cards left minus par, counting any win as no cards left."""
    return max(score, 0) - par


def standard_par_of(record: Record) -> int:
    """Return the standard par of a record's deal, even if it was played under the old par."""
    return standard_par(deal_from_key(record.deal), record.rules) if record.old_par else record.par


def handicap_trend(beyond_par: Sequence[int]) -> list[float]:
    """Return the handicap after each of the last `HANDICAP_HOLES` holes, oldest first.

    `beyond_par` is oldest first too. There is no handicap until `FEWEST_HOLES` have been played.
    """
    ends = range(FEWEST_HOLES, len(beyond_par) + 1)[-HANDICAP_HOLES:]
    windows = (beyond_par[:end][-HANDICAP_HOLES:] for end in ends)
    return [sum(window) / len(window) for window in windows]
