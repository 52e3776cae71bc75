"""Format runs (the cards played between two draws), and the coach's reasons for them."""

from ..advice.reasons import Reason, find_fork
from ..advice.wording import UNCOVERS, wording
from ..game.position import Position, cards_moved
from ..messages import Counted


def format_cards(position: Position, run: str) -> str:
    """Return a run's cards, each with its column in brackets, such as "5H (2), 6C (7)"."""
    cards = cards_moved(position, run)
    return ", ".join(f"{card} ({move})" for card, move in zip(cards, run, strict=True))


def format_plan(position: Position, run: str) -> str:
    """Return a run as instructions: its cards, and then "draw" unless the run ends the hole."""
    if not run:
        return "draw"
    is_last = position.after(run).is_over
    return format_cards(position, run) + ("" if is_last else ", then draw")


def explain(position: Position, better: str, other: str, reason: Reason | None) -> str:
    """Return one or two English sentences that say why the run `better` beats the run `other`."""
    sentence, values = wording(reason)
    is_plural = isinstance(sentence, Counted) and values["count"] != 1
    fact = sentence[is_plural].format(**values)
    if fork := find_fork(position, better, other):
        return f"{UNCOVERS.text.format(card=fork.card, rank=fork.uncovered.rank)} {fact}"
    return fact
