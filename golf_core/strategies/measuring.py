"""Measure a strategy over many deals, beside the built-in players."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import inf, sqrt

from .. import problems
from ..errors import GolfError, IllegalMoveError, wrong_type
from ..game import STANDARD, Deal, Game, Rules, is_winning
from ..search.solver import Solution
from .players import PLAYERS, Strategy, as_strategy, autoplay

Z_95 = 1.959964  # How many standard errors a 95% interval reaches to each side.


@dataclass(frozen=True, slots=True)
class Performance:
    """How one player did. `scores` says how many games ended with each score."""

    name: str
    scores: Mapping[int, int]

    @property
    def games(self) -> int:
        return sum(self.scores.values())

    @property
    def wins(self) -> int:
        return sum(count for score, count in self.scores.items() if is_winning(score))

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def win_interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate, which holds even when wins are rare."""
        games, rate = self.games, self.win_rate
        middle = self.wins + Z_95**2 / 2
        margin = Z_95 * sqrt(games * rate * (1 - rate) + Z_95**2 / 4)
        low, high = ((middle + side * margin) / (games + Z_95**2) for side in (-1, 1))
        return max(low, 0.0), min(high, 1.0)

    @property
    def mean_score(self) -> float:
        return sum(score * count for score, count in self.scores.items()) / self.games

    @property
    def score_interval(self) -> tuple[float, float]:
        """The 95% interval for the mean score. It is too narrow for fewer than about 30 games."""
        games, mean = self.games, self.mean_score
        squares = sum((score - mean) ** 2 * count for score, count in self.scores.items())
        margin = Z_95 * sqrt(squares / (games - 1) / games) if games > 1 else inf
        return mean - margin, mean + margin


class Comparison(tuple[Performance, ...]):
    """Several players' performances on the same deals. It prints as a table."""

    def __repr__(self) -> str:
        width = max(len(name) for name in ("Player", *(each.name for each in self)))
        rows = [f"{'Player':{width}}    Wins    95% interval  Mean score    95% interval"]
        for each in self:
            wins, scores = format_intervals(each)
            figures = f"{each.win_rate:6.1%}  {wins:>14}  {each.mean_score:z10.2f}  {scores:>14}"
            rows.append(f"{each.name:{width}}  {figures}")
        return "\n".join(rows)


def format_intervals(performance: Performance) -> tuple[str, str]:
    """Return the intervals for the win rate and for the mean score, as text."""
    return (
        "{:.1%} to {:.1%}".format(*performance.win_interval),
        "{:z.2f} to {:z.2f}".format(*performance.score_interval),
    )


def measure(
    strategy: Strategy | str,
    deals: Iterable[Deal | int] = range(1, 1001),
    rules: Rules | str = STANDARD,
    beside: Iterable[Strategy | str] = ("novice", "club", "careful", "thoughtful"),
) -> Comparison:
    """Play every deal with a strategy, and with each player in `beside`. The strategy comes first.

    A built-in player may be given by its name.
    """
    if not isinstance(deals, Iterable):
        raise wrong_type("deals, such as range(1, 501)", deals)
    others = [beside] if isinstance(beside, str) or not isinstance(beside, Iterable) else beside
    players = [_with_name(each) for each in (strategy, *others)]
    scores: list[Counter[int]] = [Counter() for _ in players]
    for game in (Game(deal, rules) for deal in deals):
        for (name, player), counted in zip(players, scores, strict=True):
            counted[play_deal(name, player, game).score] += 1
    if not scores[0]:
        raise GolfError(problems.NO_DEALS)
    return Comparison(map(Performance, (name for name, _ in players), scores))


def play_deal(name: str, strategy: Strategy, game: Game) -> Solution:
    """Return a strategy's score and moves. The error for an illegal move names it and the deal."""
    try:
        moves = autoplay(game, strategy)
        return Solution(game.position.after(moves).score, moves)
    except IllegalMoveError as error:
        deal = f"deal {game.deal.number}" if game.deal.number else "a board"
        raise IllegalMoveError(problems.IN_STRATEGY, name=name, deal=deal, cause=error) from None


def _with_name(player: Strategy | str) -> tuple[str, Strategy]:
    strategy = as_strategy(player)
    names = (name for name, built_in in PLAYERS.items() if built_in is strategy)
    return next(names, getattr(strategy, "__name__", "strategy")), strategy
