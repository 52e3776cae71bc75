"""Golf solitaire: the rules, numbered deals, an exact solver and a caddie.

The names in `__all__` are the public interface. The modules behind them are private.
"""

from .caddie import Advice, Sight, advise, autoplay
from .cards import Card, Rank, Suit
from .deal import Deal
from .errors import GolfError, IllegalMoveError, ParseError
from .game import Game
from .notation import format_board, parse_board
from .position import Position, Status
from .review import Review, Slip, judge_move, review_line
from .rules import Rules, RuleSet
from .solver import Solution, best_score, solve

__all__ = [
    "Advice",
    "Card",
    "Deal",
    "Game",
    "GolfError",
    "IllegalMoveError",
    "ParseError",
    "Position",
    "Rank",
    "Review",
    "RuleSet",
    "Rules",
    "Sight",
    "Slip",
    "Solution",
    "Status",
    "Suit",
    "advise",
    "autoplay",
    "best_score",
    "format_board",
    "judge_move",
    "parse_board",
    "review_line",
    "solve",
]
