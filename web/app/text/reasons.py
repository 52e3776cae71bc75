"""Why a run is better than another."""

from golf_core.advice.reasons import Fact, Reason, find_fork
from golf_core.game.position import Position

from .phrase import Phrase, Plural, sentences
from .values import number, show

_CLEARS_TABLE = Phrase("It clears the table.")
_KEEPS_LAST = Phrase("It keeps the last {base} for {rank.with_article} that needs it.")
_KEEPS_SCARCE = Phrase(
    "It keeps {base.with_article} for {rank.with_article}: there are too few to spare."
)
_HARD_CARD = Phrase("It gets rid of {rank.with_article}, which goes only on {base.with_article}.")
_NEXT_RUN = Phrase("After it, the next stock card clears {better} cards on average, not {other}.")
_COUNTED = {
    Fact.CARDS: Plural(
        "It clears {count} card, not {other}.", "It clears {count} cards, not {other}."
    ),
    Fact.OUTS: Plural(
        "It leaves {count} stock card that gives a play, not {other}.",
        "It leaves {count} stock cards that give a play, not {other}.",
    ),
    Fact.TALLEST: Plural(
        "It leaves the tallest column {count} card high, not {other}.",
        "It leaves the tallest column {count} cards high, not {other}.",
    ),
}
_ABOUT_RANKS = {
    Fact.KEEPS_LAST: _KEEPS_LAST,
    Fact.KEEPS_SCARCE: _KEEPS_SCARCE,
    Fact.HARD_CARD: _HARD_CARD,
}
_NO_PLAIN_REASON = Phrase("Over the ways that the stock could fall, it does better.")

_UNCOVERS = Phrase("The {card} uncovers {rank.with_article}.")
_BEATS = Phrase("That beats {run.series}.")


def for_lesson(start: Position, better: str, other: str, why: Reason | None) -> str:
    """Both runs are in view."""
    fork = find_fork(start, better, other)
    uncovers = _UNCOVERS(card=fork.card, rank=fork.uncovered.rank) if fork else ""
    return sentences(uncovers, _fact(why))


def for_hint(start: Position, better: str, other: str, why: Reason) -> str:
    """Only the better run is marked, so a figure for the other needs that run named."""
    if why.fact in (Fact.OUTS, Fact.NEXT_RUN, Fact.TALLEST):
        return sentences(_BEATS(run=named_run(start, other)), _fact(why))
    return for_lesson(start, better, other, why)


def named_run(position: Position, moves: str) -> list[str]:
    """By rank alone, unless two of that rank could be played."""
    names = []
    for move in moves:
        ranks = [position.after(play).top.rank for play in position.plays]
        position = position.after(move)
        card = position.top
        names.append(
            show(card, "sign") if ranks.count(card.rank) > 1 else show(card.rank, "series")
        )
    return names


def _fact(why: Reason | None) -> str:
    if why is None:
        return _NO_PLAIN_REASON()
    if why.fact in _COUNTED:
        return _COUNTED[why.fact](why.better, other=why.other)
    if why.fact in _ABOUT_RANKS:
        return _ABOUT_RANKS[why.fact](rank=why.rank, base=why.base)
    if why.fact is Fact.NEXT_RUN:
        return _NEXT_RUN(better=number(why.better / 10, 1), other=number(why.other / 10, 1))
    return _CLEARS_TABLE()
