"""Turn values into text for a blank: ranks, cards, numbers, dates, lists, rules and errors."""

from collections.abc import Sequence
from datetime import date

from golf_core.deals import Level
from golf_core.errors import GolfError
from golf_core.game import SUIT_SIGNS, Card, Deal, Rank, Rules, Variant, rank_index
from golf_core.messages import Language, Phrase

from . import terms
from .labels import OPEN_STOCK

_DATES = {"without_year": terms.DATE_WITHOUT_YEAR, "month": terms.MONTH_AND_YEAR}


def show(value: object, form: str = "") -> str:
    """Return a value as text in the current language, in the given form if it has that form.

    A list passes its form on to its items. In the form `series`, a list has no "and".
    """
    match value:
        case str() if type(value) is str:
            return value
        case Phrase():
            return Language.current.say(value, {}, form)
        case Rank() if form == "series" and Rank.TWO <= value <= Rank.TEN:
            return rank_index(value)  # A long run has to fit on one line.
        case Rank():
            return show(terms.RANKS[value], form)
        case Card(rank, suit) if form == "sign":
            return f"{rank_index(rank)}{SUIT_SIGNS[suit]}\ufe0e"  # The plain sign, not its emoji.
        case Card(rank, suit):
            return Language.current.say(terms.CARDS[rank], {"suit": terms.SUITS[suit]}, form)
        case Deal(number=deal):
            return terms.DEAL(number=deal) if deal else terms.BOARD()
        case Level():
            return show(terms.LEVELS[value], form)
        case Variant():
            return show(value.words.name, form)
        case Rules(open_stock=True):
            return f"{show(value.face_down)} · {OPEN_STOCK()}"
        case Rules(rule_set, must_play):
            return terms.MUST_PLAY(rule_set=rule_set) if must_play else show(rule_set)
        case date(year=year, month=month, day=day):
            pattern = _DATES.get(form, terms.DATE)
            return pattern(day=day, month=terms.MONTHS[month - 1], year=year)
        case GolfError() if value.problem:
            return Language.current.say(value.problem, value.values)
        case int():
            return to_par(value) if form == "to_par" else number(value)
        case float():
            return number(value, 1)
        case list():
            last_joint = terms.LIST if form == "series" else terms.LIST_END
            return joined([show(item, form) for item in value], terms.LIST, last_joint)
    return str(value)


def number(value: float, digits: int = 0) -> str:
    """Return a number as text, with a real minus sign, which screen readers say properly."""
    whole, _, fraction = f"{abs(value):.{digits}f}".partition(".")
    size = terms.DECIMAL(whole=whole, fraction=fraction) if digits else whole
    return terms.NEGATIVE(number=size) if round(value, digits) < 0 else size


def to_par(value: int) -> str:
    """Return a score to par as a leader board shows it: +2, −1, or E for even."""
    if value == 0:
        return terms.EVEN()
    return terms.POSITIVE(number=value) if value > 0 else number(value)


def ordinal(place: int) -> str:
    """Return a place in a run, such as "2nd", which cannot be taken for a card's rank."""
    return Language.current.say(terms.ORDINAL, {"number": place}, f"n{place}")


def percent(share: float) -> str:
    return terms.PERCENT(number=round(100 * share))


def joined(items: Sequence[str], joint: Phrase, last_joint: Phrase) -> str:
    """Join the items with the pattern `joint`, but the last one with `last_joint`."""
    text, *rest = items or [""]
    for place, item in enumerate(rest, 1):
        text = (last_joint if place == len(rest) else joint)(first=text, second=item)
    return text
