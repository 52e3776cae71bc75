"""What the table says about the day's deals and the streak."""

from .phrase import Phrase, Plural

TODAYS_DEAL = Phrase("Today’s deal")
# Translators: A short button: play today's deal of that level.
TODAYS_LEVEL = Phrase("Today’s {level}")
IS_READY = Phrase("Today’s deal is ready.")
STREAK = Plural("Streak: {count} day.", "Streak: {count} days.")
