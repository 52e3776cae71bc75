"""Runs, and the coach's reasons for them, as the commands print them."""

from ..advice.reasons import Reason, find_fork
from ..advice.wording import UNCOVERS, wording
from ..game.position import Position, cards_moved
from ..messages import Counted


def cards_of(position: Position, run: str) -> str:
    """Each card, with its column in brackets."""
    cards = cards_moved(position, run)
    return ", ".join(f"{card} ({move})" for card, move in zip(cards, run, strict=True))


def plan_of(position: Position, run: str) -> str:
    if not run:
        return "draw"
    is_last = position.after(run).is_over
    return cards_of(position, run) + ("" if is_last else ", then draw")


def explain(position: Position, better: str, other: str, reason: Reason | None) -> str:
    sentence, values = wording(reason)
    is_plural = isinstance(sentence, Counted) and values["count"] != 1
    fact = sentence[is_plural].format(**values)
    if fork := find_fork(position, better, other):
        return f"{UNCOVERS.text.format(card=fork.card, rank=fork.uncovered.rank)} {fact}"
    return fact
