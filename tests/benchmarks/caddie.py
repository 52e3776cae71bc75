"""How well the caddie plays and how long it thinks: `python3 -m tests.benchmarks.caddie`."""

import argparse
import time
from collections.abc import Iterator
from statistics import NormalDist, fmean, stdev

from golf_core import Game, Rules, RuleSet
from golf_core.advice.caddie import ADVISERS, Advice, autoplay_in_steps
from golf_core.game.rules import is_winning
from golf_core.search.sight import Sight
from golf_core.steps import Steps, finish

Z_95 = NormalDist().inv_cdf(0.975)


def wilson_interval(wins: int, holes: int) -> tuple[float, float]:
    middle = wins + Z_95**2 / 2
    margin = Z_95 * (wins * (holes - wins) / holes + Z_95**2 / 4) ** 0.5
    return (middle - margin) / (holes + Z_95**2), (middle + margin) / (holes + Z_95**2)


def measure(player: str, rules: Rules, deals: range) -> Iterator[str]:
    """A summary so far after every hundred holes, and after the last."""
    scores, seconds = [], []

    def timed(sight: Sight) -> Steps[Advice]:
        started = time.process_time()
        advice = yield from ADVISERS[player](sight)
        seconds.append(time.process_time() - started)
        return advice

    for deal in deals:
        start = Game(deal, rules).position
        scores.append(start.after(finish(autoplay_in_steps(start, timed))).score)
        if len(scores) % 100 == 0 or deal == deals[-1]:
            yield f"{player}, {rules}, deals {deals[0]}-{deal}: {summary(scores, sorted(seconds))}"


def summary(scores: list[int], seconds: list[float]) -> str:
    wins, holes = sum(map(is_winning, scores)), len(scores)
    low, high = wilson_interval(wins, holes)
    return (
        f"won {wins} = {wins / holes:.2%} ({low:.1%} to {high:.1%}),"
        f" mean score {fmean(scores):.2f} ± {Z_95 * stdev(scores) / holes**0.5:.2f},"
        f" {sum(seconds) / holes:.3f} s a hole;"
        f" 99% of hints within {seconds[len(seconds) * 99 // 100]:.3f} s,"
        f" slowest {seconds[-1]:.3f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=list(map(str, RuleSet)), default="standard")
    parser.add_argument("--must-play", action="store_true")
    parser.add_argument("--first", type=int, default=1, help="the first deal's number")
    parser.add_argument("--deals", type=int, default=50, help="how many deals, at least 2")
    options = parser.parse_args()
    rules = Rules(options.rules, options.must_play)
    deals = range(options.first, options.first + options.deals)
    for player in ADVISERS:
        for line in measure(player, rules, deals):
            print(line, flush=True)


if __name__ == "__main__":
    main()
