"""Writes the lists of graded deals: `python3 -m tools.write_lists [NAME...]`.

Each list holds the lowest deal numbers that pass, so every run writes the same file.
"""

import argparse
import textwrap
import time
from collections.abc import Iterator, Mapping
from itertools import count, islice
from pathlib import Path

from golf_core.deals import lists
from golf_core.deals.gaps import format_gaps
from golf_core.deals.graded import list_name
from golf_core.deals.levels import Level
from golf_core.game.rules import ALL_RULES, Rules

from .grading import belongs

LENGTHS = {Level.EASY: 800, Level.MEDIUM: 800, Level.HARD: 1000}
# These are by far the rarest deals.
SHORTER = {"easy/dead-king": 600}

RECIPES = {
    list_name(level, rules): (level, rules)
    for level in (Level.EASY, Level.MEDIUM, Level.HARD)
    for rules in ALL_RULES
}

HEADER = '''\
"""The graded deals, in the form that `gaps` reads. Written by `python3 -m tools.write_lists`.

Courses draw on these lists, so they never change.
"""
'''


def passing_deals(level: Level, rules: Rules) -> Iterator[int]:
    return (number for number in count(1) if belongs(number, level, rules))


def module_text(texts: Mapping[str, str]) -> str:
    lines = [HEADER, "LISTS = {"]
    for name, text in sorted(texts.items()):
        lines.append(f'    "{name}": (')
        lines.extend(f'        "{part}"' for part in textwrap.wrap(text, 90))
        lines.append("    ),")
    return "\n".join([*lines, "}", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: every list")
    names = parser.parse_args().names or list(RECIPES)
    for name in names:
        if name not in RECIPES:
            parser.error(f"no list is named {name}: choose {', '.join(RECIPES)}")
    texts = dict(lists.LISTS)
    for name in names:
        started = time.process_time()
        level, rules = RECIPES[name]
        numbers = list(islice(passing_deals(level, rules), SHORTER.get(name, LENGTHS[level])))
        texts[name] = format_gaps(numbers)
        Path(lists.__file__).write_text(module_text(texts), encoding="utf-8", newline="\n")
        seconds = time.process_time() - started
        print(f"{name}: {len(numbers)} deals up to {numbers[-1]}, {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    main()
