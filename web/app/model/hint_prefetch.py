"""The caddie's thoughts on one position, begun ahead of a hint and finished for it."""

from golf_core.advice.coach import Tip, find_tip
from golf_core.game.position import Position
from golf_core.steps import Steps


class HintPrefetch:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.tip: Tip | None = None
        self._steps = find_tip(position)

    def think(self) -> Steps[Tip]:
        """Goes on from wherever another caller has got to, even one that was dropped."""
        while self.tip is None:
            try:
                next(self._steps)
            except StopIteration as done:
                self.tip = done.value
            else:
                yield
        return self.tip
