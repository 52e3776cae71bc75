"""How the built-in players do, and how long each thinks: `python3 -m tests.benchmarks.caddie`."""

import argparse
import time

from golf_core import PLAYERS, Comparison, measure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="standard")
    parser.add_argument("--deals", type=int, default=50, help="how many, from deal 1")
    options = parser.parse_args()
    performances = []
    for name in PLAYERS:
        started = time.process_time()
        performances += measure(name, range(1, options.deals + 1), options.rules, beside=())
        print(f"{name}: {(time.process_time() - started) / options.deals:.3f} s a game", flush=True)
    print(Comparison(performances))


if __name__ == "__main__":
    main()
