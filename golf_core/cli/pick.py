"""`golf pick`, which prints the numbers of some deals of a level."""

import random
from argparse import Namespace
from collections.abc import Iterator

from ..deals.levels import parse_level
from ..deals.picks import pick_deals
from ..game.rules import Rules
from .json_lines import json_line


def pick_lines(options: Namespace) -> Iterator[str]:
    """Yield a line for each deal picked.

    Without `--json` the line is just the number, so other commands can take it as an argument.
    """
    level, rules = parse_level(options.level), Rules(options.rules, options.must_play)
    seed = random.getrandbits(64) if options.seed is None else options.seed
    for number in pick_deals(level, rules, options.count, seed):
        yield json_line(number, rules, level=level) if options.json else str(number)
