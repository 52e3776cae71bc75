"""Time each command as a whole process, from its start to its end."""

import os
import subprocess
import sys
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from time import perf_counter

from golf_core import Game, format_board
from tests.benchmarks.waits.inputs import deals, in_turn, link_to
from tests.support import hasty_line

# The caddie takes most of a second a game, so a quicker player has the thousand deals.
LINES = [
    "golf --version",
    "golf tour",
    "golf deal {first}",
    "golf puzzle 1",
    "golf puzzle 1-300",
    "golf pick --level easy --count 500 --seed {first}",
    "golf solve {thousand}",
    "golf rate {thousand} --jobs 2",
    "golf autoplay {thousand} --player thoughtful",
    "golf autoplay {ten}",
    "golf autoplay {ten} --jobs 2",
    "golf-web build --out {folder}",
]
MODULES = {"golf": "golf_core", "golf-web": "web"}


def run(checkout, line, typed="", **words):
    """Run a command line in a checkout, and return its times, or none if it fails."""
    program, *arguments = (word.format(**words) for word in line.split())
    command = [sys.executable, "-m", MODULES[program], *arguments]
    began, used = perf_counter(), sum(os.times()[2:4])
    done = subprocess.run(command, cwd=checkout.folder, input=typed.encode(), stdout=DEVNULL)
    took, used = perf_counter() - began, sum(os.times()[2:4]) - used
    return {} if done.returncode else {"complete": 1000 * took, "processor": 1000 * used}


def lines_on(deal):
    """Yield each command that takes one deal, with its standard input and its words."""
    board, link, moves = format_board(deal), link_to(deal), hasty_line(Game(deal).position)
    for name in ("solve", "rate", "autoplay"):
        yield f"golf {name} -", board, {}
    yield "golf hint -", "Waste:" + board.partition("Foundations:")[2], {}
    yield "golf play {link}", f"h\n{moves}\nv\nq\n", {"link": link}
    for flags in ("", " --choices"):
        yield "golf review {link}" + flags, "", {"link": f"{link}&moves={moves}"}


def measure(checkouts, options):
    for seed in options.seeds:
        first = seed + 1
        words = {
            "first": first,
            "ten": f"{first}-{seed + 10}",
            "thousand": f"{first}-{seed + 1000}",
        }
        for turn, line in enumerate(LINES, seed):
            for checkout in in_turn(checkouts, turn):
                with TemporaryDirectory() as folder:
                    checkout.note(line, **run(checkout, line, folder=folder, **words))
        for kind, deal in deals(seed).items():
            for turn, (line, typed, links) in enumerate(lines_on(deal), seed):
                for checkout in in_turn(checkouts, turn):
                    checkout.note(f"{line}, {kind}", **run(checkout, line, typed, **links))
