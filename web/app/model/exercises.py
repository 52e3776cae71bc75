"""The exercises, each of which shows a position of its own in place of the hole's.

Like other advice, each has `words` and `marked` moves. It also has a `heading` of two lines,
and a `course` if its cards are from the Tour and have nothing to do with the hole.
"""

from typing import NamedTuple, TypeAlias

from golf_core.advice import CLOSE_CALL, Decision, Turn, turn_at
from golf_core.deals import Course, Question, questions_of, tour_course
from golf_core.game import DRAW, Game, Position, first_move
from golf_core.history import Round

from ..text import advice as text
from ..text import review, sentences, speech, tour
from ..text.ending import how_it_ended
from .findings import Findings


class Retry(NamedTuple):
    """A lesson that is being tried again."""

    lesson: Decision
    start: Game
    place: int  # The lesson's index among the review's lessons.
    lessons: int  # How many lessons the review has.
    accepted: str = ""  # The player's good move, and what they played of the run after it.
    is_shown: bool = False  # Whether the player has asked for the answer.

    @property
    def course(self) -> None:
        return None

    @property
    def game(self) -> Game:
        return Game(self.start.deal, self.start.rules, self.start.moves + self.accepted)

    @property
    def heading(self) -> tuple[str, str]:
        return review.LESSON_OF(number=self.place + 1, last=self.lessons), ""

    @property
    def is_answered(self) -> bool:
        return self.is_shown or bool(self.accepted)

    def asked_again(self) -> "Retry":
        return self._replace(accepted="", is_shown=False)

    def with_answer_shown(self) -> "Retry":
        return self._replace(accepted="", is_shown=True)

    def turn_after(self, move: str) -> Turn:
        """Return the moment in the run that this move would make."""
        turn = turn_at(self.start, len(self.start.moves))
        return turn._replace(played=turn.played + move)

    @property
    def marked(self) -> str:
        better = self.lesson.better or DRAW
        if self.accepted:
            return better.removeprefix(self.accepted) if better.startswith(self.accepted) else ""
        return better if self.is_shown else ""

    def words(self, _: Position, spoken: bool = False) -> str:
        lesson, position = self.lesson, self.start.position
        if not self.is_answered:
            played = first_move(lesson.played)
            return text.about_move(position, played, review.BEAT_DRAW, review.BEAT_PLAY)
        if not self.accepted:
            return text.hint(position, lesson.better, lesson.reason or CLOSE_CALL, spoken)
        # The lesson's reason is not given, because it is about the table before the move.
        is_better = self.accepted[0] == first_move(lesson.better)
        praise = sentences(review.YES(), review.what_it_leads_to(lesson))
        verdict = praise if is_better else review.AS_GOOD()
        if not spoken:
            return verdict
        onward = speech.next_play(self.game.position, self.marked[:1])
        return sentences(speech.last_move(self.game), "" if self.accepted[1:] else verdict, onward)


class Walk(NamedTuple):
    """One step of a walk through a game. It shows the position before a move, or the end."""

    findings: Findings
    move_index: int
    round: Round | None = None  # If it is the computer player's game, the round that it is in.

    @property
    def course(self) -> Course | None:
        return tour_course(self.round.tour) if self.round else None

    @property
    def game(self) -> Game:
        return self.findings.game_before(self.move_index)

    @property
    def heading(self) -> tuple[str, str]:
        last = len(self.findings.game.line)
        progress = review.MOVE_OF(number=min(self.move_index + 1, last), last=last)
        return (tour.COMPUTERS_GAME(), progress) if self.round else (progress, "")

    @property
    def is_answered(self) -> bool:
        return True

    @property
    def is_last(self) -> bool:
        return self.move_index == len(self.findings.game.line)

    def moved_by(self, count: int) -> "Walk":
        last = len(self.findings.game.line)
        return self._replace(move_index=min(max(self.move_index + count, 0), last))

    def asked_again(self) -> "Walk":
        return self.moved_by(-self.move_index)

    def with_answer_shown(self) -> "Walk":
        return self

    @property
    def _decision(self) -> Decision | None:
        return next(
            (d for d in self.findings.decisions or () if d.move_index == self.move_index), None
        )

    @property
    def marked(self) -> str:
        """The better run where the move mattered, and otherwise the move that was made."""
        if decision := self._decision:
            return decision.better or DRAW
        return self.findings.game.line[self.move_index : self.move_index + 1]

    def words(self, _: Position, spoken: bool = False) -> str:
        made = speech.last_move(self.game) if spoken and self.move_index else ""
        return sentences(made, self._about_next_move(spoken))

    def _about_next_move(self, spoken: bool) -> str:
        if self.is_last:
            return how_it_ended(self.game.position)
        position, move = self.game.position, self.findings.game.line[self.move_index]
        decision = self._decision
        if decision is None:
            return text.about_move(position, move, review.NEXT_DRAW, review.NEXT_PLAY)
        if decision.is_right:
            opening = review.WON_HERE()
        elif self.round:
            opening = text.about_move(position, move, tour.COMPUTER_DREW, tour.COMPUTER_PLAYED)
        else:
            opening = text.about_move(position, move, review.WORSE_DRAW, review.WORSE_PLAY)
        better = text.hint(position, decision.better, decision.reason or CLOSE_CALL, spoken)
        return sentences(opening, better)


class Quiz(NamedTuple):
    """One of the questions that open a course of the Tour."""

    course: Course
    place: int  # The question's index among the course's questions.
    chosen: str = ""  # The move that the player has chosen.
    is_answered: bool = False

    @property
    def question(self) -> Question:
        return questions_of(self.course)[self.place]

    @property
    def game(self) -> Game:
        return self.question.game(self.course)

    @property
    def heading(self) -> tuple[str, str]:
        last = len(questions_of(self.course))
        return self.course.name(), tour.QUESTION_OF(number=self.place + 1, last=last)

    @property
    def is_right(self) -> bool:
        return self.chosen == first_move(self.question.better)

    def asked_again(self) -> "Quiz":
        return Quiz(self.course, self.place)

    def with_answer_shown(self) -> "Quiz":
        return self._replace(is_answered=True)

    @property
    def marked(self) -> str:
        return (self.question.better or DRAW) if self.is_answered else ""

    def words(self, _: Position, spoken: bool = False) -> str:
        if not self.is_answered:
            return tour.WHICH()
        question = self.question
        if self.chosen not in ("", *question.choices):  # The exception is about the other card.
            question = question._replace(is_exception=False)
        return tour.answer(self.course, question, self.chosen)


Exercise: TypeAlias = Retry | Walk | Quiz
