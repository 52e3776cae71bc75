"""The Tour: a series of courses, on each of which one idea decides the game.

A course is a round of nine, drawn from that course's own pool of deals. Once released, a course's
number, rules and pool must never change.
"""

from enum import IntEnum
from typing import NamedTuple

from .. import problems
from ..dice import Dice
from ..game import STANDARD, Deal, Game, Position, Rules, RuleSet
from ..messages import Phrase
from ..simulated.habit_players import HabitPlayer, crowd, simulate
from ..simulated.habits import Habit
from ..simulated.players import CAREFUL, NOVICE, Player
from ..text.notation import parse_number
from .graded import read_list
from .levels import Level

TOUR_HOLES = 9

_SEED = 3  # The seeds of dates and numbered courses, in schedule.py, are 1 and 2.
_INATTENTIVE = NOVICE._replace(name="inattentive", overlook_percent=20)


class Medal(IntEnum):
    """Each medal's value is the number of holes that must be won without help, in one round."""

    BRONZE = 3
    SILVER = 5
    GOLD = 7


def medal_for(wins: int) -> Medal | None:
    return max((medal for medal in Medal if medal <= wins), default=None)


class Course(NamedTuple):
    number: int
    look: str  # Its block in web/static/css/looks.css.
    name: Phrase
    idea: Phrase
    habit: Habit  # The last of the habits that its deals reward.
    opponent: Player | HabitPlayer  # The computer player, who lacks the course's idea.
    level: Level = Level.TRICKY
    rules: Rules = STANDARD
    shows_counter: bool = False

    @property
    def lesson(self) -> Habit:
        """The first habit that its computer player lacks."""
        return Habit.TALL_COLUMNS if self.opponent is CAREFUL else self.habit

    @property
    def list_name(self) -> str:
        return f"tour/{self.number}"

    @property
    def pool(self) -> tuple[int, ...]:
        """The numbers of all of its deals, lowest first."""
        return read_list(self.list_name)

    @property
    def rounds_in_pool(self) -> int:
        return len(self.pool) // TOUR_HOLES

    def deal_numbers(self, course_number: int) -> list[int]:
        """Return the nine deals that a link's `course` number stands for on this course.

        The first `rounds_in_pool` numbers share no deal, nor do the next as many, and so on.
        """
        shuffle, place = divmod(course_number - 1, self.rounds_in_pool)
        dealt = Dice(_SEED, self.number, shuffle).sample(self.pool, (place + 1) * TOUR_HOLES)
        return dealt[-TOUR_HOLES:]

    def opponents_game(self, deal: Deal) -> Game:
        """Return the computer player's game on a deal, which is the same for everyone."""
        start = Position.from_deal(deal, self.rules)
        played = simulate(start, self.opponent).play(Dice(_SEED, deal.number or 0))
        return Game(deal, self.rules, played.moves)


TOUR = (
    Course(
        1,
        "meadow",
        Phrase("Play what fits"),
        Phrase(
            "Before you draw, look at every column for a card one higher or one lower."
            " Keep playing until nothing fits."
        ),
        Habit.LONGEST_RUN,
        _INATTENTIVE,
        Level.EASY,
    ),
    Course(
        2,
        "seaside",
        Phrase("Look for the longest run"),
        Phrase(
            "When two cards fit, count how many you could play after each one."
            " Take the way that plays the most."
        ),
        Habit.LONGEST_RUN,
        NOVICE,
        Level.EASY,
    ),
    Course(
        3,
        "desert",
        Phrase("Dig the tall columns"),
        Phrase(
            "Give each card points for the height of its column: five if it is full, one if the"
            " card is alone. Add up each run, and play the one with the most points."
        ),
        Habit.TALL_COLUMNS,
        CAREFUL,
    ),
    Course(
        4,
        "heather",
        Phrase("Keep your options open"),
        Phrase(
            "Give each card points for the height of its column. Then look at the cards that each"
            " run leaves free. Add a point for each pair that fits, like a 9 and a 10."
        ),
        Habit.OPTIONS,
        crowd(Habit.TALL_COLUMNS),
    ),
    Course(
        5,
        "autumn",
        Phrase("Kings and Aces first"),
        Phrase(
            "A King goes only on a Queen, and an Ace only on a 2. So when you add up a run, give"
            " each of them five more points. Pass one up only for a run that still has more."
        ),
        Habit.KINGS_AND_ACES,
        crowd(Habit.OPTIONS),
    ),
    Course(
        6,
        "slate",
        Phrase("Hold a card back"),
        Phrase(
            "You may draw even when a card fits. Do not end a run on a Queen if that leaves more"
            " Kings than Queens in the columns. Do the same for 2s and Aces."
        ),
        Habit.HOLD_BACK,
        crowd(Habit.KINGS_AND_ACES),
    ),
    Course(
        7,
        "harbour",
        Phrase("Count the stock"),
        Phrase(
            "The counter shows the ranks that are left in the stock."
            " When you add up a run, give two more points to a card that goes on none of them."
        ),
        Habit.COUNTING,
        crowd(Habit.HOLD_BACK),
        shows_counter=True,
    ),
    Course(
        8,
        "lake",
        Phrase("Putt Putt"),
        Phrase(
            "Here Kings and Aces connect, so a run can go Queen, King, Ace, 2."
            " Runs are longer, but you will still need every habit that you have learned."
        ),
        Habit.HOLD_BACK,
        CAREFUL,
        rules=Rules(RuleSet.PUTT_PUTT),
    ),
    Course(
        9,
        "castle",
        Phrase("Dead King"),
        Phrase(
            "Here nothing goes on a King, so every King ends your run."
            " A Queen now goes only on a Jack, so save your Jacks for Queens, and Queens for Kings."
        ),
        Habit.HOLD_BACK,
        CAREFUL,
        rules=Rules(RuleSet.DEAD_KING),
    ),
)


def tour_course(number: int) -> Course:
    return TOUR[number - 1]


def course_on(habit: Habit) -> Course:
    """Return the course that teaches a habit. Course 1 teaches only the rules, so it is skipped."""
    return next(course for course in TOUR[1:] if course.habit is habit)


def parse_tour_number(text: str) -> int:
    return parse_number(text, len(TOUR), problems.BAD_TOUR, problems.NO_TOUR)
