"""The scorecard."""

from .phrase import Phrase, Plural

SCORECARD = Phrase("Scorecard")
HOLE = Phrase("Hole")
HOLES = Phrase("Holes")
PAR = Phrase("Par")
SCORE = Phrase("Score")
TOTAL = Phrase("Total")
# Translators: The score minus par. A narrow heading.
TO_PAR = Phrase("To par")
# Translators: Golf's heading for the total of holes 1 to 9. Three letters at most.
FRONT_NINE = Phrase("Out")
# Translators: The same for holes 10 to 18.
BACK_NINE = Phrase("In")
ABOUT_CARD = Phrase("Course {course} · {level} · {rules}.")
ABOUT_STAR = Phrase("A star marks an assisted hole.")
LEAVE_HOLE = Phrase("Leave hole, scoring {score}")
SHARE_RESULT = Phrase("Share result")

ROUND_OVER = Phrase("Round complete")
# Translators: The round's total was exactly par.
EVEN_PAR = Phrase("Even par")
ROUND_WINS = Plural(
    "You cleared {count} hole out of {length}.", "You cleared {count} holes out of {length}."
)
# Translators: Said of a hole that was given up before its end.
LEFT_EARLY = Phrase("Left early")
