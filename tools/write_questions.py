"""Writes the Tour's opening questions: `python3 -m tools.write_questions`.

The deals are tried in order, so every run writes the same file.
"""

from collections.abc import Iterator
from itertools import count, pairwise
from pathlib import Path

from golf_core.advice.reasons import Reason, find_reason
from golf_core.advice.review import judge_move
from golf_core.deals import question_list
from golf_core.deals.questions import Question
from golf_core.deals.tour import TOUR, TourCourse
from golf_core.dice import Dice
from golf_core.game.cards import Rank
from golf_core.game.position import DRAW, Position, cards_moved, column_index, first_move
from golf_core.game.rules import RuleSet
from golf_core.search.sight import Sight
from golf_core.search.solver import best_score
from golf_core.simulated.habit_players import HabitPlayer, simulate
from golf_core.simulated.habits import Habit
from golf_core.steps import finish

QUESTIONS_A_COURSE = 2
# A position must be small enough to take in at a glance.
_CARDS = range(10, 21)
_LONGEST_RUN = 4
_CLEAR_LEAD = 2  # The figure that a reason gives must be better by this much.

HEADER = '''\
"""For each course: a deal, the moves to a position, and the better and the worse run from there.

Written by `python3 -m tools.write_questions`.
"""
'''


def candidates(course: TourCourse) -> Iterator[tuple[Question, Position]]:
    """Yield each small choice between two moves that the course's own player meets."""
    player = HabitPlayer(course.habit)
    plays = 1 if course.number in (1, 6) else 2  # These two ask whether to play or to draw.
    for number in (each for each in count(1) if each not in course.pool):
        position, moves = Position.from_deal(number, course.rules), ""
        for run in simulate(position, player).play(Dice(0)).moves.split(DRAW)[:-3]:
            if position.cards_left in _CARDS and len(position.plays) == plays:
                options = finish(player.rank_options(Sight.from_position(position)))
                runs = (each.run for each in options if not each.run.stops_short)
                other = next((each.moves for each in runs if each.moves[0] != run[:1]), "")
                if bool(run) + bool(other) == plays and max(len(run), len(other)) <= _LONGEST_RUN:
                    yield Question(number, moves, run, other), position
            position, moves = position.after(run + DRAW), moves + run + DRAW


def shows_idea(course: TourCourse, question: Question, position: Position, reason: Reason) -> bool:
    ranks = [position.top.rank, *(card.rank for card in cards_moved(position, question.better))]
    match course.rules.rule_set:
        case RuleSet.PUTT_PUTT:
            is_joined = {Rank.KING, Rank.ACE} in map(set, pairwise(ranks))
            return is_joined and len(question.better) - len(question.other) >= _CLEAR_LEAD
        case RuleSet.DEAD_KING:
            return reason.habit is Habit.KINGS_AND_ACES and reason.values.get("base") is Rank.JACK
    if reason.habit is not course.habit:
        return False
    firsts = {position.after(move).top.rank for move in question.better[:1] + question.other[:1]}
    if course.habit is not Habit.KINGS_AND_ACES and firsts & {Rank.KING, Rank.ACE}:
        return False  # Another habit would give the answer too.
    count, other = reason.values.get("count"), reason.values.get("other")
    match course.habit:
        case Habit.TALL_COLUMNS:
            heights = [
                len(position.columns[column_index(move)])
                for move in question.better + question.other
            ]
            return len(heights) == 2 and heights[0] - heights[1] >= _CLEAR_LEAD
        case Habit.KINGS_AND_ACES:
            return True
        case Habit.HOLD_BACK:
            return "needy" in reason.values
    if isinstance(count, int) and isinstance(other, int):
        return count - other >= _CLEAR_LEAD
    # Between two cards of one rank, what they uncover is all that differs.
    ends = {position.after(run).top.rank for run in (question.better, question.other)}
    return "low" in reason.values and len(ends) == len(question.better) == len(question.other) == 1


def is_clear(question: Question, position: Position) -> bool:
    """Return whether the better run scores better on this very deal, and the caddie agrees."""
    better, other = (position.after(run + DRAW) for run in (question.better, question.other))
    if best_score(better) >= best_score(other):
        return False
    return judge_move(position, first_move(question.other)) == first_move(question.better)


def find_questions(course: TourCourse) -> list[Question]:
    """Return the first few clear questions. Each names other cards, or has another reason."""
    found: dict[object, Question] = {}
    for question, position in candidates(course):
        reason = find_reason(position, question.better, question.other, HabitPlayer(course.habit))
        if reason and shows_idea(course, question, position, reason):
            first_card = position.after((question.better or question.other)[0]).top
            key = reason.sentence if course.habit is Habit.OPTIONS else first_card.rank
            if key not in found and is_clear(question, position):
                found[key] = question
        if len(found) == QUESTIONS_A_COURSE:
            break
    return list(found.values())


def module_text() -> str:
    lines = [HEADER, "QUESTIONS = {"]
    for course in TOUR:
        rows = (f"        {tuple(each)},".replace("'", '"') for each in find_questions(course))
        lines += [f"    {course.number}: [", *rows, "    ],"]
    return "\n".join([*lines, "}", ""])


if __name__ == "__main__":
    Path(question_list.__file__).write_text(module_text(), encoding="utf-8", newline="\n")
