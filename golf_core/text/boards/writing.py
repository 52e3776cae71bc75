"""Write a deal as a board."""

from ...game.deal import Deal, as_deal

STOCK_HEADER, WASTE_HEADER = "Talon", "Foundations"


def format_board(deal: Deal | int) -> str:
    """Return a deal as text, in the format that the program black-hole-solve reads."""
    deal = as_deal(deal)
    rows = [(f"{STOCK_HEADER}:", *deal.stock), (f"{WASTE_HEADER}:", deal.starter), *deal.columns]
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)
