"""What the page suggests that the player does next."""

from datetime import date

from golf_core.deals.levels import Level
from golf_core.deals.schedule import DAILY_LEVELS
from golf_core.game.position import Status
from golf_core.session import Session


def day_streak_needs(session: Session) -> date | None:
    """Return the day whose deal the player should be reminded of, to keep their streak."""
    return None if session.is_framed else session.streak.day_needed


def is_daily_due(session: Session) -> bool:
    """Return whether a daily deal should be the table's first suggestion.

    It is when the player has come back to a table left between games, or is about to start an
    ordinary deal while their streak needs one.
    """
    hole, today = session.hole, session.today
    is_unplayed = hole.is_at_start and not hole.game.can_redo
    if session.is_framed or not (is_unplayed or hole.game.position.is_over):
        return False
    if hole.touched.date() < today:
        return today not in session.streak.days or day_streak_needs(session) is not None
    was_picked = hole.is_new_deal and not hole.link
    return is_unplayed and was_picked and day_streak_needs(session) is not None


def daily_level(session: Session) -> Level:
    """Return the level of today's deal to suggest."""
    level, hole = session.settings.level, session.hole
    if hole.day:  # Someone who climbed from Easy to Hard on that day starts on Easy again.
        level = next(iter(_levels_played(session, hole.day)), hole.level or level)
    return level if level in DAILY_LEVELS else Level.HARD


def next_daily(session: Session) -> Level | None:
    """After a daily deal, return the next level of today's that has no result, if there is one."""
    hole = session.hole
    if not hole.day or hole.level not in DAILY_LEVELS or session.is_framed:
        return None
    start = DAILY_LEVELS.index(hole.level) if hole.day == session.today else 0
    played = _levels_played(session, session.today)
    in_turn = (*DAILY_LEVELS[start:], *DAILY_LEVELS[:start])
    return next((level for level in in_turn if level not in played), None)


def level_to_suggest(session: Session) -> Level | None:
    """Return the next level up, if the win on the table is the one that has earned the offer."""
    progress = session.history.progress
    is_won = session.game.position.status is Status.WON
    return progress.offered_after(session.hole.game_id) if is_won else None


def is_tour_due(session: Session) -> bool:
    """Return whether the win on the table should offer the Tour."""
    hole, progress = session.hole, session.history.progress
    is_own_win = hole.kind.is_free_play and hole.game.position.status is Status.WON
    if not (is_own_win and progress.is_tour_due) or session.is_framed:
        return False
    return not day_streak_needs(session)  # The table has no room for both buttons.


def _levels_played(session: Session, day: date) -> list[Level]:
    rules = session.next_choice.rules
    return [level for level in DAILY_LEVELS if session.history.daily_result(day, rules, level)]
