"""The sentences that give a reason. reasons.py finds the facts for their blanks."""

from typing import NamedTuple

from ..messages import Counted, Sentence


class Wording(NamedTuple):
    """One reason, as it is put for each occasion."""

    advice: Sentence | Counted  # Beside the table, where the better run can be played.
    lost: Sentence | Counted  # After a game that was lost for want of that run.
    won: Sentence | Counted  # After a game that was won by it.


# Translators: In this file, {card}, {low} and {high} are cards, and {number} counts the moves.
CLEARS = Wording(
    Sentence("That clears the table."),
    Sentence("On move {number}, the {card.sign} would have cleared the table."),
    Sentence("You found the run that cleared the table."),
)
LONGER = Wording(
    Counted(
        "Starting with the {card.sign} clears {count} card, not {other}.",
        "Starting with the {card.sign} clears {count} cards, not {other}.",
    ),
    Counted(
        "Move {number} lost it: the {card.sign} would have cleared {count} card, not {other}.",
        "Move {number} lost it: the {card.sign} would have cleared {count} cards, not {other}.",
    ),
    Counted(
        "You chose the {card.sign} and cleared {count} card, not {other}, and that won it.",
        "You chose the {card.sign} and cleared {count} cards, not {other}, and that won it.",
    ),
)
LONGER_LATER = LONGER._replace(
    advice=Counted(
        "Going on with the {card.sign} clears {count} card in all, not {other}.",
        "Going on with the {card.sign} clears {count} cards in all, not {other}.",
    )
)
FITS = Wording(
    Sentence("The {card.sign} fits, so there is no need to draw yet."),
    Sentence("Move {number} lost it: you drew when the {card.sign} would fit."),
    Sentence("You played the {card.sign} before you drew, and that won it."),
)
TALLER = Wording(
    Sentence("The {card.sign} is in a taller column than the {other.sign}, so it hides more."),
    Sentence(
        "Move {number} lost it: the {card.sign} was in a taller column than your {other.sign}."
    ),
    Sentence("You took the {card.sign} from the taller column, and that won it."),
)
EVEN = Wording(
    Sentence("Taking the {card.sign} leaves the columns more even."),
    Sentence("Move {number} lost it: the {card.sign} would have left the columns more even."),
    Sentence("You took the {card.sign} to keep the columns even, and that won it."),
)
PAIR = Wording(
    Sentence("That leaves the {low.sign} and the {high.sign} ready to play together."),
    Sentence(
        "Move {number} lost it: you could have left the {low.sign} and the {high.sign}"
        " ready to play together."
    ),
    Sentence(
        "You left the {low.sign} and the {high.sign} ready to play together, and that won it."
    ),
)
VARIED = Wording(
    Sentence("That leaves the {card.sign} free, so more kinds of card will give you a play."),
    Sentence(
        "Move {number} lost it: leaving the {card.sign} free would have given you more options."
    ),
    Sentence("You left the {card.sign} free for more options, and that won it."),
)
AWKWARD = Wording(
    Sentence("That gets rid of the {card.sign}, which goes only on {base.with_article}."),
    Sentence(
        "Move {number} lost it: you left the {card.sign}, which goes only on {base.with_article}."
    ),
    Sentence("You got rid of the {card.sign} while you could, and that won it."),
)
SCARCE = Wording(
    Counted(
        "That gets rid of the {card.sign}, which would have only {count} card to go on.",
        "That gets rid of the {card.sign}, which would have only {count} cards to go on.",
    ),
    Counted(
        "Move {number} lost it: you left the {card.sign} with only {count} card to go on.",
        "Move {number} lost it: you left the {card.sign} with only {count} cards to go on.",
    ),
    Sentence("You got rid of the {card.sign} before its cards ran out, and that won it."),
)
STRANDED = Wording(
    Sentence("That gets rid of the {card.sign}, which goes on no card in the stock."),
    Sentence("Move {number} lost it: you left the {card.sign} with nothing in the stock to go on."),
    Sentence("You saw that the stock could not help the {card.sign}, and that won it."),
)
KEEPS = Wording(
    Sentence("Keep the {card.sign} for the {needy.sign}, which can go on it later."),
    Sentence("Move {number} lost it: you could have kept the {card.sign} for the {needy.sign}."),
    Sentence("You kept the {card.sign} for the {needy.sign}, and that won it."),
)
SAVES = Wording(
    Sentence("Keep the {card.sign}, because it can start a later run."),
    Sentence("Move {number} lost it: you could have kept the {card.sign} for a later run."),
    Sentence("You kept the {card.sign} for a later run, and that won it."),
)
OUTS = Wording(
    Counted(
        "Then {count} card in the stock will help you, not {other}.",
        "Then {count} cards in the stock will help you, not {other}.",
    ),
    Counted(
        "Move {number} lost it: {count} card in the stock could have helped you, not {other}.",
        "Move {number} lost it: {count} cards in the stock could have helped you, not {other}.",
    ),
    Counted(
        "You left a play for {count} card in the stock, not {other}, and that won it.",
        "You left a play for {count} cards in the stock, not {other}, and that won it.",
    ),
)
CLOSE_CALL = Wording(
    Sentence("It is a close call, but on these cards it works out better."),
    Sentence("Move {number} lost it, but it was a close call."),
    Sentence("Move {number} won it, and it was a close call."),
)

# With an open stock
SEES_STOCK = Wording(
    Sentence("With the stock in this order, it ends better."),
    Sentence("Move {number} lost it: with the stock in this order, another move would have won."),
    Sentence("You planned move {number} for the stock, and that won it."),
)
CAN_WIN = SEES_STOCK._replace(advice=Sentence("That way you can win."))
FEWEST = SEES_STOCK._replace(
    advice=Counted(
        "That way you can leave {count} card, and no way leaves fewer.",
        "That way you can leave {count} cards, and no way leaves fewer.",
    )
)

LASTING = KEEPS, SAVES, PAIR, CAN_WIN, FEWEST
"""The reasons that are about the end of a run, and so stay true while it is played."""
