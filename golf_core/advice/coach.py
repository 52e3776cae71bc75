"""The coach, which finds the moves that mattered in a game by what each run led to.

A run is compared with another on the real cards: the adviser's `outcome` after the one, and after
the other. docs/solver.md has the method.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ..game import DRAW, Game, Position, is_winning
from ..messages import Phrase
from ..simulated.habits import Habit
from ..steps import Steps
from .advisers import Adviser, Turn, after_run
from .reasons import CLOSE_CALL, Reason


class Decision(NamedTuple):
    """A move that mattered, with two runs from that move on. An empty run is a draw."""

    move_index: int
    played: str
    other: str
    is_right: bool  # Whether the player's run was the better.
    score: int  # What the better run leads to.
    cost: int  # How many strokes more the worse run leads to.
    reason: Reason | None  # None for a close call, which no habit explains.
    decided: bool = False  # Whether it lost or won the game.

    @property
    def better(self) -> str:
        return self.played if self.is_right else self.other

    @property
    def habit(self) -> Habit | None:
        return self.reason.habit if self.reason else None

    @property
    def verdict(self) -> tuple[Phrase, Mapping[str, object]]:
        """The sentence that says why it lost or won the game, and the values for its blanks."""
        _, wording, values = self.reason or CLOSE_CALL
        sentence = wording.won if self.is_right else wording.lost
        return sentence, {**values, "number": self.move_index + 1}


class _Run(NamedTuple):
    """One of the player's runs."""

    move_index: int
    start: Position
    moves: str


def find_deciding_move(adviser: Adviser, game: Game) -> Steps[Decision | None]:
    """Return the move that lost or won a game's line, or None if it was the cards."""
    end, runs = game.positions[-1], _runs_of(game)
    if not end.is_over:
        return None
    if is_winning(end.score):
        return (yield from _winning_move(adviser, runs))
    for run in reversed(runs):
        if is_winning((yield from adviser.outcome(run.start))):
            return (yield from _mistake_in(adviser, run, is_deciding=True))
    return None


def find_decisions(adviser: Adviser, game: Game) -> Steps[list[Decision]]:
    """Return the moves that mattered in a game's line: the deciding one, then the costliest."""
    deciding, end = (yield from find_deciding_move(adviser, game)), game.positions[-1]
    mistakes = []
    for run in _runs_of(game):
        if deciding and 0 <= deciding.move_index - run.move_index <= len(run.moves):
            continue
        mistake = yield from _mistake_in(adviser, run)
        # A player who went on to do as well as the other run would have has nothing to learn here.
        if mistake and not (end.is_over and end.score <= mistake.score):
            mistakes.append(mistake)
    mistakes.sort(key=lambda each: (each.reason is None, -each.cost))
    return [deciding, *mistakes] if deciding else mistakes


def is_as_good(adviser: Adviser, turn: Turn, decision: Decision) -> Steps[bool]:
    """Return whether a run that has come this far can still end as well as the better one.

    In place of a move that lost the game, any win will do.
    """
    is_drawn = turn.played.endswith(DRAW)
    score = yield from adviser.outcome(turn.position) if is_drawn else _hinted(adviser, turn)
    return score <= decision.score or (decision.decided and is_winning(score))


def _runs_of(game: Game) -> list[_Run]:
    """Return each run of a game's line that offered a choice, and that has ended."""
    runs, index, lines = [], 0, game.line.split(DRAW)
    for moves in lines if game.positions[-1].is_over else lines[:-1]:
        if game.positions[index].plays:
            runs.append(_Run(index, game.positions[index], moves))
        index += len(moves) + 1
    return runs


def _hinted(adviser: Adviser, turn: Turn) -> Steps[int]:
    """Return what the hint at this moment leads to."""
    run = yield from adviser.advise(turn)
    return (yield from adviser.outcome(after_run(turn.position, run)))


def _mistake_in(adviser: Adviser, run: _Run, is_deciding: bool = False) -> Steps[Decision | None]:
    """Return the move at which a run went wrong, if the hint would have led to a better score.

    With `is_deciding`, return the move after which the hint no longer wins.
    """
    reached = yield from adviser.outcome(after_run(run.start, run.moves))
    # The caddie is slow, so it is asked only about a run that is known to have cost something.
    if reached <= (yield from adviser.outcome(run.start)):
        return None
    best = yield from _hinted(adviser, Turn(run.start))
    if best >= reached or (is_deciding and not is_winning(best)):
        return None
    for count in reversed(range(len(run.moves) + 1)):
        turn = Turn(run.start, run.moves[:count])
        score = yield from _hinted(adviser, turn)
        if is_winning(score) if is_deciding else score <= best:
            break
    better, played = (yield from adviser.advise(turn)), run.moves[count:]
    reason, index = adviser.explain(turn.position, better, played), run.move_index + count
    return Decision(index, played, better, False, score, reached - score, reason, is_deciding)


def _winning_move(adviser: Adviser, runs: list[_Run]) -> Steps[Decision | None]:
    """Return a run that kept the win where a tempting one loses it.

    It is the last that the adviser's lesson explains, or else the last that any habit does.
    """
    found = []
    for run in reversed(runs):
        end = run.start.after(run.moves).columns
        for other in (yield from adviser.temptations(run.start)):
            if run.start.after(other).columns == end:
                continue
            kept = yield from adviser.outcome(after_run(run.start, run.moves))
            lost = yield from adviser.outcome(after_run(run.start, other))
            if is_winning(kept) and not is_winning(lost):
                same = sum(other.startswith(run.moves[: n + 1]) for n in range(len(run.moves)))
                played, other, index = run.moves[same:], other[same:], run.move_index + same
                reason = adviser.explain(run.start.after(run.moves[:same]), played, other)
                found.append(Decision(index, played, other, True, kept, lost - kept, reason, True))
                if found[-1].habit is adviser.lesson:
                    return found[-1]
    return max(found, key=lambda each: each.reason is not None, default=None)
