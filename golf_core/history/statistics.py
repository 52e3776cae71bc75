"""The statistics of each rule set, and the handicap."""

from dataclasses import dataclass, field
from typing import Annotated

from ..deals.levels import Level
from ..game import RuleSet
from .records import Record
from .tries import Try
from .values import Count

HANDICAP_GAMES = 20
FEWEST_GAMES = 5  # There is no handicap until this many games count for it.
RECENT_GAMES = 20

_Positive = Annotated[int, range(1, 10**15)]


@dataclass(slots=True)
class Tally:
    """Counts of games and their scores. One that was not finished is lost, and has no score."""

    games: Count = 0
    wins: Count = 0
    scores: dict[int, _Positive] = field(default_factory=dict)  # How many had each score.
    over_par: dict[int, _Positive] = field(default_factory=dict)  # The same, by score minus par.

    def count(self, result: Try) -> None:
        self.games += 1
        self.wins += result.won
        if result.finished:
            over = result.score - result.par
            self.scores[result.score] = self.scores.get(result.score, 0) + 1
            self.over_par[over] = self.over_par.get(over, 0) + 1

    @property
    def finished(self) -> int:
        return sum(self.scores.values())

    @property
    def mean_score(self) -> float:
        return sum(score * games for score, games in self.scores.items()) / self.finished

    @property
    def best_score(self) -> int:
        return min(self.scores)

    @property
    def at_par(self) -> int:
        """How many of the games were finished at par or better."""
        return sum(games for over, games in self.over_par.items() if over <= 0)


@dataclass(slots=True)
class Totals(Tally):
    """A tally of all games, with one for each level and the figures that depend on their order."""

    assisted: Count = 0
    wins_in_a_row: Count = 0
    most_in_a_row: Count = 0
    longest_run: Count = 0
    by_level: dict[Level, Tally] = field(default_factory=dict)
    open_stock: Tally = field(default_factory=Tally)  # These games are in no level's tally.
    recent: tuple[Try, ...] = ()  # The latest results, the latest first.

    def add(self, result: Try) -> None:
        self.count(result)
        if result.is_open:
            self.open_stock.count(result)
        else:
            self.by_level.setdefault(result.level, Tally()).count(result)
        self.assisted += result.assisted
        self.wins_in_a_row = self.wins_in_a_row + 1 if result.won else 0
        self.most_in_a_row = max(self.most_in_a_row, self.wins_in_a_row)
        self.longest_run = max(self.longest_run, result.longest_run)
        self.recent = result, *self.recent[: RECENT_GAMES - 1]


@dataclass(slots=True)
class Handicap:
    """The average number of cards left beyond par, in the latest games that count for it.

    A win counts as no cards left, however much of the stock remains. Otherwise Easy deals, which a
    good player wins with many cards to spare, would make the handicap look too good.
    """

    beyond_par: tuple[int, ...] = ()  # Oldest first, and enough of them for the whole trend.

    def add(self, result: Try) -> None:
        par = result.par if result.handicap_par is None else result.handicap_par
        self.beyond_par = *self.beyond_par[1 - 2 * HANDICAP_GAMES :], max(result.score, 0) - par

    @property
    def games(self) -> int:
        """How many games the present handicap is based on."""
        return min(len(self.beyond_par), HANDICAP_GAMES)

    @property
    def trend(self) -> list[float]:
        """The handicap after each recent game, oldest first. It is empty with too few games."""
        ends = range(FEWEST_GAMES, len(self.beyond_par) + 1)[-HANDICAP_GAMES:]
        windows = (self.beyond_par[:end][-HANDICAP_GAMES:] for end in ends)
        return [sum(window) / len(window) for window in windows]


def _for_each_rule_set() -> dict[RuleSet, Totals]:
    return {rule_set: Totals() for rule_set in RuleSet}


@dataclass(slots=True)
class Statistics:
    """Records are added to it one at a time, in the order of `in_order`."""

    all_games: dict[RuleSet, Totals] = field(default_factory=_for_each_rule_set)
    without_help: dict[RuleSet, Totals] = field(default_factory=_for_each_rule_set)
    handicap: Handicap = field(default_factory=Handicap)  # It covers all rules together.

    @property
    def is_valid(self) -> bool:
        return self.all_games.keys() == self.without_help.keys() == set(RuleSet)

    def fix_par(self, par: int) -> None:
        """Compare every game with this par in place of its own. The handicap does not change."""
        for totals in *self.all_games.values(), *self.without_help.values():
            for tally in totals, totals.open_stock, *totals.by_level.values():
                tally.over_par = {score - par: games for score, games in tally.scores.items()}

    def add(self, record: Record) -> None:
        rule_set = RuleSet(record.best.rules.rule_set)
        self.all_games[rule_set].add(record.best)
        if record.clean:
            self.without_help[rule_set].add(record.clean)
            if record.clean.is_plain:
                self.handicap.add(record.clean)
