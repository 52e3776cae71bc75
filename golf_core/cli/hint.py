"""`golf hint`, which advises on a table in play."""

import json
from argparse import Namespace
from collections.abc import Iterator

from ..deals.levels import parse_level
from ..game.rules import Rules
from ..hints import hint
from .sources import read_file


def hint_lines(options: Namespace) -> Iterator[str]:
    rules, level = Rules(options.rules, options.must_play), parse_level(options.level)
    advice = read_file(options.file, lambda text: hint(text, rules, level), "a file")
    if options.json:
        yield json.dumps({"run": advice.run, "plan": advice.plan, "reason": advice.reason})
    else:
        yield f"Play {advice.plan}." if advice.run else "Draw."
        yield advice.reason
