"""How well a player chose in some games."""

from collections import Counter
from typing import NamedTuple

from ..advice.coach import Decision
from ..simulated.habits import Habit


class Choices(NamedTuple):
    games: int = 0
    made: int = 0  # Real choices, which are those where the options clearly differed.
    right: int = 0
    costs: dict[Habit, int] = {}  # noqa: RUF012  # The strokes that wrong choices lost, by the habit missed.

    @classmethod
    def of_game(cls, decisions: list[Decision]) -> "Choices":
        costs = Counter[Habit]()
        for each in decisions:
            if not each.is_right and each.reason and each.reason.habit:
                costs[each.reason.habit] += max(1, each.cost)  # Even if the stock forgave it.
        return cls(1, len(decisions), sum(each.is_right for each in decisions), dict(costs))

    def plus(self, other: "Choices") -> "Choices":
        costs = Counter(self.costs) + Counter(other.costs)
        return Choices(
            self.games + other.games, self.made + other.made, self.right + other.right, dict(costs)
        )

    @property
    def costliest_habit(self) -> Habit | None:
        return max(self.costs, key=self.costs.__getitem__, default=None)
