"""Choose the adviser whose hints and review a deal gets."""

from ..advice.advisers import Adviser, Caddie, HabitAdviser, Solver
from ..game import Rules
from ..simulated.habits import Habit
from .levels import Level
from .tour import TOUR, tour_course


def adviser_for(deal: int | str | None, rules: Rules, level: Level, tour: int = 0) -> Adviser:
    """Return a new adviser for one deal.

    A deal from the Tour keeps its adviser in a link that does not name the course, so that a shared
    game is reviewed by the adviser whose hints it had.
    """
    if rules.open_stock:
        return Solver()
    pools = (each for each in TOUR if level is not Level.HARD and each.rules == rules)
    if course := tour_course(tour) if tour else next((c for c in pools if deal in c.pool), None):
        return HabitAdviser(course.habit, course.lesson)
    if level is Level.TRICKY:
        return HabitAdviser(Habit.HOLD_BACK, Habit.TALL_COLUMNS)
    return HabitAdviser(Habit.LONGEST_RUN) if level in (Level.EASY, Level.MEDIUM) else Caddie()
