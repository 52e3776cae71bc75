"""Hints from the caddie, which sees only what a player sees, and reviews of a player's moves."""

from .advisers import Adviser, Caddie, HabitAdviser, Tip, Turn, turn_at
from .coach import Decision, find_deciding_move, find_decisions, is_as_good
from .reasons import CLOSE_CALL, Reason
from .review import find_last_chance
from .wordings import LASTING
