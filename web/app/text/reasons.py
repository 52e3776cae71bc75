"""Why a run is better than another."""

from golf_core.advice.reasons import Fact, Reason

from .phrase import Phrase, Plural
from .values import number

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


def reason(why: Reason | None) -> str:
    if why is None:
        return _NO_PLAIN_REASON()
    if why.fact in _COUNTED:
        return _COUNTED[why.fact](why.better, other=why.other)
    if why.fact in _ABOUT_RANKS:
        return _ABOUT_RANKS[why.fact](rank=why.rank, base=why.base)
    if why.fact is Fact.NEXT_RUN:
        return _NEXT_RUN(better=number(why.better / 10, 1), other=number(why.other / 10, 1))
    return _CLEARS_TABLE()
