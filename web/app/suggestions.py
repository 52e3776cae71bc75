"""What the page suggests that the player does next."""

from datetime import date

from golf_core.deals.levels import Level
from golf_core.deals.schedule import DAILY_LEVELS
from golf_core.game.position import Status
from golf_core.session import Session


def daily_to_suggest(session: Session) -> Level | None:
    """Return the level of the daily deal to suggest, or None if the player is not to be asked."""
    if session.puzzle or session.is_framed or not _is_between_games(session):
        return None
    if session.today in session.history.days().kept:
        return None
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
    progress = session.history.progress()
    is_won = session.game.position.status is Status.WON
    return progress.offered_after(session.hole.id) if progress and is_won else None


def _is_between_games(session: Session) -> bool:
    """Return whether the table is left over from an earlier day, or is unplayed during a streak."""
    hole, today = session.hole, session.today
    if hole.game.position.is_over:
        return hole.touched[:10] < str(today) and not session.would_wait
    if hole.game.line:
        return False
    if hole.day:
        return hole.day_started < today
    was_picked = hole.kind.is_free_play and hole.level is not None and not hole.link
    return was_picked and (hole.day_started < today or session.streak > 0)


def _levels_played(session: Session, day: date) -> list[Level]:
    rules = session.next_choice.rules
    return [level for level in DAILY_LEVELS if session.history.daily_record(day, rules, level)]
