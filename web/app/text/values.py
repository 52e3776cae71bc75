"""Turn values into text for a blank: ranks, cards, numbers, dates, lists, rules, levels and errors.

A blank may ask for a form, as in `{top.with_article}`, so that each language can choose the one
that its sentence needs.
"""

import re
from collections.abc import Mapping, Sequence
from datetime import date

from golf_core.deals.levels import Level
from golf_core.errors import GolfError
from golf_core.game.cards import Card, Rank, rank_index
from golf_core.game.drawing import SUIT_SIGNS
from golf_core.game.rules import Rules, Variant

from . import catalogue, terms
from .terms import Term

BLANK = re.compile(r"\{(\w+)(?:\.(\w+))?\}")

_DATES = {"without_year": terms.DATE_WITHOUT_YEAR, "month": terms.MONTH_AND_YEAR}


def fill(text: str, values: Mapping[str, object]) -> str:
    """Return the text with each blank replaced by the value of its name."""
    return BLANK.sub(lambda blank: show(values.get(blank[1], ""), blank[2] or ""), text)


def show(value: object, form: str = "") -> str:
    """Return a value as text in the current language, in the given form if it has that form.

    A list passes its form on to its items. In the form `series`, a list has no "and".
    """
    match value:
        case Term():
            return value(form)
        case Rank() if form == "series" and Rank.TWO <= value <= Rank.TEN:
            return rank_index(value)  # A long run has to fit on one line.
        case Rank():
            return terms.RANKS[value](form)
        case Card(rank, suit) if form == "sign":
            return f"{rank_index(rank)}{SUIT_SIGNS[suit]}\ufe0e"  # The plain sign, not its emoji.
        case Card(rank, suit):
            return fill(terms.CARDS[rank](form), {"suit": terms.SUITS[suit]})
        case Level():
            return terms.LEVELS[value](form)
        case Variant():
            return Term(*value.words.name)(form)
        case Rules(rule_set, must_play):
            return _pattern(terms.MUST_PLAY, rule_set=rule_set) if must_play else show(rule_set)
        case date(year=year, month=month, day=day):
            pattern = _DATES.get(form, terms.DATE)
            return _pattern(pattern, day=day, month=terms.MONTHS[month - 1], year=year)
        case GolfError() if value.problem:
            return fill(catalogue.current.gettext(value.problem.text), value.values)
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
    size = _pattern(terms.DECIMAL, whole=whole, fraction=fraction) if digits else whole
    return _pattern(terms.NEGATIVE, number=size) if round(value, digits) < 0 else size


def to_par(value: int) -> str:
    """Return a score to par as a leader board shows it: +2, −1, or E for even."""
    if value == 0:
        return terms.EVEN()
    return _pattern(terms.POSITIVE, number=value) if value > 0 else number(value)


def ordinal(place: int) -> str:
    """Return a place in a run, such as "2nd", which cannot be taken for a card's rank."""
    return fill(terms.ORDINAL(f"n{place}"), {"number": place})


def percent(share: float) -> str:
    return _pattern(terms.PERCENT, number=round(100 * share))


def joined(items: Sequence[str], joint: Term, last_joint: Term) -> str:
    """Join the items with the pattern `joint`, but the last one with `last_joint`."""
    text, *rest = items or [""]
    for place, item in enumerate(rest, 1):
        text = _pattern(last_joint if place == len(rest) else joint, first=text, second=item)
    return text


def _pattern(pattern: Term, **values: object) -> str:
    return fill(pattern(), values)
