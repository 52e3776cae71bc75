"""`golf solve` and `golf autoplay`, which play deals to their end and print the results."""

from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ..advice.advisers import adviser_for
from ..advice.caddie import ADVISERS, autoplay_in_steps
from ..advice.coach import play_by
from ..advice.english import format_cards
from ..deals.levels import REWARDED_HABITS, Level, parse_level
from ..game.drawing import title
from ..game.position import DRAW, Position
from ..game.rules import Rules, is_winning
from ..search.solver import solve
from ..steps import finish
from .jobs import map_deals
from .json_lines import json_line
from .sources import NamedDeal, Sources
from .terminal import printable

SOLVER = "solver"


class _Hole(NamedTuple):
    """A deal played to its end. `name` is its number, or the file that it came from."""

    name: int | str
    player: str
    start: Position
    moves: str
    score: int


def solve_lines(options: Namespace) -> Iterator[str]:
    rules = Rules(options.rules, options.must_play)
    sources = Sources(options.deals)
    player = options.player if options.level is None else parse_level(options.level)
    holes = map_deals(sources, partial(_play, rules=rules, player=player), options.jobs)
    if options.json:
        return map(_as_json, holes)
    if sources.count == 1:
        return _as_turns(next(holes))
    return _as_rows(holes, sources.name_width)


def _moves_by(player: str, start: Position) -> str:
    """Return the moves with which the solver, a level's hints or an adviser finish the hole."""
    if player == SOLVER:
        return solve(start).moves
    if isinstance(player, Level):
        return finish(play_by(adviser_for(REWARDED_HABITS.get(player)), start))
    return finish(autoplay_in_steps(start, ADVISERS[player]))


def _play(named: NamedDeal, rules: Rules, player: str) -> _Hole:
    start = Position.from_deal(named.deal, rules)
    moves = _moves_by(player, start)
    return _Hole(
        named.name,
        "Hint" if isinstance(player, Level) else player,
        start,
        moves,
        start.after(moves).score,
    )


def _as_json(hole: _Hole) -> str:
    won = is_winning(hole.score)
    return json_line(hole.name, hole.start.rules, score=hole.score, won=won, moves=hole.moves)


def _as_turns(hole: _Hole) -> Iterator[str]:
    """Yield one hole in detail, with a line for each card turned and the run played on it."""
    name = title(hole.name if isinstance(hole.name, int) else None, hole.start.rules)
    score = "best possible score" if hole.player == SOLVER else f"{hole.player}'s score"
    yield f"{name}: {_result(hole)}, {score} {hole.score}\n"
    position = hole.start
    for turn, run in enumerate(hole.moves.split(DRAW)):
        position = position.after(DRAW) if turn else position
        step = f"{'Draw ' if turn else 'Start'} {position.top}"
        yield f"{step}  play {format_cards(position, run)}" if run else step
        position = position.after(run)
    yield f"\nColumns are in brackets. Moves: {hole.moves}"


def _as_rows(holes: Iterator[_Hole], name_width: int) -> Iterator[str]:
    """Yield a table with a row for each hole, followed by the number of wins and the mean score."""

    def row(name: int | str, score: int | str, result: str, moves: str) -> str:
        return f"{printable(name):>{name_width}}  {score:>5}  {result:6}  {moves}"

    yield row("Deal", "Score", "Result", "Moves")
    count = wins = total = 0
    for hole in holes:
        count, wins, total = count + 1, wins + is_winning(hole.score), total + hole.score
        yield row(hole.name, hole.score, _result(hole), hole.moves)
    yield f"\nWon {wins} of {count} ({wins / count:.1%}), mean score {total / count:z.2f}"


def _result(hole: _Hole) -> str:
    return "won" if is_winning(hole.score) else "lost"
