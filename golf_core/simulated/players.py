"""The three simulated players. None of them undoes a move or sees the order of the stock."""

from typing import NamedTuple

from ..game import COLUMN_HEIGHT, COLUMNS


class Player(NamedTuple):
    """How a simulated player chooses moves.

    It plays the card that starts the longest run that it can see, and breaks ties at random.
    """

    name: str
    # How many cards ahead it looks. At 1, every legal card looks as good as any other.
    foresight: int
    # How often it plays a random legal card instead.
    random_play_percent: int
    # How often it draws although a card can be played, where the rules allow that.
    overlook_percent: int


NOVICE = Player("novice", foresight=1, random_play_percent=0, overlook_percent=5)
CLUB = Player("club", foresight=5, random_play_percent=10, overlook_percent=3)
CAREFUL = Player(
    "careful", foresight=COLUMNS * COLUMN_HEIGHT, random_play_percent=0, overlook_percent=0
)

SIMULATED = (NOVICE, CLUB, CAREFUL)
