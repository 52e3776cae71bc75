"""Have a simulated player play one position to its end, many times over."""

from typing import TypeAlias

from ..dice import Dice
from ..game import COLUMN_HEIGHT, DRAW, Position, Rank, is_winning
from ..game.position import column_move, ranks_to_come
from ..game.rules import hole_score
from ..search.layout import Layout
from ..search.solver import Solution
from .players import Player

# A tableau (what is left of the columns) is stored as one integer, with a few bits for each
# column's height. The empty tableau is 0.
_BITS = COLUMN_HEIGHT.bit_length()
_HEIGHT_MASK = 2**_BITS - 1
_NO_RANK = 0

# A move, the tableau that it leaves and the rank that it puts on the waste.
_Play: TypeAlias = tuple[str, int, int]


class BaseSimulation:
    """The base class of simulations, each of which plays one position as one player."""

    def play(self, dice: Dice) -> Solution:
        """Play the hole to its end once, and return the moves and the score."""
        raise NotImplementedError

    def scores(self, plays: int, dice: Dice) -> list[int]:
        """Play the hole `plays` times, and return the scores."""
        return [self.play(dice).score for _ in range(plays)]

    def wins(self, plays: int, dice: Dice) -> int:
        """Play the hole `plays` times, and return the number of wins."""
        return sum(map(is_winning, self.scores(plays, dice)))


class Simulation(BaseSimulation):
    """Plays one position repeatedly as one simulated player."""

    def __init__(self, position: Position, player: Player) -> None:
        self._runner = Runner(Layout.from_position(position), player)
        self._cards = position.cards_left
        self._tops = ranks_to_come(position)

    def play(self, dice: Dice) -> Solution:
        tableau, runs = self._runner.start, []
        stock_left = len(self._tops)
        for top in self._tops:
            stock_left -= 1
            tableau, run = self._runner.play_run(tableau, top, stock_left, dice)
            runs.append(run)
            if not tableau:
                break
        cards_left = self._cards - sum(map(len, runs))
        return Solution(hole_score(cards_left, stock_left), DRAW.join(runs))


class Runner:
    """Chooses a simulated player's runs. It is never told the stock's cards.

    `Position` is too slow for so many plays, so this class works on ranks alone and caches the
    choices that it finds.
    """

    def __init__(self, layout: Layout, player: Player) -> None:
        self._player = player
        self._must_play = layout.rules.must_play
        self._wanted = {int(top): frozenset(layout.rules.ranks_after(top)) for top in Rank}
        # For each column: its move, the offset of its bits, and its exposed rank at each height.
        self._columns = [
            (column_move(index), _BITS * index, [_NO_RANK, *ranks])
            for index, ranks in enumerate(layout.columns)
        ]
        self.start = sum(height << _BITS * index for index, height in enumerate(layout.heights))
        self._choices: dict[tuple[int, int], tuple[list[_Play], list[_Play]]] = {}
        self._runs: dict[tuple[int, int, int], int] = {}

    def play_run(self, tableau: int, top: int, stock_left: int, dice: Dice) -> tuple[int, str]:
        """Play cards until the next draw, and return the new tableau and the moves."""
        may_draw = stock_left > 0 and not self._must_play
        overlook, whim = self._player.overlook_percent, self._player.random_play_percent
        run = ""
        while True:
            legal, longest = self._choices.get((tableau, top)) or self._find_choices(tableau, top)
            if not legal or (may_draw and overlook and dice.roll(100) < overlook):
                return tableau, run
            if len(legal) == 1:
                move, tableau, top = legal[0]
            else:
                move, tableau, top = dice.choose(legal if dice.roll(100) < whim else longest)
            run += move

    def _find_choices(self, tableau: int, top: int) -> tuple[list[_Play], list[_Play]]:
        """Return and cache the legal plays, and those that start the longest run in sight."""
        legal = longest = self._legal_plays(tableau, top)
        if len(legal) > 1:
            further = self._player.foresight - 1
            lengths = [self._longest_run(left, rank, further) for _, left, rank in legal]
            most = max(lengths)
            longest = [play for play, length in zip(legal, lengths, strict=True) if length == most]
        self._choices[tableau, top] = legal, longest
        return legal, longest

    def _longest_run(self, tableau: int, top: int, limit: int) -> int:
        """Return how many cards can be played in a row, counting no further than `limit`."""
        if not limit:
            return 0
        key = tableau, top, limit
        if key not in self._runs:
            most = 0
            for _, left, rank in self._legal_plays(tableau, top):
                most = max(most, 1 + self._longest_run(left, rank, limit - 1))
                if most == limit:
                    break
            self._runs[key] = most
        return self._runs[key]

    def _legal_plays(self, tableau: int, top: int) -> list[_Play]:
        wanted = self._wanted[top]
        return [
            (move, tableau - (1 << shift), rank)
            for move, shift, ranks in self._columns
            if (rank := ranks[tableau >> shift & _HEIGHT_MASK]) in wanted
        ]
