"""Ranks, suits and the 52 cards."""

from enum import IntEnum, StrEnum
from typing import NamedTuple


class Rank(IntEnum):
    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    @property
    def letter(self) -> str:
        """The rank's letter in a board file: one of `A23456789TJQK`."""
        return "A23456789TJQK"[self - 1]

    @property
    def word(self) -> str:
        return self.name.capitalize()

    @property
    def with_article(self) -> str:
        """The rank's name with "a" or "an" before it, such as "a King" or "an Eight"."""
        return f"{'an' if self in (Rank.ACE, Rank.EIGHT) else 'a'} {self.word}"


def rank_index(rank: Rank) -> str:
    """Return a rank as it is printed on a card, which is the same in every language."""
    return "10" if rank is Rank.TEN else rank.letter


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


class Card(NamedTuple):
    rank: Rank
    suit: Suit

    @property
    def name(self) -> str:
        """The card's full name, such as "Queen of Hearts"."""
        return f"{self.rank.word} of {self.suit.name.capitalize()}"

    def __str__(self) -> str:
        return self.rank.letter + self.suit

    def __repr__(self) -> str:
        return f"<Card {self}>"


# The numbered deals are shuffled from this order, so it must not change.
PACK = tuple(Card(rank, suit) for rank in Rank for suit in Suit)
