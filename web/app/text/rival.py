"""Who else plays the cards on the table, and how far they have got."""

from functools import lru_cache
from typing import NamedTuple

from golf_core.deals import tour_course
from golf_core.game import DRAW, Deal
from golf_core.messages import Phrase
from golf_core.session import Session

from . import challenge, tour

_HAS_LEFT = Phrase("{rival}: {count} card left.", "{rival}: {count} cards left.")
_HAS_CLEARED = Phrase("{rival}: table cleared.")


class Rival(NamedTuple):
    name: str
    cards_left: int

    @property
    def spoken(self) -> str:
        left = self.cards_left
        return _HAS_LEFT(left, rival=self.name) if left else _HAS_CLEARED(rival=self.name)


def rival_of(session: Session) -> Rival | None:
    """Return the friend or the computer player, if the game has one.

    They stand where they did after the runs that the player has finished, which gives nothing away.
    """
    hole, game, match = session.hole, session.game, session.standing.match
    if match:
        attempt = match.rival.attempts[max(hole.kind.number, 1) - 1]
        name, moves = challenge.name(match.rival), attempt.moves
    elif hole.kind.tour:
        name, moves = tour.COMPUTER(), _computers_moves(hole.kind.tour, game.deal)
    else:
        return None
    runs = moves.split(DRAW)[: None if game.position.is_over else game.moves.count(DRAW)]
    return Rival(name, hole.start.cards_left - sum(map(len, runs)))


@lru_cache(1)
def _computers_moves(course: int, deal: Deal) -> str:
    return tour_course(course).opponents_game(deal).moves
