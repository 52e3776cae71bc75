"""Time each thing that a user waits for, and print the slowest first.

    python -m tests.benchmarks.waits [PART...] [--seed N] [--against FOLDER]

Times are in milliseconds. A page's answer is the time from a tap to the next frame that shows a
change, with the processor slowed four times. Everything else is timed at full speed. The targets
are an answer within 100 ms, and no ratio above 1 against the last release.
"""

from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path
from random import randrange
from statistics import median

from tests.benchmarks.waits import commands, library, page
from tests.benchmarks.waits.scenes import SCENES, USUAL

ROOT = Path(__file__).parents[3]
PARTS = {"page": page.measure, "library": library.measure, "commands": commands.measure}
TARGET_MS = 100
# Each column has a heading, the figure that it shows, and the way to sum up that figure's samples.
COLUMNS = [
    ("Complete", "complete", median),
    ("slowest", "complete", max),
    ("Processor", "processor", median),
    ("Pause", "pause", max),
    ("Answer", "answer", median),
    ("slowest", "answer", max),
]
COMPARED = ["complete", "processor", "answer"]


class Checkout:
    """A copy of the project, with the samples of each figure of each wait in it."""

    def __init__(self, folder):
        self.folder = folder.resolve()
        self.waits = defaultdict(lambda: defaultdict(list))

    def note(self, wait, **figures):
        for figure, milliseconds in figures.items():
            self.waits[wait][figure].append(milliseconds)


def row(own, other):
    times = (f"{sum_up(own[name]):.1f}" if own[name] else "" for _, name, sum_up in COLUMNS)
    ratios = (
        f"{median(own[name]) / median(other[name]):.2f}" if own[name] and other[name] else ""
        for name in (COMPARED if other is not None else ())
    )
    return "".join(f"{cell:>10}" for cell in (*times, *ratios))


def report(own, other=None):
    headings = [heading for heading, *_ in COLUMNS] + (COMPARED if other else [])
    if other:
        print(f"The last {len(COMPARED)} columns are ratios of medians to {other.folder}.")
    print("".join(f"{heading:>10}" for heading in headings))
    for wait in sorted(own.waits, key=lambda wait: -max(own.waits[wait]["complete"], default=0)):
        print(row(own.waits[wait], other and other.waits[wait]), "", wait)
    if answers := [each for figures in own.waits.values() for each in figures["answer"]]:
        late = sum(each > TARGET_MS for each in answers)
        print(f"{late} of {len(answers)} answers took over {TARGET_MS} ms (target: none).")


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--seed", type=int, default=randrange(10**6), help="a new one by default")
    parser.add_argument("--against", type=Path, metavar="FOLDER", help="another checkout")
    parser.add_argument("--rounds", type=int, default=1, help="each has deals of its own")
    parser.add_argument("--games", type=int, default=100_000, help="in the keen player's history")
    parser.add_argument("--scenes", nargs="+", choices=SCENES, default=USUAL, help="of the page")
    options = parser.parse_args()
    if not PARTS.keys() >= set(options.parts):
        parser.error(f"Choose from {', '.join(PARTS)}")
    if options.against and not (options.against / "golf_core").is_dir():
        parser.error(f"{options.against} holds no golf_core")
    print(f"The seed is {options.seed}.", flush=True)
    options.seeds = range(options.seed, options.seed + options.rounds)
    checkouts = [Checkout(folder) for folder in (ROOT, options.against) if folder]
    try:
        for part in options.parts or PARTS:
            PARTS[part](checkouts, options)
    finally:  # A run that is interrupted still shows what it has timed.
        report(*checkouts)


if __name__ == "__main__":
    main()
