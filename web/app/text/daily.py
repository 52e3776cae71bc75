"""What the table says about the day's deals and the streak."""

from golf_core.session import Session

from ..suggestions import day_streak_needs
from .phrase import Phrase, Plural

TODAYS_DEAL = Phrase("Today’s deal")
YESTERDAYS_DEAL = Phrase("Yesterday’s deal")
# Translators: A short button: play today's deal of that level.
TODAYS_LEVEL = Phrase("Today’s {level}")
IS_READY = Phrase("Today’s deal is ready.")
STREAK = Plural("Streak: {count} day.", "Streak: {count} days.")

_MARK = Phrase("Your streak needs a daily deal.")
_NEEDS_TODAY = Plural(
    "Play today’s deal to keep your {count}-day streak.",
    "Play today’s deal to keep your {count}-day streak.",
)
_NEEDS_YESTERDAY = Plural(
    "Play yesterday’s deal to keep your {count}-day streak.",
    "Play yesterday’s deal to keep your {count}-day streak.",
)


def what_streak_needs(session: Session) -> str:
    """Return a sentence that names the deal which the streak still needs, or an empty string."""
    day = day_streak_needs(session)
    if day is None:
        return ""
    return (_NEEDS_TODAY if day == session.today else _NEEDS_YESTERDAY)(session.streak.length)


def streak_mark(session: Session) -> str | None:
    """Return what the dot on the menu's button means, or None if there is no dot."""
    return _MARK() if day_streak_needs(session) else None
