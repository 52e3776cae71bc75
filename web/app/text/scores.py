"""The scorecard."""

from .phrase import Phrase, Plural

SCORECARD = Phrase("Scorecard")
HOLE = Phrase("Hole")
HOLES = Phrase("Holes")
PAR = Phrase("Par")
SCORE = Phrase("Score")
TOTAL = Phrase("Total")
TO_PAR = Phrase("To par")
FRONT_NINE = Phrase("Out")
BACK_NINE = Phrase("In")
ABOUT_CARD = Phrase("Course {course} · {level} · {rules}.")
ABOUT_STAR = Phrase("A star marks an assisted hole.")
GO_ON = Phrase("Go on")
LEAVE_HOLE = Phrase("Leave hole, scoring {score}")
SHARE_RESULT = Phrase("Share result")
SHARE_COURSE = Phrase("Share course")

ROUND_OVER = Phrase("Round complete")
LEVEL_PAR = Phrase("Level par")
UNDER_PAR = Plural("{count} under par", "{count} under par")
OVER_PAR = Plural("{count} over par", "{count} over par")
ROUND_WINS = Plural(
    "You cleared {count} hole out of {length}.", "You cleared {count} holes out of {length}."
)
LEFT_EARLY = Phrase("Left early")
