"""`golf rate`, which prints each deal's par, best possible score and difficulty."""

from argparse import Namespace
from collections.abc import Iterator

from ..deals.pars import par
from ..dice import Dice
from ..errors import printable
from ..game import Game
from ..search.solver import best_score
from ..simulated.players import CLUB
from ..simulated.simulation import Simulation
from .jobs import map_deals
from .json_lines import json_line
from .sources import Sources

_PLAYS = 200


def rate_lines(options: Namespace) -> Iterator[str]:
    sources = Sources(options.deals, options.rules)
    if not options.json:
        yield f"{'Deal':>{sources.name_width}}  Par  Best  Simulated club player wins"
    for name, (usual, best, wins) in map_deals(sources, _rate, options.jobs):
        if options.json:
            yield json_line(name, options.rules, par=usual, best=best, club_win_rate=wins)
        else:
            yield f"{printable(name):>{sources.name_width}}  {usual:>3}  {best:>4}  {wins:6.1%}"


def _rate(game: Game) -> tuple[int, int, float]:
    """Return a deal's par, its best possible score and the club player's share of wins."""
    wins = Simulation(game.position, CLUB).wins(_PLAYS, Dice(0))
    return par(game.deal, game.rules), best_score(game), wins / _PLAYS
