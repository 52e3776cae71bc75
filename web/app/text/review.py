"""The review of a hole, and trying its lessons again."""

from .phrase import Phrase, Plural

REVIEW = Phrase("Review")
NOT_YET = Phrase("A hole can be reviewed once it is over.")
YOUR_SCORE = Phrase("Your score")
BEST_POSSIBLE = Phrase("Best possible")
# Translators: The score that the caddie, the game's adviser, makes on these cards.
CADDIES_SCORE = Phrase("The caddie’s")
LOOKING = Phrase("The caddie is going over your moves…")
PERFECT = Phrase("Perfect. No move cost you a stroke.")
NO_LESSONS = Phrase("Well played. From what you could see, every move was a good one.")

# Translators: A stroke is the unit of score. Use one word for it everywhere.
LESSON = Plural("Move {number} cost {count} stroke", "Move {number} cost {count} strokes")
YOU_PLAYED = Phrase("You played")
BETTER = Phrase("Better")
# Translators: After a picture of cards: and then draw from the stock.
THEN_DRAW = Phrase("draw")
RUN = Phrase("{cards.series}")
TRY_IT_AGAIN = Phrase("Try it again")
SMALLER = Plural("Smaller slips cost {count} stroke.", "Smaller slips cost {count} strokes.")
BAD_LUCK = Plural(
    "Bad luck and close calls cost {count} stroke.",
    "Bad luck and close calls cost {count} strokes.",
)
LEFT_EARLY = Plural("Leaving early cost {count} stroke.", "Leaving early cost {count} strokes.")

WITHIN_REACH = Phrase("Best score still within reach")
# Translators: Read aloud for a chart of the best score after each move.
CHART = Plural("From {best} to {worst} in {count} move", "From {best} to {worst} in {count} moves")
WIN_LINE = Phrase("Above the dashes is a win")
# Translators: The start of the hole, on a chart.
START = Phrase("Start")
MOVE = Phrase("Move {number}")

LESSON_OF = Phrase("Lesson {number} of {last}")
YOU_DREW = Phrase("You drew here. Find a better move.")
YOU_PLAYED_CARD = Phrase("You played the {card} here. Find a better move.")
NOT_THAT = Phrase("No, there is a better move. Try another.")
YES = Phrase("Yes!")
AS_GOOD = Phrase("Yes! That is as good as the caddie’s own.")
SHOW_ANSWER = Phrase("Show the answer")
NEXT_LESSON = Phrase("Next lesson")
BACK_TO_REVIEW = Phrase("Back to review")
