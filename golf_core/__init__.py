"""Golf solitaire: the rules, numbered deals, an exact solver and a caddie.

The names in `__all__` are the public interface. The modules behind them are private.
"""

from .cards import Card, Rank, Suit
from .deal import Deal
from .errors import GolfError, IllegalMoveError, ParseError
from .game import Game
from .position import Position, Status
from .rules import Rules, RuleSet

__all__ = [
    "Card",
    "Deal",
    "Game",
    "GolfError",
    "IllegalMoveError",
    "ParseError",
    "Position",
    "Rank",
    "RuleSet",
    "Rules",
    "Status",
    "Suit",
]
