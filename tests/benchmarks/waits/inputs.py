"""The deals that a seed stands for, and the order in which the checkouts take their turns."""

from random import Random

from golf_core import Card, Deal, Rank, Suit, pick_deals


def deals(seed):
    """Return one deal of each kind. A pack in order is the slowest kind that has been found."""
    cards, random = [Card(rank, suit) for rank in Rank for suit in Suit], Random(seed)
    for _ in range(3):
        cards.insert(random.randrange(52), cards.pop(random.randrange(52)))
    return {
        "an easy deal": Deal.from_number(*pick_deals("easy", seed=seed)),
        "a shuffle": Deal.from_number(*pick_deals("any", seed=seed)),
        "a nearly sorted pack": Deal(tuple(cards)),
    }


def link_to(deal):
    return f"deal={deal.number}" if deal.number else "board=" + "".join(map(str, deal.cards))


def in_turn(checkouts, turn):
    """Return the checkouts so that each goes first on every other turn."""
    return checkouts[:: -1 if turn % 2 else 1]
