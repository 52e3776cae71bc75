"""The words of the Tour."""

from golf_core.advice import HabitAdviser
from golf_core.deals import Course, Medal, Question
from golf_core.game import DRAW, Position, column_index, first_move
from golf_core.history import Scorecard, Try
from golf_core.messages import Phrase
from golf_core.session import Hole
from golf_core.simulated import Habit

from .advice import about_move, hint
from .labels import HOLE
from .phrase import sentences
from .review import YES

THE_TOUR = Phrase("The Tour")
INVITATION = Phrase("Next, the Tour teaches you to win more often.")
QUESTION_OF = Phrase("Question {number} of {last}")
WHICH = Phrase("Which would you play?")
NEXT_QUESTION = Phrase("Next question")
PLAY_COURSE = Phrase("Play the course")
# Translators: A narrow heading: the scores of the computer player.
COMPUTER = Phrase("Computer")
COMPUTERS_GAME = Phrase("The computer’s game")
COMPUTER_DREW = Phrase("The computer drew here, and that lost it.")
COMPUTER_PLAYED = Phrase("The computer played the {card.sign} here, and that lost it.")
NO_MEDAL_WHEN_OPEN = Phrase("With an open stock, a course earns no medal.")
START_AGAIN = Phrase("Start again")
NO_MEDAL_WITH_HELP = Phrase("You had help, so this win does not count for a medal.")
MEDALS = {
    Medal.BRONZE: Phrase("Bronze medal"),
    Medal.SILVER: Phrase("Silver medal"),
    Medal.GOLD: Phrase("Gold medal"),
}

_OUT_OF_REACH = Phrase("Too few holes are left for a medal.")
_PLAY_ON_FOR = {Medal.SILVER: Phrase("Play on for silver"), Medal.GOLD: Phrase("Play on for gold")}
_DRAW = Phrase("Draw")
_PLAY_CARD = Phrase("Play {card.sign}")
_NOT_DRAW = Phrase("Drawing now is not the best.")
_NOT_CARD = Phrase("The {card.sign} is not the best.")
# Why a course's idea does not apply, by its lesson.
_EXCEPTIONS = {
    Habit.LONGEST_RUN: Phrase("Here both runs are the same length."),
    Habit.HOLD_BACK: Phrase("Here the columns have enough others of that rank."),
}
_OUTSCORED = Phrase("Here the longer run has more points.")

EARNS = {
    Medal.BRONZE: Phrase("That earns the bronze medal!"),
    Medal.SILVER: Phrase("That earns the silver medal!"),
    Medal.GOLD: Phrase("That earns the gold medal!"),
}
_TO_GO = {
    Medal.BRONZE: Phrase("{count} more win for bronze.", "{count} more wins for bronze."),
    Medal.SILVER: Phrase("{count} more win for silver.", "{count} more wins for silver."),
    Medal.GOLD: Phrase("{count} more win for gold.", "{count} more wins for gold."),
}


def hole_reached(hole: Hole | None) -> str:
    """Return the hole at which a round goes on, or an empty string if it is not begun."""
    if hole is None or not (hole.played or hole.kind.number > 1):
        return ""
    return HOLE(number=hole.kind.number + hole.game.position.is_over)


def choice_label(position: Position, move: str) -> str:
    return _DRAW() if move == DRAW else _PLAY_CARD(card=position.columns[column_index(move)][-1])


def answer(course: Course, question: Question, chosen: str) -> str:
    """Return the answer to a question, with why it beats the move that was chosen, if any."""
    position, better, other = question.game(course).position, question.better, question.other
    is_wrong = chosen not in ("", first_move(better))
    if is_wrong and chosen != first_move(other):
        other = chosen.removesuffix(DRAW)
    reason = HabitAdviser(course.habit).explain(position, better, other) if position.plays else None
    return sentences(
        about_move(position, chosen, _NOT_DRAW, _NOT_CARD) if is_wrong else YES() if chosen else "",
        _EXCEPTIONS.get(course.lesson, _OUTSCORED)() if question.is_exception and reason else "",
        hint(position, better, reason),
    )


def medal_earned(card: Scorecard, result: Try | None) -> Medal | None:
    """Return the medal that this very try has earned in its round, if any."""
    wins = card.medal_wins
    return next((medal for medal in Medal if wins[medal - 1 : medal] == [result]), None)


def next_medal(card: Scorecard, number: int) -> str:
    """Return how near the next medal is after hole `number`, if it is still in reach."""
    if not card.round.has_medals:
        return NO_MEDAL_WHEN_OPEN()
    coming = _in_reach(card, number)
    if coming:
        return _TO_GO[coming](coming - len(card.medal_wins))
    return _OUT_OF_REACH() if is_hopeless(card, number) else ""


def is_hopeless(card: Scorecard, number: int) -> bool:
    """Return whether a round still has holes to play, but too few for any medal."""
    most = len(card.medal_wins) + card.round.length - number
    return most < Medal.BRONZE and card.round.has_medals and not card.is_complete


def play_on(card: Scorecard, number: int) -> str:
    """Return the label for playing on after a medal, if a better one is still in reach."""
    coming = _in_reach(card, number)
    return _PLAY_ON_FOR[coming]() if coming else ""


def _in_reach(card: Scorecard, number: int) -> Medal | None:
    wins, to_play = len(card.medal_wins), card.round.length - number
    return next((medal for medal in Medal if wins < medal <= wins + to_play), None)
