"""What the page suggests that the player does next."""

from datetime import date
from enum import Enum, auto

from golf_core.deals import DAILY_LEVELS, TOUR, Course, Level, Medal, tour_course
from golf_core.game import Status
from golf_core.session import Hole, Session

# An invitation that is not taken up comes back less and less often.
_EARLY_WINS = 2
_INVITING_GAMES = (4, 6, 10, 20, 50)
_DAYS_THAT_INVITE = 3


class Invitation(Enum):
    TODAYS_DEAL = auto()
    TOUR = auto()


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
        level = next(iter(session.history.daily_results(hole.day)), hole.level or level)
    return level if level in DAILY_LEVELS else Level.HARD


def next_daily(session: Session) -> Level | None:
    """After a daily deal, return the next level of today's that has no result, if there is one."""
    hole = session.hole
    if not hole.day or hole.level not in DAILY_LEVELS or session.is_framed:
        return None
    start = DAILY_LEVELS.index(hole.level) if hole.day == session.today else 0
    played = session.history.daily_results(session.today)
    in_turn = (*DAILY_LEVELS[start:], *DAILY_LEVELS[:start])
    return next((level for level in in_turn if level not in played), None)


def level_to_suggest(session: Session) -> Level | None:
    """Return the next level up, if the win on the table is the one that has earned the offer."""
    progress = session.history.progress
    is_won = session.game.position.status is Status.WON
    return progress.offered_after(session.hole.game_id) if is_won else None


def invitation(session: Session) -> Invitation | None:
    """Return what the ending on the table invites the player to try for the first time, if any."""
    hole, progress, days = session.hole, session.history.progress, len(session.streak.days)
    is_early_win = hole.game.position.status is Status.WON and progress.wins <= _EARLY_WINS
    is_due = hole.kind.is_free_play and (is_early_win or progress.results in _INVITING_GAMES)
    is_due = days <= _DAYS_THAT_INVITE if hole.day else is_due
    has_other_step = day_streak_needs(session) or level_to_suggest(session)
    if not is_due or session.is_framed or session.standing.match or has_other_step:
        return None
    if not (days or hole.day):
        return Invitation.TODAYS_DEAL
    return None if progress.tour_wins else Invitation.TOUR


def unfinished(session: Session) -> list[Hole]:
    """Return the games to list as unfinished. A course's latest round waits on its picture."""
    pictured = {hole.id for hole in tour_rounds(session).values()}
    return [each for each in session.waiting() if each.id not in pictured]


def tour_rounds(session: Session) -> dict[int, Hole]:
    """Return the open hole of the latest unfinished round on each course, the latest first."""
    rounds: dict[int, Hole] = {}
    for hole in session.hole, *session.waiting():
        if hole.kind.tour and hole.is_worth_keeping:
            rounds.setdefault(hole.kind.tour, hole)
    return rounds


def course_to_go_on(session: Session) -> Course:
    """Return the course that the player last left, unless they left it on winning a medal."""
    progress, hole = session.history.progress, next(iter(tour_rounds(session).values()), None)
    if hole and hole.kind.round:
        wins = progress.tour_rounds.get(hole.kind.round.id, ())
        if not (hole.game.position.status is Status.WON and sum(wins) in set(Medal)):
            return tour_course(hole.kind.tour)
    return progress.next_course or TOUR[-1]
