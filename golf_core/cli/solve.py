"""`golf solve` and `golf autoplay`, which play deals to their end and print the results."""

from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from ..advice.advisers import play_by
from ..deals.coaching import adviser_for
from ..deals.levels import Level
from ..errors import printable
from ..game import DRAW, Game
from ..game.drawing import title
from ..hints import format_cards
from ..search.solver import Solution, solve
from ..steps import finish
from ..strategies.measuring import Performance, format_intervals, play_deal
from .jobs import map_deals
from .json_lines import json_line
from .own_player import load_player
from .sources import Sources


def solve_lines(options: Namespace) -> Iterator[str]:
    return _lines(options, solve, "best possible score")


def autoplay_lines(options: Namespace) -> Iterator[str]:
    if options.level:
        return _lines(options, partial(_by_hints, options.level), "Hint's score")
    load_player(options.player)  # Report a wrong name before any deal is played.
    return _lines(options, partial(_by_strategy, options.player), f"{options.player}'s score")


def _by_hints(level: Level, game: Game) -> Solution:
    moves = finish(play_by(adviser_for(None, game.rules, level), game.position))
    return Solution(game.position.after(moves).score, moves)


def _by_strategy(name: str, game: Game) -> Solution:
    return play_deal(name, load_player(name), game)


def _lines(options: Namespace, play: Callable[[Game], Solution], score_name: str) -> Iterator[str]:
    """Yield the output for a function that finishes games. It is pickled for other processes."""
    sources = Sources(options.deals, options.rules)
    if options.json:
        for name, end in map_deals(sources, play, options.jobs):
            yield json_line(name, options.rules, score=end.score, won=end.won, moves=end.moves)
    elif sources.count == 1:
        ((_, game),) = sources
        yield from _as_turns(game, play(game), score_name)
    else:
        width, scores = sources.name_width, Counter[int]()
        yield f"{'Deal':>{width}}  Score  Result  Moves"
        for name, end in map_deals(sources, play, options.jobs):
            scores[end.score] += 1
            yield f"{printable(name):>{width}}  {end.score:>5}  {_result(end):6}  {end.moves}"
        total = Performance("", scores)
        won = f"Won {total.wins} of {total.games} ({total.win_rate:.1%})"
        yield f"\n{won}, mean score {total.mean_score:z.2f}"
        if play is not solve:
            yield "95% intervals: wins {}, mean score {}".format(*format_intervals(total))


def _as_turns(game: Game, end: Solution, score_name: str) -> Iterator[str]:
    """Yield one game in detail, with a line for each card turned and the run played on it."""
    yield f"{title(game.deal.number, game.rules)}: {_result(end)}, {score_name} {end.score}\n"
    position = game.position
    for turn, run in enumerate(end.moves.split(DRAW)):
        position = position.after(DRAW) if turn else position
        step = f"{'Draw ' if turn else 'Start'} {position.top}"
        yield f"{step}  play {format_cards(position, run)}" if run else step
        position = position.after(run)
    yield f"\nColumns are in brackets. Moves: {end.moves}"


def _result(end: Solution) -> str:
    return "won" if end.won else "lost"
