"""What a second process gains: `python3 -m tests.benchmarks.jobs`."""

import subprocess
import sys
import time

COMMAND = [sys.executable, "-m", "golf_core", "autoplay", "1-60", "--jobs"]


def timed(jobs):
    started = time.perf_counter()
    printed = subprocess.run([*COMMAND, jobs], capture_output=True, check=True).stdout
    return time.perf_counter() - started, printed


if __name__ == "__main__":
    (alone, expected), (together, printed) = timed("1"), timed("2")
    assert printed == expected
    print(f"{alone:.1f} s against {together:.1f} s: {alone / together:.2f} times as fast")
