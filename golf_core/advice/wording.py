"""The sentences for the coach's reasons.

The command line prints them as they are, and the page uses them as ids to look up translations.
"""

from ..messages import Counted, Sentence
from .reasons import Fact, Reason

# Translators: {card} is a card. {rank} and {base} are ranks, and take any of your forms.
UNCOVERS = Sentence("The {card.name} uncovers {rank.with_article}.")

# Translators: "It" is the better run, in this and the other reasons.
_NO_PLAIN_REASON = Sentence("Over the ways that the stock could fall, it does better.")
_FACTS: dict[Fact, Sentence | Counted] = {
    Fact.CLEARS_TABLE: Sentence("It clears the table."),
    Fact.KEEPS_LAST: Sentence(
        "It keeps the last {base.word} for {rank.with_article} that needs it."
    ),
    Fact.KEEPS_SCARCE: Sentence(
        "It keeps {base.with_article} for {rank.with_article}: there are too few to spare."
    ),
    Fact.HARD_CARD: Sentence(
        "It gets rid of {rank.with_article}, which goes only on {base.with_article}."
    ),
    Fact.NEXT_RUN: Sentence(
        "After it, the next stock card clears {count} cards on average, not {other}."
    ),
    Fact.CARDS: Counted(
        "It clears {count} card, not {other}.", "It clears {count} cards, not {other}."
    ),
    Fact.OUTS: Counted(
        "It leaves {count} stock card that gives a play, not {other}.",
        "It leaves {count} stock cards that give a play, not {other}.",
    ),
    Fact.TALLEST: Counted(
        "It leaves the tallest column {count} card high, not {other}.",
        "It leaves the tallest column {count} cards high, not {other}.",
    ),
}


def wording(reason: Reason | None) -> tuple[Sentence | Counted, dict[str, object]]:
    """Return the sentence for a reason, and the values for its placeholders."""
    if reason is None:
        return _NO_PLAIN_REASON, {}
    count, other = (
        (reason.better / 10, reason.other / 10)
        if reason.fact is Fact.NEXT_RUN
        else (reason.better, reason.other)
    )
    ranks = {"rank": reason.rank, "base": reason.base}
    return _FACTS[reason.fact], {"count": count, "other": other, **ranks}
