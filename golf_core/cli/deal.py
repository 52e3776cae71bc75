"""`golf deal`, which prints a numbered deal as a board."""

from argparse import Namespace

from ..game.deal import Deal
from ..text.boards.writing import format_board
from ..text.notation import parse_deal_number


def deal_lines(options: Namespace) -> list[str]:
    return format_board(Deal.from_number(parse_deal_number(options.number))).splitlines()
