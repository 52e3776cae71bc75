"""Read numbers as people type them on any keyboard, and write and read a whole pack as one word."""

import re

from .. import problems
from ..errors import ParseError, quote
from ..game import LAST_DEAL, PACK, Card, Deal
from ..messages import Phrase
from .characters import fold, visible

_DASHES, _NUMBER_SIGNS = "[\u2010-\u2013\u2212\u30fc\uff0d]", "[\uff03\u2116]"
_THOUSANDS_MARK = "(?<=[0-9])[,.'\u2019\u066c\uff0c\\s](?=[0-9]{3}(?![0-9]))"
_CARDS = {str(card): card for card in PACK}


def plain_digits(text: str) -> str:
    """Return the text with the digits, dashes and number signs of any script changed to ASCII.

    Invisible characters are removed, and so is white space at either end.
    """
    plain = re.sub(_DASHES, "-", re.sub(_NUMBER_SIGNS, "#", visible(text)))
    return re.sub(r"\d", lambda digit: str(int(digit[0])), plain).strip()


def parse_number(text: str, last: int, if_bad: Phrase, if_blank: Phrase) -> int:
    """Return the whole number from 1 to `last` in the text. It may have "#" or thousands marks.

    Otherwise raise a `ParseError`, with the problem `if_blank` for blank text and `if_bad` for any
    other.
    """
    plain = plain_digits(text)
    digits = re.sub(_THOUSANDS_MARK, "", plain).removeprefix("#").lstrip().lstrip("0")
    if re.fullmatch("[0-9]{1,12}", digits) and int(digits) <= last:
        return int(digits)
    raise ParseError(if_bad if plain else if_blank, last=last, given=quote(text))


def parse_deal_number(text: str) -> int:
    return parse_number(text, LAST_DEAL, problems.BAD_DEAL, problems.NO_DEAL)


def _packed_card(text: str) -> Card:
    card = _CARDS.get(fold(text))
    if card is None:
        raise ParseError(problems.NOT_A_CARD, given=quote(text))
    return card


def format_pack(deal: Deal) -> str:
    """Return the 52 cards in the order dealt, as one string without spaces for links and saves."""
    return "".join(map(str, deal.cards))


def parse_pack(text: str) -> Deal:
    """Return the deal for a string that `format_pack` wrote."""
    if len(text) != 2 * len(PACK):
        raise ParseError(problems.BAD_PACK_SIZE, count=len(text))
    return Deal(tuple(_packed_card(text[start : start + 2]) for start in range(0, len(text), 2)))
