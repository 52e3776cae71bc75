"""A deal as a board."""

from ...game.deal import Deal

STOCK_HEADER, WASTE_HEADER = "Talon", "Foundations"


def format_board(deal: Deal) -> str:
    """The format that black-hole-solve reads."""
    rows = [(f"{STOCK_HEADER}:", *deal.stock), (f"{WASTE_HEADER}:", deal.starter), *deal.columns]
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)
