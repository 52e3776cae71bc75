"""`golf solve` and `golf autoplay`, which play deals to their end and print the results."""

from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypeAlias

from ..advice.advisers import play_by
from ..advice.english import format_cards
from ..deals.coaching import adviser_for
from ..deals.levels import Level, parse_level
from ..game.drawing import title
from ..game.position import DRAW, Position
from ..game.rules import Rules, is_winning
from ..search.solver import solve
from ..steps import finish
from ..strategies.measuring import Performance, format_intervals, play_deal
from .jobs import map_deals
from .json_lines import json_line
from .own_player import load_player
from .sources import NamedDeal, Sources
from .terminal import printable


class _Hole(NamedTuple):
    """A deal played to its end. `name` is its number, or the file that it came from."""

    name: int | str
    start: Position
    moves: str
    score: int


# Returns the moves that finish a deal. It must be picklable, to be sent to other processes.
_Player: TypeAlias = Callable[[Position, int | None], str]


def solve_lines(options: Namespace) -> Iterator[str]:
    return _lines(options, _by_solver, "best possible score", has_intervals=False)


def autoplay_lines(options: Namespace) -> Iterator[str]:
    if options.level is not None:
        return _lines(options, partial(_by_hints, parse_level(options.level)), "Hint's score")
    load_player(options.player)  # Report a wrong name before any deal is played.
    return _lines(options, partial(_by_strategy, options.player), f"{options.player}'s score")


def _by_solver(start: Position, _: int | None) -> str:
    return solve(start).moves


def _by_hints(level: Level, start: Position, _: int | None) -> str:
    return finish(play_by(adviser_for(None, start.rules, level), start))


def _by_strategy(name: str, start: Position, number: int | None) -> str:
    return play_deal(name, load_player(name), start, number)


def _lines(
    options: Namespace, player: _Player, score_name: str, has_intervals: bool = True
) -> Iterator[str]:
    rules = Rules(options.rules, options.must_play)
    sources = Sources(options.deals)
    holes = map_deals(sources, partial(_play, rules=rules, player=player), options.jobs)
    if options.json:
        return map(_as_json, holes)
    if sources.count == 1:
        return _as_turns(next(holes), score_name)
    return _as_rows(holes, sources.name_width, has_intervals)


def _play(named: NamedDeal, rules: Rules, player: _Player) -> _Hole:
    start = Position.from_deal(named.deal, rules)
    moves = player(start, named.deal.number)
    return _Hole(named.name, start, moves, start.after(moves).score)


def _as_json(hole: _Hole) -> str:
    won = is_winning(hole.score)
    return json_line(hole.name, hole.start.rules, score=hole.score, won=won, moves=hole.moves)


def _as_turns(hole: _Hole, score_name: str) -> Iterator[str]:
    """Yield one hole in detail, with a line for each card turned and the run played on it."""
    name = title(hole.name if isinstance(hole.name, int) else None, hole.start.rules)
    yield f"{name}: {_result(hole)}, {score_name} {hole.score}\n"
    position = hole.start
    for turn, run in enumerate(hole.moves.split(DRAW)):
        position = position.after(DRAW) if turn else position
        step = f"{'Draw ' if turn else 'Start'} {position.top}"
        yield f"{step}  play {format_cards(position, run)}" if run else step
        position = position.after(run)
    yield f"\nColumns are in brackets. Moves: {hole.moves}"


def _as_rows(holes: Iterator[_Hole], name_width: int, has_intervals: bool) -> Iterator[str]:
    """Yield a table with a row for each hole, followed by the number of wins and the mean score."""

    def row(name: int | str, score: int | str, result: str, moves: str) -> str:
        return f"{printable(name):>{name_width}}  {score:>5}  {result:6}  {moves}"

    yield row("Deal", "Score", "Result", "Moves")
    scores: Counter[int] = Counter()
    for hole in holes:
        scores[hole.score] += 1
        yield row(hole.name, hole.score, _result(hole), hole.moves)
    total = Performance("", scores)
    won = f"Won {total.wins} of {total.games} ({total.win_rate:.1%})"
    yield f"\n{won}, mean score {total.mean_score:z.2f}"
    if has_intervals:
        yield "95% intervals: wins {}, mean score {}".format(*format_intervals(total))


def _result(hole: _Hole) -> str:
    return "won" if is_winning(hole.score) else "lost"
