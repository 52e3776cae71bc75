"""A hint with its reason, in plain English, for the library and the command line."""

import re
from dataclasses import dataclass

from . import problems
from .advice.advisers import Tip, Turn, turn_at
from .advice.reasons import Reason
from .deals.coaching import adviser_for
from .deals.levels import Level, parse_level
from .errors import GolfError
from .game import STANDARD, Game, Position, Rules, cards_moved
from .game.game import as_position
from .messages import PLAIN
from .search.sight import Sight
from .steps import finish
from .text.boards.reading import read_board

_SUIT = r"(?<=\b[2-9TJQKA])[CDHS]\b"


@dataclass(frozen=True, slots=True)
class Hint:
    """The moves to make before the next draw, the same in words, and the reason for them."""

    run: str
    plan: str
    reason: str


def hint(
    table: str | Position | Game, rules: Rules | str = STANDARD, level: Level | str = Level.ANY
) -> Hint:
    """Return the hint that the page would give on a deal of this level.

    `rules` is used only for a table that is given as text. The stock's order is never used.
    """
    adviser = adviser_for(None, STANDARD, parse_level(level))
    if isinstance(table, str):
        board = read_board(table)
        position, has_suits = board.position(rules), board.has_suits
    else:
        position, has_suits = as_position(table), True
    if position.is_over:
        raise GolfError(problems.GAME_OVER)
    turn = turn_at(table, len(table.moves)) if isinstance(table, Game) else Turn(position)
    tip = finish(adviser.find_tip(turn))
    words = format_plan(position, tip.run), explain_tip(position, tip)
    # A suit that was not typed has been made up, so it must not be named.
    return Hint(tip.run, *(each if has_suits else re.sub(_SUIT, "", each) for each in words))


def format_cards(position: Position, run: str) -> str:
    """Return a run's cards, each with its column in brackets, such as "5H (2), 6C (7)"."""
    pairs = zip(cards_moved(position, run), run, strict=True)
    return ", ".join(f"{card} ({move})" for card, move in pairs)


def format_plan(position: Position, run: str) -> str:
    """Return a run as instructions: its cards, and then "draw" unless the run ends the hole."""
    if not run:
        return "draw"
    return format_cards(position, run) + ("" if position.after(run).is_over else ", then draw")


def format_reason(reason: Reason) -> str:
    return PLAIN.say(reason.wording.advice, reason.values)


def explain_tip(position: Position, tip: Tip) -> str:
    """Return why to follow a tip. It always says something, even where there is no choice."""
    end = position.after(tip.run)
    if tip.reason:
        return format_reason(tip.reason)
    if not end.cards_left:
        return "It clears the table."
    if end.is_over:
        return f"The game ends there, with {end.cards_left} left."
    outs = Sight.from_position(end).outs
    return f"Then {outs} of the {len(end.stock)} in the stock will give you a play."
