"""Runs and reasons in English, for the command line and the library."""

from collections.abc import Mapping
from typing import NamedTuple

from ..game.cards import Card
from ..game.position import Position, cards_moved
from ..messages import Counted, Sentence
from ..search.sight import Sight
from .advisers import Tip
from .coach import Decision
from .reasons import Reason


class _Named(NamedTuple):
    """A card as a reason's sentence asks for it, in `{card.sign}`."""

    sign: str


def format_cards(position: Position, run: str, has_suits: bool = True) -> str:
    """Return a run's cards, each with its column in brackets, such as "5H (2), 6C (7)"."""
    pairs = zip(cards_moved(position, run), run, strict=True)
    return ", ".join(f"{_name(card, has_suits)} ({move})" for card, move in pairs)


def format_plan(position: Position, run: str, has_suits: bool = True) -> str:
    """Return a run as instructions: its cards, and then "draw" unless the run ends the hole."""
    if not run:
        return "draw"
    is_last = position.after(run).is_over
    return format_cards(position, run, has_suits) + ("" if is_last else ", then draw")


def format_reason(reason: Reason, has_suits: bool = True) -> str:
    return _filled(reason.wording.advice, reason.values, has_suits)


def format_verdict(deciding: Decision) -> str:
    """Return the sentence that says which move lost or won a game, and why."""
    return _filled(*deciding.verdict)


def _filled(text: Sentence | Counted, values: Mapping[str, object], has_suits: bool = True) -> str:
    named = {
        name: _Named(_name(value, has_suits)) if isinstance(value, Card) else value
        for name, value in values.items()
    }
    return text[isinstance(text, Counted) and values["count"] != 1].format(**named)


def explain_tip(position: Position, tip: Tip, has_suits: bool = True) -> str:
    """Return why to follow a tip. It always says something, even where there is no choice."""
    if tip.reason:
        return format_reason(tip.reason, has_suits)
    end = position.after(tip.run)
    if end.is_over:
        return (
            f"The game ends there, with {end.cards_left} left."
            if end.cards_left
            else "It clears the table."
        )
    outs = Sight.from_position(end).outs
    return f"Then {outs} of the {len(end.stock)} in the stock will give you a play."


def _name(card: Card, has_suits: bool) -> str:
    return str(card) if has_suits else card.rank.letter
