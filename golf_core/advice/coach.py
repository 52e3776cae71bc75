"""The coach, which turns an adviser's verdicts into a hint, or a review of a game's choices."""

from typing import NamedTuple

from ..game.game import Game
from ..game.position import DRAW, Position, first_move
from ..steps import Steps
from .advisers import Adviser, Turn, Verdict, score_after_run
from .reasons import Reason


class Tip(NamedTuple):
    """A run to play. If it is empty, the advice is to draw."""

    run: str
    reason: Reason | None = None
    other: str = ""  # The run that the reason compares it with, if it compares.


class Decision(NamedTuple):
    """A real choice in a game, which is one where the options clearly differ."""

    move_index: int
    is_right: bool
    # Two runs from that move on. The player made the better if they were right, or else the other.
    better: str
    other: str
    fair_moves: str
    reason: Reason | None
    cost: int = 0  # The strokes that a wrong choice lost, as the stock happened to lie.


def turn_at(game: Game, count: int) -> Turn:
    """Return the moment in a game's line after `count` moves."""
    start = game.line.rfind(DRAW, 0, count) + 1
    return Turn(game.positions[start], game.line[start:count])


def find_tip(adviser: Adviser, turn: Turn) -> Steps[Tip]:
    """Return the adviser's run, and why it beats the most tempting other run."""
    verdict = yield from adviser.judge(turn)
    best, *others = verdict.runs
    # To stop part-way through the best run tempts nobody, so that needs no reason.
    tempting = [run for run in others if not best.startswith(run)]
    if verdict.outlook or not tempting:
        return Tip(best, verdict.outlook)
    other = max(tempting, key=len)
    reason = yield from adviser.explain(turn.position, best, other)
    return Tip(best, reason, other if reason else "")


def play_by(adviser: Adviser, position: Position) -> Steps[str]:
    """Return the moves of a player who follows every hint, to the end of the hole."""
    moves = ""
    while not position.is_over:
        run = (yield from adviser.judge(Turn(position))).runs[0]
        run += "" if position.after(run).is_over else DRAW
        position, moves = position.after(run), moves + run
    return moves


def review_choices(adviser: Adviser, game: Game) -> Steps[list[Decision]]:
    """Return each real choice in a game's line, in order."""
    decisions = []
    for index, position in enumerate(game.positions[:-1]):
        if len(position.legal_moves) > 1:
            verdict = yield from _judge_move(adviser, turn_at(game, index), game.line[index])
            played = game.line[index:].partition(DRAW)[0]
            if decision := (yield from _decision(adviser, position, verdict, index, played)):
                decisions.append(decision)
    return decisions


def _judge_move(adviser: Adviser, turn: Turn, move: str) -> Steps[Verdict]:
    """Return the verdict on a move that was made. The move that a hint gives is always fair."""
    verdict = yield from adviser.judge(turn)
    hinted = first_move(verdict.runs[0])
    if move == hinted or not turn.played:
        return verdict
    # Fewer stops are left than when the run began, so a second look tells them apart better.
    closer = yield from adviser.judge(Turn(turn.position))
    fair = (each for each in turn.position.legal_moves if each in closer.fair_moves + hinted)
    return verdict._replace(fair_moves="".join(fair))


def _decision(
    adviser: Adviser, position: Position, verdict: Verdict, index: int, played: str
) -> Steps[Decision | None]:
    """Return the choice made by playing this run, or None if there was nothing to get wrong."""
    fair = verdict.fair_moves
    if first_move(played) not in fair:
        better = verdict.runs[0]
        reason = yield from adviser.explain(position, better, played)
        lost = yield from score_after_run(position, played)
        cost = max(0, lost - (yield from score_after_run(position, better)))
        return Decision(index, False, better, played, fair, reason, cost)
    # Resisting a needless draw earns no credit, or nearly every move would be a choice.
    if all(move in fair for move in position.plays):
        return None
    traps = [run for run in verdict.runs if run and run[0] not in fair]
    other = max(traps, key=len, default=next(move for move in position.plays if move not in fair))
    reason = (yield from adviser.explain(position, played, other)) if traps else None
    return Decision(index, True, played, other, fair, reason)


def lessons_in(decisions: list[Decision]) -> list[Decision]:
    """Return the wrong choices that have a reason, the costliest first."""
    wrong = (each for each in decisions if each.reason and not each.is_right)
    return sorted(wrong, key=lambda each: -each.cost)


def best_move_in(decisions: list[Decision]) -> Decision | None:
    """Return the right choice that is most worth praise: the one that gave up most, or won most."""
    right = (each for each in decisions if each.reason and each.is_right)
    return max(
        right,
        key=lambda each: (
            len(each.other) > len(each.better),
            abs(len(each.better) - len(each.other)),
        ),
        default=None,
    )
