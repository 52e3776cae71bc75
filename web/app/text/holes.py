"""What holes and results are called."""

from datetime import date

from golf_core.deals import tour_course
from golf_core.game import STANDARD, Rules, is_winning
from golf_core.history import Round
from golf_core.links import Link, Series
from golf_core.messages import Phrase
from golf_core.session import DAILY_TITLE, Hole

from .labels import OPEN_STOCK
from .phrase import details
from .values import show

# Translators: A golf course: a numbered series of 9 or 18 deals.
COURSE = Phrase("Course {number}")

_GOLF_WORDS: dict[int, Phrase] = {
    -3: Phrase("Albatross"),
    -2: Phrase("Eagle"),
    -1: Phrase("Birdie"),
    0: Phrase.term("a hole's result", "Par"),
    1: Phrase("Bogey"),
    2: Phrase("Double bogey"),
    3: Phrase("Triple bogey"),
}
_WON = Phrase("Won")
_CARDS_LEFT = Phrase("{count} card left", "{count} cards left")
_OVER_PAR = Phrase("{count} over par", "{count} over par")
_UNDER_PAR = Phrase("{count} under par", "{count} under par")


def golf_word(to_par: int) -> str:
    """Return a result as a golfer would say it, such as "Birdie", "Par" or "5 over par"."""
    if to_par in _GOLF_WORDS:
        return _GOLF_WORDS[to_par]()
    return off_par(to_par)


def in_plain_words(score: int) -> str:
    """Return a finished game's result, for a list that is not a scorecard."""
    return _WON() if is_winning(score) else _CARDS_LEFT(score)


def off_par(to_par: int) -> str:
    """Return a score that is not par in words, such as "5 over par"."""
    return _OVER_PAR(to_par) if to_par > 0 else _UNDER_PAR(-to_par)


def cards_name(cards: Link) -> str:
    """Return what the cards in a link are called, with their level and any special rules."""
    match cards.target:
        case Series(tour=tour) if tour:
            name = tour_course(tour).name()
        case Series(number):
            name = COURSE(number=number)
        case date() as day:
            name = DAILY_TITLE(day=day)
        case target:
            name = show(target)
    level = "" if cards.tour else show(cards.level or "")
    return details(name, level, special_rules(cards.effective_rules(), cards.tour))


def special_rules(rules: Rules, tour: int = 0) -> str:
    """Return the names of any rules but the standard ones, or those of a course on the Tour."""
    if tour or rules.face_down == STANDARD:
        return OPEN_STOCK() if rules.open_stock else ""
    return show(rules)


def round_name(round_: Round) -> str:
    return tour_course(round_.tour).name() if round_.tour else COURSE(number=round_.course)


def hole_name(hole: Hole) -> str:
    kind, round_ = hole.kind, hole.kind.round
    if kind.title is None:
        return show(hole.game.deal)
    return kind.title(day=kind.day, number=kind.number, length=round_ and round_.length)


def label(hole: Hole) -> str:
    """Return a word such as "practice". The result of a challenge has none."""
    return hole.kind.label() if hole.kind.label and not hole.match_id else ""
