"""A player's history, which is a set of tries that only grows, and all that follows from it.

Nothing here knows of the storage, the table or links.
"""

from .friends import Attempt, Result, attempt_of
from .progress import Progress
from .records import Record, Scorecard
from .rounds import Round
from .statistics import FEWEST_GAMES, Statistics, Tally, Totals
from .streak import Streak, can_count
from .tries import Help, Try
from .values import DAY, deal_from_key
