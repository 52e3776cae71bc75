"""The solver's speed beside another's: `python3 -m tests.benchmarks.solver [--peer PATH]`.

The peer is black-hole-solve's multi-board program. Both run as whole processes on the same
board files, in turns. Without a peer, the plain search stands in, on half-played holes.
"""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from golf_core import Deal, Rules, RuleSet, format_board, solve
from tests.plain_search import plain_best_score, wander

PEER_FLAGS = {
    RuleSet.STANDARD: ["--queens-on-kings"],
    RuleSet.DEAD_KING: ["--no-queens-on-kings"],
    RuleSet.PUTT_PUTT: ["--queens-on-kings", "--wrap-ranks"],
}
HALF_THE_STOCK = 8


def run_timed(*command: str | Path) -> tuple[list[str], float]:
    """The lines that a process prints, and the processor time that it takes."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return printed.splitlines(), after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def race_peer(peer: Path, rule_set: RuleSet, boards: list[Path]) -> tuple[float, float]:
    golf = [sys.executable, "-m", "golf_core", "solve", "--json", "--rules", rule_set]
    holes, ours = run_timed(*golf, *boards)
    lines, theirs = run_timed(peer, "--game", "golf", "--quiet", *PEER_FLAGS[rule_set], *boards)
    verdicts = [line == "Solved!" for line in lines if line in ("Solved!", "Unsolved!")]
    assert verdicts == [json.loads(hole)["won"] for hole in holes], "The verdicts differ"
    return ours, theirs


def race_plain_search(rule_set: RuleSet, deals: range) -> tuple[float, float]:
    positions = [wander(deal, Rules(rule_set), HALF_THE_STOCK) for deal in deals]
    started = time.process_time()
    scores = [solve(position).score for position in positions]
    between = time.process_time()
    assert scores == list(map(plain_best_score, positions)), "The scores differ"
    return between - started, time.process_time() - between


def report(rule_set: RuleSet, races: list[tuple[float, float]], deals: int) -> None:
    ours, theirs = (1000 * median(seconds) / deals for seconds in zip(*races, strict=True))
    ratios = ", ".join(f"{other / own:.1f}" for own, other in races)
    print(f"{rule_set}: {ours:.1f} ms a deal against {theirs:.1f}; times as fast: {ratios}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="the path of multi-bhs-solver")
    parser.add_argument("--deals", type=int, help="how many (200 with a peer, else 10)")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    deals = range(1, (options.deals or (200 if options.peer else 10)) + 1)
    with tempfile.TemporaryDirectory() as folder:
        boards = [Path(folder, f"{deal}.txt") for deal in deals]
        for deal, board in zip(deals, boards, strict=True):
            board.write_text(format_board(Deal.from_number(deal)))
        for rule_set in RuleSet:
            races = [
                race_peer(options.peer.resolve(), rule_set, boards)
                if options.peer
                else race_plain_search(rule_set, deals)
                for _ in range(options.rounds)
            ]
            report(rule_set, races, len(deals))


if __name__ == "__main__":
    main()
