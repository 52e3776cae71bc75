"""The sentences that give a reason. reasons.py finds the facts for their blanks."""

from typing import NamedTuple

from ..messages import Phrase


class Wording(NamedTuple):
    """One reason, as it is put for each occasion."""

    advice: Phrase  # Beside the table, where the better run can be played.
    lost: Phrase  # After a game that was lost for want of that run.
    won: Phrase  # After a game that was won by it.


CLEARS = Wording(
    # Translators: In this file {number} counts the moves, and a blank with .sign is a card.
    Phrase("That clears the table."),
    Phrase("On move {number}, the {card.sign} would have cleared the table."),
    Phrase("You found the run that cleared the table."),
)
LONGER = Wording(
    Phrase(
        "Starting with the {card.sign} clears {count} card, not {other}.",
        "Starting with the {card.sign} clears {count} cards, not {other}.",
    ),
    Phrase(
        "Move {number} lost it: the {card.sign} would have cleared {count} card, not {other}.",
        "Move {number} lost it: the {card.sign} would have cleared {count} cards, not {other}.",
    ),
    Phrase(
        "You chose the {card.sign} and cleared {count} card, not {other}, and that won it.",
        "You chose the {card.sign} and cleared {count} cards, not {other}, and that won it.",
    ),
)
LONGER_LATER = LONGER._replace(
    advice=Phrase(
        "Going on with the {card.sign} clears {count} card in all, not {other}.",
        "Going on with the {card.sign} clears {count} cards in all, not {other}.",
    )
)
FITS = Wording(
    Phrase("The {card.sign} fits, so there is no need to draw yet."),
    Phrase("Move {number} lost it: you drew when the {card.sign} would fit."),
    Phrase("You played the {card.sign} before you drew, and that won it."),
)
TALLER = Wording(
    Phrase("The {card.sign} is in a taller column than the {other.sign}, so it hides more."),
    Phrase("Move {number} lost it: the {card.sign} was in a taller column than your {other.sign}."),
    Phrase("You took the {card.sign} from the taller column, and that won it."),
)
EVEN = Wording(
    Phrase("Taking the {card.sign} leaves the columns more even."),
    Phrase("Move {number} lost it: the {card.sign} would have left the columns more even."),
    Phrase("You took the {card.sign} to keep the columns even, and that won it."),
)
PAIR = Wording(
    Phrase("That leaves the {low.sign} and the {high.sign} ready to play together."),
    Phrase(
        "Move {number} lost it: you could have left the {low.sign} and the {high.sign}"
        " ready to play together."
    ),
    Phrase("You left the {low.sign} and the {high.sign} ready to play together, and that won it."),
)
VARIED = Wording(
    Phrase("That leaves the {card.sign} free, so more kinds of card will give you a play."),
    Phrase(
        "Move {number} lost it: leaving the {card.sign} free would have given you more options."
    ),
    Phrase("You left the {card.sign} free for more options, and that won it."),
)
AWKWARD = Wording(
    Phrase("That gets rid of the {card.sign}, which goes only on {base.with_article}."),
    Phrase(
        "Move {number} lost it: you left the {card.sign}, which goes only on {base.with_article}."
    ),
    Phrase("You got rid of the {card.sign} while you could, and that won it."),
)
SCARCE = Wording(
    Phrase(
        "That gets rid of the {card.sign}, which would have only {count} card to go on.",
        "That gets rid of the {card.sign}, which would have only {count} cards to go on.",
    ),
    Phrase(
        "Move {number} lost it: you left the {card.sign} with only {count} card to go on.",
        "Move {number} lost it: you left the {card.sign} with only {count} cards to go on.",
    ),
    Phrase("You got rid of the {card.sign} before its cards ran out, and that won it."),
)
STRANDED = Wording(
    Phrase("That gets rid of the {card.sign}, which goes on no card in the stock."),
    Phrase("Move {number} lost it: you left the {card.sign} with nothing in the stock to go on."),
    Phrase("You saw that the stock could not help the {card.sign}, and that won it."),
)
KEEPS = Wording(
    Phrase("Keep the {card.sign} for the {needy.sign}, which can go on it later."),
    Phrase("Move {number} lost it: you could have kept the {card.sign} for the {needy.sign}."),
    Phrase("You kept the {card.sign} for the {needy.sign}, and that won it."),
)
SAVES = Wording(
    Phrase("Keep the {card.sign}, because it can start a later run."),
    Phrase("Move {number} lost it: you could have kept the {card.sign} for a later run."),
    Phrase("You kept the {card.sign} for a later run, and that won it."),
)
OUTS = Wording(
    Phrase(
        "Then {count} card in the stock will help you, not {other}.",
        "Then {count} cards in the stock will help you, not {other}.",
    ),
    Phrase(
        "Move {number} lost it: {count} card in the stock could have helped you, not {other}.",
        "Move {number} lost it: {count} cards in the stock could have helped you, not {other}.",
    ),
    Phrase(
        "You left a play for {count} card in the stock, not {other}, and that won it.",
        "You left a play for {count} cards in the stock, not {other}, and that won it.",
    ),
)
CLOSE_CALL = Wording(
    Phrase("It is hard to see why, but on these cards it works out better."),
    Phrase("Move {number} lost it, but it was a close call."),
    Phrase("Move {number} won it, and it was a close call."),
)

# With an open stock
SEES_STOCK = Wording(
    Phrase("With the stock in this order, it ends better."),
    Phrase("Move {number} lost it: with the stock in this order, another move would have won."),
    Phrase("You planned move {number} for the stock, and that won it."),
)
CAN_WIN = SEES_STOCK._replace(advice=Phrase("That way you can win."))
FEWEST = SEES_STOCK._replace(
    advice=Phrase(
        "That way you can leave {count} card, and no way leaves fewer.",
        "That way you can leave {count} cards, and no way leaves fewer.",
    )
)

LASTING = KEEPS, SAVES, PAIR, CAN_WIN, FEWEST
"""The reasons that are about the end of a run, and so stay true while it is played."""
