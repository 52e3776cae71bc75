"""Read and write deal numbers and whole packs as text."""

from .. import problems
from ..errors import ParseError, quote
from ..game.cards import PACK, Card
from ..game.deal import LAST_DEAL, Deal
from .characters import fold
from .digits import parse_number

_CARDS = {str(card): card for card in PACK}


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
