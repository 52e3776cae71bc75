"""The deals and puzzles that the game offers."""

from .coaching import adviser_for
from .levels import Level
from .opening import OPENING_MOVES
from .pars import standard_par
from .puzzles import LAST_PUZZLE
from .questions import Question, questions_of
from .schedule import DAILY_LEVELS, ROUND_LENGTHS, days_of
from .tour import TOUR, TOUR_HOLES, Course, Medal, course_on, medal_for, tour_course
