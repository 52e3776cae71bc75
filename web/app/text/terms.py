"""Translatable single words and patterns. values.py uses them to fill blanks."""

from typing import NamedTuple

from golf_core.deals.levels import Level
from golf_core.game.cards import Rank, Suit

from . import catalogue


class Term(NamedTuple):
    """A word or pattern that is too short to translate without its context.

    It may have further forms, as in "Ace|with_article=an Ace". Each language names its own.
    """

    context: str
    text: str

    def __call__(self, form: str = "") -> str:
        plain, *others = catalogue.current.pgettext(self.context, self.text).split("|")
        named = (other.partition("=") for other in others)
        return next((text for name, _, text in named if name == form), plain)


RANKS = {
    # Translators: The plain form, then any that your sentences need, as in "Ass|dat=einem Ass".
    # A sentence asks for one as {top.dat}. Give all 13 ranks the same forms.
    Rank.ACE: Term("rank", "Ace|with_article=an Ace"),
    Rank.TWO: Term("rank", "Two|with_article=a 2"),
    Rank.THREE: Term("rank", "Three|with_article=a 3"),
    Rank.FOUR: Term("rank", "Four|with_article=a 4"),
    Rank.FIVE: Term("rank", "Five|with_article=a 5"),
    Rank.SIX: Term("rank", "Six|with_article=a 6"),
    Rank.SEVEN: Term("rank", "Seven|with_article=a 7"),
    Rank.EIGHT: Term("rank", "Eight|with_article=an 8"),
    Rank.NINE: Term("rank", "Nine|with_article=a 9"),
    Rank.TEN: Term("rank", "Ten|with_article=a 10"),
    Rank.JACK: Term("rank", "Jack|with_article=a Jack"),
    Rank.QUEEN: Term("rank", "Queen|with_article=a Queen"),
    Rank.KING: Term("rank", "King|with_article=a King"),
}
CARDS = {
    # Translators: A card's name, with forms as for a rank: "{suit}-Ass|the=das {suit}-Ass".
    Rank.ACE: Term("card", "Ace of {suit}"),
    Rank.TWO: Term("card", "Two of {suit}"),
    Rank.THREE: Term("card", "Three of {suit}"),
    Rank.FOUR: Term("card", "Four of {suit}"),
    Rank.FIVE: Term("card", "Five of {suit}"),
    Rank.SIX: Term("card", "Six of {suit}"),
    Rank.SEVEN: Term("card", "Seven of {suit}"),
    Rank.EIGHT: Term("card", "Eight of {suit}"),
    Rank.NINE: Term("card", "Nine of {suit}"),
    Rank.TEN: Term("card", "Ten of {suit}"),
    Rank.JACK: Term("card", "Jack of {suit}"),
    Rank.QUEEN: Term("card", "Queen of {suit}"),
    Rank.KING: Term("card", "King of {suit}"),
}
SUITS = {
    # Translators: As it stands in a card's name.
    Suit.CLUBS: Term("suit", "Clubs"),
    Suit.DIAMONDS: Term("suit", "Diamonds"),
    Suit.HEARTS: Term("suit", "Hearts"),
    Suit.SPADES: Term("suit", "Spades"),
}
MUST_PLAY = Term("rules", "{rule_set}, must play")
LEVELS = {
    Level.EASY: Term("level", "Easy"),
    Level.MEDIUM: Term("level", "Medium"),
    Level.TRICKY: Term("level", "Tricky"),
    Level.HARD: Term("level", "Hard"),
    # Translators: A plain shuffle, which may be impossible to win.
    Level.ANY: Term("level", "Random shuffle"),
}

MONTHS = (
    # Translators: Short, as in a date. It may have forms as a rank does, for {month.FORM}.
    Term("month", "Jan"),
    Term("month", "Feb"),
    Term("month", "Mar"),
    Term("month", "Apr"),
    Term("month", "May"),
    Term("month", "Jun"),
    Term("month", "Jul"),
    Term("month", "Aug"),
    Term("month", "Sep"),
    Term("month", "Oct"),
    Term("month", "Nov"),
    Term("month", "Dec"),
)
DATE = Term("date", "{day} {month} {year}")
# Translators: With a no-break space, a title that wraps keeps its date whole.
DATE_WITHOUT_YEAR = Term("date", "{day} {month}")
MONTH_AND_YEAR = Term("date", "{month} {year}")

LIST = Term("list", "{first}, {second}")
LIST_END = Term("end of a list", "{first} and {second}")
SENTENCES = Term("two sentences in a row", "{first} {second}")

DECIMAL = Term("number", "{whole}.{fraction}")
NEGATIVE = Term("number", "−{number}")
POSITIVE = Term("number", "+{number}")
# Translators: Very short: a card's place in a run. The form n2 is for the second, and so on.
ORDINAL = Term(
    "number",
    "{number}th|n1={number}st|n2={number}nd|n3={number}rd"
    "|n21={number}st|n22={number}nd|n23={number}rd",
)
PERCENT = Term("number", "{number}%")
# Translators: One or two characters. Golfers write E, and 0 or ±0 will do.
EVEN = Term("score to par, for even", "E")
