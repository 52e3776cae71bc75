"""Why a run is better than another."""

from golf_core.advice.reasons import Fact, Reason, find_fork
from golf_core.advice.wording import UNCOVERS, wording
from golf_core.game.position import Position
from golf_core.messages import Counted

from .phrase import Phrase, Plural, sentences
from .speech import plays
from .values import show

_BEATS = Phrase("That beats {run.series}.")


def for_lesson(start: Position, better: str, other: str, why: Reason | None) -> str:
    """Both runs are in view."""
    fork = find_fork(start, better, other)
    uncovers = Phrase(*UNCOVERS)(card=fork.card, rank=fork.uncovered.rank) if fork else ""
    return sentences(uncovers, _fact(why))


def for_hint(start: Position, better: str, other: str, why: Reason, spoken: bool) -> str:
    """Only the better run is marked, so a figure for another needs that one's first card named."""
    if why.fact in (Fact.OUTS, Fact.NEXT_RUN, Fact.TALLEST) and not other.startswith(better[:1]):
        # Never by its rank alone, since "That beats 8" reads as a score.
        named = plays(start, other[0]) if spoken else [show(start.after(other[0]).top, "sign")]
        return sentences(_BEATS(run=named), _fact(why))
    return for_lesson(start, better, other, why)


def named_run(position: Position, moves: str) -> list[str]:
    """By rank alone, unless two of that rank could be played."""
    names = []
    for move in moves:
        ranks = [position.after(play).top.rank for play in position.plays]
        position = position.after(move)
        card = position.top
        is_ambiguous = ranks.count(card.rank) > 1
        names.append(show(card, "sign") if is_ambiguous else show(card.rank, "series"))
    return names


def _fact(why: Reason | None) -> str:
    sentence, values = wording(why)
    if why and isinstance(sentence, Counted):
        return Plural(*sentence)(why.better, other=why.other)
    return Phrase(sentence[0])(**values)
