"""What the coach has found in a game, which is kept so that the player can come back to it."""

from typing import NamedTuple

from golf_core.advice import Decision
from golf_core.game import Game
from golf_core.session import Hole

MOST_MOVES_SHOWN = 3


class Findings(NamedTuple):
    game: Game  # A copy, at its end.
    decisions: list[Decision] | None = None  # None until they have been worked out.

    @classmethod
    def of(cls, hole: Hole) -> "Findings":
        return cls(Game(hole.game.deal, hole.game.rules, hole.game.line))

    @property
    def lessons(self) -> list[Decision]:
        return [each for each in self.decisions or () if not each.is_right]

    def is_about(self, hole: Hole) -> bool:
        """Return whether this is the review of that hole's cards and moves."""
        return (self.game.positions[0], self.game.line) == (hole.start, hole.game.line)

    def game_before(self, move_index: int) -> Game:
        return Game(self.game.deal, self.game.rules, self.game.line[:move_index])


def can_review(hole: Hole) -> bool:
    """Return whether the hole was played to its end, or is a past one, even if left early."""
    game, kind = hole.game, hole.kind
    return kind.has_par and (game.positions[-1].is_over or (kind.is_past and bool(game.line)))
