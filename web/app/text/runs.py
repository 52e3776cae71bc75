"""Decide when the run that is being played deserves to be shown or praised."""

from golf_core.game.game import longest_run
from golf_core.game.position import DRAW
from golf_core.session import Session

from .phrase import Plural

# The lengths from which a run is marked as short, as the player's best, and as long.
_SHOWN_FROM = 2
_BEST_FROM = 5  # Otherwise nearly every run of a newcomer's would be their best yet.
_LONG_FROM = 8

PRAISE = {
    "long": Plural("What a run: {count} card in a row!", "What a run: {count} cards in a row!"),
    "best": Plural(
        "{count} in a row: your longest run yet!", "{count} in a row: your longest run yet!"
    ),
}


def run_mark(session: Session) -> str | None:
    """Return "short", "long" or "best" for the current run, or None if it is not to be marked."""
    game = session.game
    if game.run < _SHOWN_FROM or game.position.is_over:
        return None
    if game.run >= _BEST_FROM and session.hole.kind.is_scored:
        progress, earlier = session.history.progress, game.moves.rpartition(DRAW)[0]
        if progress.results and game.run > max(progress.longest_run, longest_run(earlier)):
            return "best"
    return "long" if game.run >= _LONG_FROM else "short"
