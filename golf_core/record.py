"""The one lasting result of a hole."""

from dataclasses import dataclass, replace
from datetime import date

from .deal import Deal
from .game import Game, longest_run
from .notation import format_pack, parse_pack
from .par import par_for
from .rules import Rules, is_winning

_DAILY = "daily-"


@dataclass(frozen=True, slots=True)
class Record:
    """It repeats the score, so that statistics need not replay thousands of holes."""

    id: str
    deal: int | str  # A deal number, or the pack of an entered board.
    rules: Rules
    moves: str
    score: int
    best: int
    finished: bool
    assisted: bool
    when: str  # Local time of the first result, as 2026-12-25T09:30:00.

    @property
    def won(self) -> bool:
        return is_winning(self.score)

    @property
    def longest_run(self) -> int:
        return longest_run(self.moves)

    @property
    def is_daily(self) -> bool:
        return self.id.startswith(_DAILY)

    def to_par(self, traditional: bool) -> int:
        return self.score - par_for(self.best, traditional)

    def replay(self) -> Game:
        return Game(deal_from_key(self.deal), self.rules, self.moves)

    def updated_by(self, later: "Record") -> "Record":
        """What stands when the same hole gets another result: the lowest finished score."""
        if (not later.finished, later.score) < (not self.finished, self.score):
            return replace(later, when=self.when)
        return self


def daily_id(day: date, rules: Rules) -> str:
    """The same on every device, so that a daily deal has one record wherever it was played."""
    return f"{_DAILY}{day}-{rules}"


def deal_key(deal: Deal) -> int | str:
    return deal.number or format_pack(deal)


def deal_from_key(key: int | str) -> Deal:
    return parse_pack(key) if isinstance(key, str) else Deal.from_number(key)
