"""`golf pick`: the numbers of some deals of a level."""

import random
from argparse import Namespace
from collections.abc import Iterator

from ..deals.levels import parse_level
from ..deals.picks import pick_deals
from ..game.rules import Rules
from .json_lines import json_line


def pick_lines(options: Namespace) -> Iterator[str]:
    """Plain output is one number a line, which the other commands take as arguments."""
    level, rules = parse_level(options.level), Rules(options.rules, options.must_play)
    seed = random.getrandbits(64) if options.seed is None else options.seed
    for number in pick_deals(level, rules, options.count, seed):
        yield json_line(number, rules, level=level) if options.json else str(number)
