"""What can fill a blank: ranks, cards, numbers, dates, lists, rules and levels.

A blank may ask for a form, as in `{top.with_article}`, so that each language can choose the one
that its sentence needs.
"""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from golf_core.deals.levels import Level
from golf_core.game.cards import Card, Rank, Suit
from golf_core.game.drawing import SUIT_SIGNS
from golf_core.game.rules import Rules, RuleSet

from . import catalogue


class Word(NamedTuple):
    """Too short to be translated without its context."""

    context: str
    text: str

    def __call__(self, **values: str) -> str:
        return catalogue.current.pgettext(self.context, self.text).format(**values)


_RANKS = {
    Rank.ACE: (Word("rank", "Ace"), Word("rank", "an Ace")),
    Rank.TWO: (Word("rank", "Two"), Word("rank", "a Two")),
    Rank.THREE: (Word("rank", "Three"), Word("rank", "a Three")),
    Rank.FOUR: (Word("rank", "Four"), Word("rank", "a Four")),
    Rank.FIVE: (Word("rank", "Five"), Word("rank", "a Five")),
    Rank.SIX: (Word("rank", "Six"), Word("rank", "a Six")),
    Rank.SEVEN: (Word("rank", "Seven"), Word("rank", "a Seven")),
    Rank.EIGHT: (Word("rank", "Eight"), Word("rank", "an Eight")),
    Rank.NINE: (Word("rank", "Nine"), Word("rank", "a Nine")),
    Rank.TEN: (Word("rank", "Ten"), Word("rank", "a Ten")),
    Rank.JACK: (Word("rank", "Jack"), Word("rank", "a Jack")),
    Rank.QUEEN: (Word("rank", "Queen"), Word("rank", "a Queen")),
    Rank.KING: (Word("rank", "King"), Word("rank", "a King")),
}
_CARDS = {
    Suit.CLUBS: Word("card", "{rank} of Clubs"),
    Suit.DIAMONDS: Word("card", "{rank} of Diamonds"),
    Suit.HEARTS: Word("card", "{rank} of Hearts"),
    Suit.SPADES: Word("card", "{rank} of Spades"),
}
_RULE_SETS = {
    RuleSet.STANDARD: Word("rule set", "Standard"),
    RuleSet.DEAD_KING: Word("rule set", "Dead King"),
    RuleSet.PUTT_PUTT: Word("rule set", "Putt Putt"),
}
_LEVELS = {
    Level.EASY: Word("level", "Easy"),
    Level.MEDIUM: Word("level", "Medium"),
    Level.HARD: Word("level", "Hard"),
    Level.ANY: Word("level", "Any deal"),
}
_MUST_PLAY = Word("rules", "{rule_set}, must play")
_MONTHS = (
    *(Word("month", "Jan"), Word("month", "Feb"), Word("month", "Mar"), Word("month", "Apr")),
    *(Word("month", "May"), Word("month", "Jun"), Word("month", "Jul"), Word("month", "Aug")),
    *(Word("month", "Sep"), Word("month", "Oct"), Word("month", "Nov"), Word("month", "Dec")),
)
_DATE = Word("date", "{day} {month} {year}")
_DATE_WITHOUT_YEAR = Word("date", "{day} {month}")
_MONTH = Word("date", "{month} {year}")
_LIST = Word("list", "{first}, {second}")
_LIST_END = Word("end of a list", "{first} and {second}")
_EVEN = Word("score to par, for even", "E")


def show(value: object, form: str = "") -> str:
    """A list passes its form on to its items, unless that is `series`: a list with no "and"."""
    match value:
        case Rank():
            return _rank(value, form)
        case Card(rank, suit) if form == "sign":
            return rank_index(rank) + SUIT_SIGNS[suit] + "\ufe0e"  # The plain sign, not its emoji.
        case Card(rank, suit):
            return _CARDS[suit](rank=show(rank))
        case Level():
            return _LEVELS[value]()
        case RuleSet():
            return _RULE_SETS[value]()
        case Rules(rule_set, must_play):
            return _MUST_PLAY(rule_set=show(rule_set)) if must_play else show(rule_set)
        case date():
            pattern = {"without_year": _DATE_WITHOUT_YEAR, "month": _MONTH}.get(form, _DATE)
            month = _MONTHS[value.month - 1]()
            return pattern(day=str(value.day), month=month, year=str(value.year))
        case int():
            return to_par(value) if form == "to_par" else number(value)
        case float():
            return number(value, 1)
        case list():
            return _listed([show(item, form) for item in value], is_series=form == "series")
    return str(value)


def number(value: float, digits: int = 0) -> str:
    """With a real minus sign, which reads aloud properly too."""
    return f"{value:z.{digits}f}".replace("-", "−")


def to_par(value: float, digits: int = 0) -> str:
    """As on a leader board: +2, −1, or E for even."""
    rounded = round(value, digits)
    if rounded == 0:
        return _EVEN()
    return f"+{number(rounded, digits)}" if rounded > 0 else number(rounded, digits)


def percent(share: float) -> str:
    return f"{share:.0%}"


def rank_index(rank: Rank) -> str:
    """As printed on a card, in every language."""
    return "10" if rank is Rank.TEN else rank.letter


def _rank(rank: Rank, form: str) -> str:
    plain, with_article = _RANKS[rank]
    if form == "series" and Rank.TWO <= rank <= Rank.TEN:
        return rank_index(rank)  # A long run has to fit on one line.
    return with_article() if form == "with_article" else plain()


def _listed(items: Sequence[str], is_series: bool) -> str:
    text, *rest = items
    for place, item in enumerate(rest, 1):
        joint = _LIST_END if place == len(rest) and not is_series else _LIST
        text = joint(first=text, second=item)
    return text
