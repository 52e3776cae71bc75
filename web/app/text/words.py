"""Single words and patterns. `values` puts them into blanks."""

from typing import NamedTuple

from golf_core.deals.levels import Level
from golf_core.game.cards import Rank, Suit
from golf_core.game.rules import RuleSet

from . import catalogue


class Word(NamedTuple):
    """Too short to be translated without its context.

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
    Rank.ACE: Word("rank", "Ace|with_article=an Ace"),
    Rank.TWO: Word("rank", "Two|with_article=a Two"),
    Rank.THREE: Word("rank", "Three|with_article=a Three"),
    Rank.FOUR: Word("rank", "Four|with_article=a Four"),
    Rank.FIVE: Word("rank", "Five|with_article=a Five"),
    Rank.SIX: Word("rank", "Six|with_article=a Six"),
    Rank.SEVEN: Word("rank", "Seven|with_article=a Seven"),
    Rank.EIGHT: Word("rank", "Eight|with_article=an Eight"),
    Rank.NINE: Word("rank", "Nine|with_article=a Nine"),
    Rank.TEN: Word("rank", "Ten|with_article=a Ten"),
    Rank.JACK: Word("rank", "Jack|with_article=a Jack"),
    Rank.QUEEN: Word("rank", "Queen|with_article=a Queen"),
    Rank.KING: Word("rank", "King|with_article=a King"),
}
CARDS = {
    # Translators: A card's name, with forms as for a rank: "{suit}-Ass|the=das {suit}-Ass".
    Rank.ACE: Word("card", "Ace of {suit}"),
    Rank.TWO: Word("card", "Two of {suit}"),
    Rank.THREE: Word("card", "Three of {suit}"),
    Rank.FOUR: Word("card", "Four of {suit}"),
    Rank.FIVE: Word("card", "Five of {suit}"),
    Rank.SIX: Word("card", "Six of {suit}"),
    Rank.SEVEN: Word("card", "Seven of {suit}"),
    Rank.EIGHT: Word("card", "Eight of {suit}"),
    Rank.NINE: Word("card", "Nine of {suit}"),
    Rank.TEN: Word("card", "Ten of {suit}"),
    Rank.JACK: Word("card", "Jack of {suit}"),
    Rank.QUEEN: Word("card", "Queen of {suit}"),
    Rank.KING: Word("card", "King of {suit}"),
}
SUITS = {
    # Translators: As it stands in a card's name.
    Suit.CLUBS: Word("suit", "Clubs"),
    Suit.DIAMONDS: Word("suit", "Diamonds"),
    Suit.HEARTS: Word("suit", "Hearts"),
    Suit.SPADES: Word("suit", "Spades"),
}
RULE_SETS = {
    RuleSet.STANDARD: Word("rule set", "Standard"),
    RuleSet.DEAD_KING: Word("rule set", "Dead King"),
    RuleSet.PUTT_PUTT: Word("rule set", "Putt Putt"),
}
MUST_PLAY = Word("rules", "{rule_set}, must play")
LEVELS = {
    Level.EASY: Word("level", "Easy"),
    Level.MEDIUM: Word("level", "Medium"),
    Level.HARD: Word("level", "Hard"),
    # Translators: A plain shuffle, which may be impossible to win.
    Level.ANY: Word("level", "Any deal"),
}

MONTHS = (
    # Translators: Short, as in a date. It may have forms as a rank does, for {month.FORM}.
    Word("month", "Jan"),
    Word("month", "Feb"),
    Word("month", "Mar"),
    Word("month", "Apr"),
    Word("month", "May"),
    Word("month", "Jun"),
    Word("month", "Jul"),
    Word("month", "Aug"),
    Word("month", "Sep"),
    Word("month", "Oct"),
    Word("month", "Nov"),
    Word("month", "Dec"),
)
DATE = Word("date", "{day} {month} {year}")
# Translators: With a no-break space, a title that wraps keeps its date whole.
DATE_WITHOUT_YEAR = Word("date", "{day} {month}")
MONTH_AND_YEAR = Word("date", "{month} {year}")

LIST = Word("list", "{first}, {second}")
LIST_END = Word("end of a list", "{first} and {second}")
SENTENCES = Word("two sentences in a row", "{first} {second}")

DECIMAL = Word("number", "{whole}.{fraction}")
NEGATIVE = Word("number", "−{number}")
POSITIVE = Word("number", "+{number}")
PERCENT = Word("number", "{number}%")
# Translators: One or two characters. Golfers write E, and 0 or ±0 will do.
EVEN = Word("score to par, for even", "E")
