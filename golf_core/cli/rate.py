"""`golf rate`, which prints each deal's par, best possible score and difficulty."""

from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ..dice import Dice
from ..game.position import Position
from ..game.rules import Rules
from ..scoring.club_par import par
from ..search.solver import best_score
from ..simulated.players import CLUB
from ..simulated.simulation import Simulation
from .jobs import map_deals
from .json_lines import json_line
from .sources import NamedDeal, Sources
from .terminal import printable

_PLAYS = 200


class _Rating(NamedTuple):
    name: int | str
    par: int
    best: int
    club_win_rate: float


def rate_lines(options: Namespace) -> Iterator[str]:
    rules = Rules(options.rules, options.must_play)
    sources = Sources(options.deals)
    ratings = map_deals(sources, partial(_rate, rules=rules), options.jobs)
    if options.json:
        return (_as_json(rating, rules) for rating in ratings)
    return _as_rows(ratings, sources.name_width)


def _rate(named: NamedDeal, rules: Rules) -> _Rating:
    start = Position.from_deal(named.deal, rules)
    wins = Simulation(start, CLUB).wins(_PLAYS, Dice(0))
    return _Rating(named.name, par(named.deal, rules), best_score(start), wins / _PLAYS)


def _as_json(rating: _Rating, rules: Rules) -> str:
    return json_line(
        rating.name, rules, par=rating.par, best=rating.best, club_win_rate=rating.club_win_rate
    )


def _as_rows(ratings: Iterator[_Rating], name_width: int) -> Iterator[str]:
    yield f"{'Deal':>{name_width}}  Par  Best  Simulated club player wins"
    for rating in ratings:
        scores = f"{rating.par:>3}  {rating.best:>4}"
        yield f"{printable(rating.name):>{name_width}}  {scores}  {rating.club_win_rate:6.1%}"
