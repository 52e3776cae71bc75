"""The day's deals, the calendar and the streak."""

from .phrase import Phrase, Plural
from .terms import Term

DAILY_DEALS = Phrase("Daily deals")
TODAY = Phrase("Today")
ABOUT = Phrase("The same for everyone. Finish any of today’s, won or lost, to keep your streak.")
ABOUT_PAST = Phrase("A past day’s deals do not count towards the streak.")
RULES = Phrase("Rules: {rules}.")
PLAY = Phrase("Play")
NOT_PLAYED = Phrase("Not played")
WON = Phrase("Won")
DAY_STREAK = Phrase("Daily streak")
BEST_STREAK = Phrase("Best streak")

EARLIER_MONTH = Phrase("Earlier month")
LATER_MONTH = Phrase("Later month")
DAY_WON = Phrase("{day}: won. {result}.")
DAY_LOST = Phrase("{day}: finished. {result}.")
DAY_UNPLAYED = Phrase("{day}: not played.")
WEEKDAYS = (
    *(Term("Monday", "Mo"), Term("Tuesday", "Tu"), Term("Wednesday", "We"), Term("Thursday", "Th")),
    *(Term("Friday", "Fr"), Term("Saturday", "Sa"), Term("Sunday", "Su")),
)
FIRST_WEEKDAY = Term("the calendar's first column: 1 for Monday to 7 for Sunday", "1")

TODAYS_DEAL = Phrase("Today’s deal")
# Translators: A short button: play today's deal of that level.
TODAYS_LEVEL = Phrase("Today’s {level}")
IS_READY = Phrase("Today’s deal is ready.")
STREAK = Plural("Streak: {count} day.", "Streak: {count} days.")
