"""The built-in players, as strategies. Each always gives the same answer to the same sight."""

from collections.abc import Mapping
from functools import partial
from itertools import chain

from .. import problems
from ..advice.caddie import Advice, advise, advise_greedily
from ..dice import Dice
from ..errors import ParseError, quote
from ..search.sight import Sight
from ..simulated.habit_players import THOUGHTFUL
from ..simulated.players import CAREFUL, CLUB, NOVICE, Player
from ..simulated.simulation import Runner
from ..steps import finish
from .playing import Strategy


def _play_as(player: Player, sight: Sight) -> Advice:
    runner = Runner(sight.layout, player)
    dice = Dice(sight.top, *sight.unseen, *chain(*sight.columns))
    _, run = runner.play_run(runner.start, sight.top, sum(sight.unseen), dice)
    return Advice(run, stops_short=bool(sight.after(run).plays))


def _play_thoughtfully(sight: Sight) -> Advice:
    return Advice(*finish(THOUGHTFUL.rank_options(sight))[0].run)


PLAYERS: Mapping[str, Strategy] = {
    **{player.name: partial(_play_as, player) for player in (NOVICE, CLUB, CAREFUL)},
    "greedy": advise_greedily,
    "thoughtful": _play_thoughtfully,
    "caddie": advise,
}


def find_player(name: str) -> Strategy:
    if name not in PLAYERS:
        raise ParseError(problems.UNKNOWN_PLAYER, given=quote(name), choices=", ".join(PLAYERS))
    return PLAYERS[name]
