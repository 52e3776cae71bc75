"""The kinds of advice that can be on the table.

Each has `words` to show, a `spoken` form for screen readers, and `marked` moves to highlight.
"""

from typing import NamedTuple, TypeAlias

from golf_core.advice.coach import Lesson
from golf_core.advice.reasons import Reason
from golf_core.deals.opening import OPENING_MOVES
from golf_core.deals.questions import Question, questions_of
from golf_core.deals.tour import TourCourse
from golf_core.game.game import Game
from golf_core.game.position import DRAW, Position

from ..text import advice as text
from ..text import guide, reasons, review, speech, tour
from ..text.phrase import sentences


class Hint(NamedTuple):
    """The caddie's run. When it is empty, the advice is to draw."""

    run: str
    other: str = ""  # The most tempting other run, which `reason` compares this one with.
    reason: Reason | None = None

    @property
    def marked(self) -> str:
        return self.run or DRAW

    def words(self, position: Position, spoken: bool = False) -> str:
        run, other, reason = self
        why = reasons.for_hint(position, run, other, reason, spoken) if reason else ""
        return text.hint(position, run, why, spoken)

    def spoken(self, position: Position) -> str:
        return self.words(position, spoken=True)


class ExactHint(NamedTuple):
    """The solver's next run, for a player who can see the stock."""

    run: str
    score: int  # The score that the best play from here reaches.

    @property
    def marked(self) -> str:
        return self.run or DRAW

    def words(self, position: Position, spoken: bool = False) -> str:
        return text.hint(position, self.run, text.where_it_leads(self.score), spoken)

    def spoken(self, position: Position) -> str:
        return self.words(position, spoken=True)


class NextCard(NamedTuple):
    """A puzzle's hint. It is only one card, because the whole run would give the solution away."""

    marked: str

    def words(self, position: Position) -> str:
        return speech.NEXT_CARD(card=position.after(self.marked).top)

    def spoken(self, position: Position) -> str:
        return speech.next_play(position, self.marked)


class Guide(NamedTuple):
    """The guided opening, after `step` of its moves."""

    step: int

    @property
    def marked(self) -> str:
        return OPENING_MOVES[self.step : self.step + 1]

    def words(self, _: Position) -> str:
        return guide.LINES[self.step]()

    def spoken(self, position: Position) -> str:
        return sentences(self.words(position), speech.next_play(position, self.marked))


# What is shown after the guide's last move, or after another move than the marked one.
LAST_GUIDE_STEP = Guide(len(OPENING_MOVES))


class BestLine(NamedTuple):
    """The solver's moves from the position on the table."""

    moves: str
    score: int
    playing: bool = False  # Whether the moves are being made automatically.

    @property
    def marked(self) -> str:
        return self.moves[0]

    def words(self, position: Position) -> str:
        return text.best_line(position, self.moves, self.score)

    def spoken(self, position: Position) -> str:
        return text.best_line(position, self.moves, self.score, spoken=True)


class Retry(NamedTuple):
    """A lesson that is being tried again. Its position is shown in place of the hole's."""

    lesson: Lesson
    start: Game
    place: int  # The lesson's index among the review's lessons.
    lessons: int  # How many lessons the review has.
    accepted: str = ""  # The player's good move, and what they played of the run after it.
    is_shown: bool = False  # Whether the player has asked for the answer.

    @property
    def game(self) -> Game:
        return Game(self.start.deal, self.start.rules, self.start.moves + self.accepted)

    @property
    def is_answered(self) -> bool:
        return self.is_shown or bool(self.accepted)

    def asked_again(self) -> "Retry":
        return self._replace(accepted="", is_shown=False)

    def with_answer_shown(self) -> "Retry":
        return self._replace(accepted="", is_shown=True)

    @property
    def marked(self) -> str:
        better = self.lesson.better or DRAW
        if self.accepted:
            return better.removeprefix(self.accepted) if better.startswith(self.accepted) else ""
        return better if self.is_shown else ""

    def words(self, _: Position, spoken: bool = False) -> str:
        lesson, position = self.lesson, self.start.position
        if not self.is_answered:
            played = lesson.played[:1] or DRAW
            return text.about_move(position, played, review.YOU_DREW, review.YOU_PLAYED_CARD)
        if self.accepted and self.accepted[0] != (lesson.better or DRAW)[0]:
            return review.AS_GOOD()
        why = reasons.for_lesson(position, lesson.better, lesson.played, lesson.reason)
        if self.accepted:
            return sentences(review.YES(), why)
        return text.hint(position, lesson.better, why, spoken)

    def spoken(self, position: Position) -> str:
        if not self.accepted:
            return self.words(position, spoken=True)
        verdict = self.words(position) if len(self.accepted) == 1 else ""
        onward = speech.next_play(self.game.position, self.marked[:1])
        return sentences(speech.last_move(self.game), verdict, onward)


class Quiz(NamedTuple):
    """One of the questions that open a course of the Tour."""

    course: TourCourse
    place: int  # The question's index among the course's questions.
    chosen: str = ""  # The move that the player has chosen.
    is_answered: bool = False

    @property
    def question(self) -> Question:
        return questions_of(self.course)[self.place]

    @property
    def game(self) -> Game:
        return self.question.game(self.course)

    def asked_again(self) -> "Quiz":
        return Quiz(self.course, self.place)

    def with_answer_shown(self) -> "Quiz":
        return self._replace(is_answered=True)

    @property
    def marked(self) -> str:
        return (self.question.better or DRAW) if self.is_answered else ""

    def words(self, _: Position) -> str:
        if not self.is_answered:
            return tour.WHICH()
        _deal, _moves, better, other = self.question
        return tour.answer(self.course, self.game.position, better, other, self.chosen)

    def spoken(self, position: Position) -> str:
        return self.words(position)


# An exercise shows a position of its own in place of the hole's.
Exercise: TypeAlias = Retry | Quiz
ShownAdvice: TypeAlias = Hint | ExactHint | NextCard | Guide | BestLine | Exercise
