"""The game on the table: dealing, playing, help, opening a link, and the way back."""

from ..store.entries import PREFIX
from ..store.files import MAX_SAVE_FILE_SIZE
from ..store.storage import DAMAGED_SAVE, FULL, NEWER_SAVE, MemoryStorage, Storage, StorageFullError
from ..store.union import Imported
from .hole import Hole
from .kinds import DAILY_TITLE
from .matches import Match
from .notices import STOCK_STAYS_DOWN
from .rule_changes import RuleChange, rule_change
from .session import Session
from .settings import THEMES, Settings
from .way_back import ToHole, ToHost, ToMatch
