"""`golf solve` and `golf autoplay`: deals played to their end."""

from argparse import Namespace
from collections.abc import Iterator
from typing import NamedTuple

from ..advice.caddie import ADVISERS, autoplaying
from ..game.position import DRAW, Position
from ..game.rules import Rules, is_winning
from ..search.solver import solve
from ..steps import finish
from .json_lines import json_line
from .progress import show_progress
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


def playing_lines(options: Namespace) -> Iterator[str]:
    rules = Rules(options.rules, options.must_play)
    sources = Sources(options.deals)
    holes = show_progress((_play(named, rules, options.player) for named in sources), sources.count)
    if options.json:
        return map(_as_json, holes)
    if sources.count == 1:
        return _as_steps(next(holes))
    return _as_rows(holes, sources.name_width)


def _line_of(player: str, start: Position) -> str:
    if player == SOLVER:
        return solve(start).moves
    return finish(autoplaying(start, ADVISERS[player]))


def _play(named: NamedDeal, rules: Rules, player: str) -> _Hole:
    start = Position.from_deal(named.deal, rules)
    moves = _line_of(player, start)
    return _Hole(named.name, player, start, moves, start.after(moves).score)


def _as_json(hole: _Hole) -> str:
    won = is_winning(hole.score)
    return json_line(hole.name, hole.start.rules, score=hole.score, won=won, moves=hole.moves)


def _as_steps(hole: _Hole) -> Iterator[str]:
    title = "Board" if isinstance(hole.name, str) else f"Deal {hole.name}"
    score = "best possible score" if hole.player == SOLVER else f"{hole.player}'s score"
    yield f"{title} ({hole.start.rules}): {_result(hole)}, {score} {hole.score}\n"
    position = hole.start
    for turn, run in enumerate(hole.moves.split(DRAW)):
        position = position.after(DRAW) if turn else position
        step = f"{'Draw ' if turn else 'Start'} {position.top}"
        plays = []
        for move in run:
            position = position.after(move)
            plays.append(f"{position.top} ({move})")
        yield f"{step}  play {', '.join(plays)}" if plays else step
    yield f"\nColumns are in brackets. Moves: {hole.moves}"


def _as_rows(holes: Iterator[_Hole], name_width: int) -> Iterator[str]:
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
