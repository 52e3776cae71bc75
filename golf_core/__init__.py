"""Golf solitaire: the rules, numbered deals, levels, par, an exact solver and a caddie.

The names in `__all__` are the public interface. The modules behind them are private.
"""

from .advice.caddie import Advice, advise
from .advice.review import Review, Slip, judge_move, review_line
from .deals.graded import graded_deals
from .deals.levels import Level, parse_level
from .deals.pars import par
from .deals.picks import pick_deals
from .deals.schedule import course_deals, daily_deal
from .errors import GolfError, IllegalMoveError, ParseError
from .game import Card, Deal, Game, Position, Rank, Rules, RuleSet, Status, Suit, Variant
from .hints import Hint, hint
from .links.shared import Shared, read_link
from .search.sight import Sight
from .search.solver import Solution, best_score, solve
from .strategies.measuring import Comparison, Performance, measure
from .strategies.players import PLAYERS, autoplay
from .text.boards.reading import parse_board, parse_table
from .text.boards.tokens import parse_card
from .text.boards.writing import format_board

__version__ = "1.1.0"

__all__ = [
    "PLAYERS",
    "Advice",
    "Card",
    "Comparison",
    "Deal",
    "Game",
    "GolfError",
    "Hint",
    "IllegalMoveError",
    "Level",
    "ParseError",
    "Performance",
    "Position",
    "Rank",
    "Review",
    "RuleSet",
    "Rules",
    "Shared",
    "Sight",
    "Slip",
    "Solution",
    "Status",
    "Suit",
    "Variant",
    "advise",
    "autoplay",
    "best_score",
    "course_deals",
    "daily_deal",
    "format_board",
    "graded_deals",
    "hint",
    "judge_move",
    "measure",
    "par",
    "parse_board",
    "parse_card",
    "parse_level",
    "parse_table",
    "pick_deals",
    "read_link",
    "review_line",
    "solve",
]
