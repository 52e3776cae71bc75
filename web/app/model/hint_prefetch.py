"""The search for a hint, which can start before the player asks for one."""

from golf_core.advice.coach import Tip, find_tip
from golf_core.game.position import Position
from golf_core.steps import Steps


class HintPrefetch:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.tip: Tip | None = None
        self._steps = find_tip(position)

    def think(self) -> Steps[Tip]:
        """Return the hint, continuing from where any earlier call got to, even a cancelled one."""
        while self.tip is None:
            try:
                next(self._steps)
            except StopIteration as done:
                self.tip = done.value
            else:
                yield
        return self.tip
