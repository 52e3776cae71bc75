"""The review of a hole."""

from .phrase import Phrase, Plural

REVIEW = Phrase("Review")
NOT_YET = Phrase("A hole can be reviewed once it is over.")
YOUR_SCORE = Phrase("Your score")
BEST_POSSIBLE = Phrase("Best possible")
CADDIES_SCORE = Phrase("The caddie’s")
NO_SLIPS = Phrase("No move cost a stroke.")
WITHIN_REACH = Phrase("Best score still within reach")
SLIPS = Phrase("Moves that cost strokes")
ABOUT_SLIPS = Phrase(
    "Choose one to play on from there. It is a mistake only if the caddie, seeing what you saw,"
    " clearly preferred another move."
)
DREW = Phrase("Move {number}: drew")
PLAYED = Phrase("Move {number}: {card}")
BETTER_TO_DRAW = Phrase("Better to draw.")
BETTER_TO_PLAY = Phrase("Better to play the {card}.")
CADDIE_WOULD_DRAW = Phrase("The caddie would draw.")
CADDIE_WOULD_PLAY = Phrase("The caddie would play the {card}.")
MISTAKE = Phrase("Mistake")
BAD_LUCK = Phrase("Bad luck")

CHART = Plural("From {best} to {worst} in {count} move", "From {best} to {worst} in {count} moves")
WIN_LINE = Phrase("Above the dashes is a win")
START = Phrase("Start")
MOVE = Phrase("Move {number}")
