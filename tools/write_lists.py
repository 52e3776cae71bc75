"""Writes the lists of graded deals and the Tour's pools: `python3 -m tools.write_lists [NAME...]`.

Each list holds the lowest deal numbers that pass, so every run writes the same file.
"""

import argparse
import textwrap
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import count, islice, pairwise
from pathlib import Path
from typing import NamedTuple

from golf_core.deals import lists
from golf_core.deals.graded import DIGITS, list_name
from golf_core.deals.levels import Level
from golf_core.deals.tour import TOUR
from golf_core.game.rules import ALL_RULES

from .grading import belongs
from .habit_grading import is_tricky, suits_course


class Recipe(NamedTuple):
    length: int
    passes: Callable[[int], bool]

    def deals(self) -> Iterator[int]:
        return islice(filter(self.passes, count(1)), self.length)


RECIPES = {
    list_name(level, rules): Recipe(length, partial(belongs, level=level, rules=rules))
    for level, length in ((Level.EASY, 800), (Level.MEDIUM, 800), (Level.HARD, 1000))
    for rules in ALL_RULES
}
# These are by far the rarest of the Easy deals.
RECIPES["easy/dead-king"] = RECIPES["easy/dead-king"]._replace(length=600)
RECIPES |= {
    list_name(Level.TRICKY, rules): Recipe(300, partial(is_tricky, rules=rules))
    for rules in ALL_RULES
}
RECIPES |= {each.list_name: Recipe(90, partial(suits_course, course=each)) for each in TOUR}

HEADER = '''\
"""The graded deals, in the form that `graded` reads. Written by `python3 -m tools.write_lists`.

Courses draw on these lists, so they never change.
"""
'''


def format_gaps(numbers: Iterable[int]) -> str:
    """Return the text from which `parse_gaps` reads these increasing numbers."""
    return "".join(_format_gap(later - earlier) for earlier, later in pairwise([0, *numbers]))


def _format_gap(gap: int) -> str:
    text = DIGITS[gap % len(DIGITS)].upper()
    while gap := gap // len(DIGITS):
        text = DIGITS[gap % len(DIGITS)] + text
    return text


def module_text(texts: Mapping[str, str]) -> str:
    lines = [HEADER, "LISTS = {"]
    for name, text in sorted(texts.items()):
        lines.append(f'    "{name}": (')
        lines.extend(f'        "{part}"' for part in textwrap.wrap(text, 90))
        lines.append("    ),")
    return "\n".join([*lines, "}", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: the missing lists")
    parser.add_argument("--all", action="store_true", help="write every list, in about an hour")
    options = parser.parse_args()
    names = options.names or [name for name in RECIPES if options.all or name not in lists.LISTS]
    for name in names:
        if name not in RECIPES:
            parser.error(f"no list is named {name}: choose {', '.join(RECIPES)}")
    texts = dict(lists.LISTS)
    for name in names:
        started = time.process_time()
        numbers = list(RECIPES[name].deals())
        texts[name] = format_gaps(numbers)
        Path(lists.__file__).write_text(module_text(texts), encoding="utf-8", newline="\n")
        seconds = time.process_time() - started
        print(f"{name}: {len(numbers)} deals up to {numbers[-1]}, {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    main()
