"""The words that explain why one run is better than another."""

from collections.abc import Mapping

from golf_core.advice.coach import Decision
from golf_core.advice.reasons import Reason
from golf_core.game.position import Position
from golf_core.messages import Counted, Sentence

from .phrase import Phrase, Plural
from .values import show


def why(reason: Reason) -> str:
    """Return a reason for a player who can see the table from which the two runs begin."""
    return _filled(reason.wording.advice, reason.values)


def what_decided(deciding: Decision) -> str:
    """Return the sentence that says which move lost or won a game, and why."""
    return _filled(*deciding.verdict)


def _filled(sentence: Sentence | Counted, values: Mapping[str, object]) -> str:
    others = dict(values)
    if isinstance(sentence, Counted) and isinstance(count := others.pop("count"), int):
        return Plural(*sentence)(count, **others)
    return Phrase(sentence[0])(**values)


def named_run(position: Position, moves: str) -> list[str]:
    """Return the name of each card in a run. Only the first, and any with a twin, has a suit."""
    names: list[str] = []
    for move in moves:
        ranks = [position.after(play).top.rank for play in position.plays]
        position = position.after(move)
        card = position.top
        is_ambiguous = not names or ranks.count(card.rank) > 1
        names.append(show(card, "sign") if is_ambiguous else show(card.rank, "series"))
    return names
