"""Write a deal as a board, or a position as a table in play."""

from ...game import Card, Deal, Position, rank_index
from ...game.deal import as_deal


def format_board(deal: Deal | int) -> str:
    """Return a deal as text, in the format that the program black-hole-solve reads."""
    deal = as_deal(deal)
    rows = [("Talon:", *deal.stock), ("Foundations:", deal.starter), *deal.columns]
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def format_table(position: Position, has_suits: bool = True) -> str:
    """Return a position as a table in play, with the waste last so that a draw is easy to add."""

    def listed(cards: tuple[Card, ...]) -> str:
        return " ".join(rank_index(card.rank) + card.suit * has_suits for card in cards)

    columns = (listed(column) or "-" for column in position.columns)
    return "\n".join([*columns, f"Waste: {listed(position.waste)} "])
