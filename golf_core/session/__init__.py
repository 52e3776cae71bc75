"""One player's holes, results and settings, which are saved from visit to visit.

The page uses the names below, and imports nothing else from this package.
"""

from .history import Handicap, Statistics
from .merge import Imported
from .notices import BadChallenge, CrowdedOut, Elsewhere, Notice, TooManyRivals
from .rivalry import Contest
from .rule_change import RuleChange
from .session import Session, Waiting
from .storage import MAX_SAVE_FILE_SIZE, MemoryStorage, Storage, StorageFullError, Trouble
from .unfinished import MOST_WAITING
from .values.choices import Choices
from .values.hole import Hole
from .values.match import MOST_RIVALS, Match
from .values.progress import Progress
from .values.settings import THEMES, Settings

__all__ = [
    "MAX_SAVE_FILE_SIZE",
    "MOST_RIVALS",
    "MOST_WAITING",
    "THEMES",
    "BadChallenge",
    "Choices",
    "Contest",
    "CrowdedOut",
    "Elsewhere",
    "Handicap",
    "Hole",
    "Imported",
    "Match",
    "MemoryStorage",
    "Notice",
    "Progress",
    "RuleChange",
    "Session",
    "Settings",
    "Statistics",
    "Storage",
    "StorageFullError",
    "TooManyRivals",
    "Trouble",
    "Waiting",
]
