"""What the table offers when a puzzle is over."""

from golf_core.scoring.kinds import Puzzle
from golf_core.session.session import Session

from ..model import commands as do
from ..model.screen import Action
from ..text.ending import TRY_AGAIN
from ..text.puzzles import NEXT_PUZZLE
from ..text.sharing import SHARE


def after_puzzle(session: Session, puzzle: Puzzle) -> tuple[Action, ...]:
    following = Action(NEXT_PUZZLE(), do.PlayPuzzle(session.solved.next_after(puzzle.number)))
    if session.game.position.cards_left:
        return Action(TRY_AGAIN(), do.Restart()), following
    return following, Action(SHARE(), do.Open(do.Section.SHARE))
