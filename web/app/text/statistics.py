"""The statistics."""

from .phrase import Phrase, Plural
from .terms import Term

STATISTICS = Phrase("Statistics")
LEAVE_OUT_ASSISTED = Phrase("Leave out assisted holes")
ABOUT_ASSISTED = Phrase("Those with advice, or a draw taken back.")
ADDING_UP = Phrase("Adding up…")
NO_HOLES = Phrase("No holes yet under these rules. Finish one and it will show here.")

HANDICAP = Phrase("Handicap")
ABOUT_HANDICAP = Plural(
    "How many cards you left beyond par in your last {count} unassisted hole: lower is better.",
    "How many cards you left beyond par, on average, in your last {count} unassisted holes:"
    " lower is better.",
)
TOO_FEW = Plural(
    "Finish {count} unassisted hole to get one.", "Finish {count} unassisted holes to get one."
)
TREND = Phrase("Your handicap has gone from {first} to {last}.")

AT_PAR = Phrase("Par or better")
LONGEST_RUN = Phrase("Longest run")
# By the score to par.
RESULTS = {
    # Translators: Under a bar, in about eight letters: an eagle or better.
    -2: Phrase("Eagle+"),
    -1: Phrase("Birdie"),
    0: Phrase("Par"),
    1: Phrase("Bogey"),
    # Translators: Under a bar: a double bogey.
    2: Phrase("Double"),
    3: Phrase("Worse"),
}
BAR = Plural("{result}: {count} hole.", "{result}: {count} holes.")

WON = Term("heading, above the share of holes that were won", "Won")
ASSISTED_HOLES = Phrase("Assisted")
MEAN_SCORE = Phrase("Mean score")
BEST_SCORE = Phrase("Best score")
WINS_IN_A_ROW = Phrase("Wins in a row")
# Translators: The most wins in a row.
MOST_IN_A_ROW = Phrase("Most in a row")
# Translators: {length} is 9 or 18 holes.
BEST_ROUND = Phrase("Best round of {length}")

ROUNDS = Phrase("Rounds")
EARLIER = Phrase("Earlier ones")
LATER = Phrase("Later ones")
RECENT_HOLES = Phrase("Recent holes")
DAILY = Phrase("daily")
MUST_PLAY = Phrase("must play")
ASSISTED = Phrase("assisted")
NOT_COUNTED = Phrase("not counted")
