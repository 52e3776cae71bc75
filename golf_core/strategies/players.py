"""Play a game by a strategy. The built-in ones always give the same answer to the same sight."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import chain
from typing import TypeAlias

from .. import problems
from ..advice.caddie import Advice, advise, advise_greedily
from ..dice import Dice
from ..errors import GolfError, IllegalMoveError, ParseError, quote, wrong_type
from ..game import DRAW, Game, Position
from ..game.game import as_position
from ..game.position import ranks_to_come
from ..search.sight import Sight
from ..simulated.habit_players import THOUGHTFUL
from ..simulated.players import SIMULATED, Player
from ..simulated.simulation import Runner
from ..steps import finish

# A strategy is given what a player can see. It returns its next moves, where an empty string is a
# draw, or else an `Advice`, which is a run and the draw after it.
Strategy: TypeAlias = Callable[[Sight], str | Advice]


def _play_as(player: Player, sight: Sight) -> Advice:
    runner = Runner(sight.layout, player)
    dice = Dice(sight.top, *sight.unseen, *chain(*sight.columns))
    _, run = runner.play_run(runner.start, sight.top, sum(sight.unseen), dice)
    return Advice(run, stops_short=bool(sight.after(run).plays))


def _play_thoughtfully(sight: Sight) -> Advice:
    return Advice(*finish(THOUGHTFUL.rank_options(sight))[0].run)


PLAYERS: Mapping[str, Strategy] = {
    **{player.name: partial(_play_as, player) for player in SIMULATED},
    "greedy": advise_greedily,
    "thoughtful": _play_thoughtfully,
    "caddie": advise,
}


def as_strategy(player: Strategy | str) -> Strategy:
    """Return the built-in player of this name, or the argument itself if it is a strategy."""
    if callable(player):
        return player
    if not isinstance(player, str):
        raise wrong_type("a strategy, which is a function of a Sight", player)
    if player not in PLAYERS:
        raise ParseError(problems.UNKNOWN_PLAYER, given=quote(player), choices=", ".join(PLAYERS))
    return PLAYERS[player]


def autoplay(position: Position | Game, strategy: Strategy | str = advise) -> str:
    """Return the moves that a strategy makes from here to the end. The default is the caddie."""
    position, strategy, made = as_position(position), as_strategy(strategy), ""
    ranks_to_come(position)  # A stock in an unknown order is no fault of the strategy's.
    while not position.is_over:
        answer = strategy(Sight.from_position(position))
        try:
            moves = _moves_in(answer, position)
            position = position.after(moves)
        except GolfError as error:
            raise IllegalMoveError(problems.IN_MOVE, number=len(made) + 1, cause=error) from None
        made += moves
    return made


def _moves_in(answer: str | Advice, position: Position) -> str:
    """Return the moves that a strategy's answer stands for."""
    if isinstance(answer, Advice):
        return answer.run if position.after(answer.run).is_over else answer.run + DRAW
    if not isinstance(answer, str):
        raise wrong_type('a strategy to return moves, such as "3" or "d"', answer)
    return answer or DRAW
