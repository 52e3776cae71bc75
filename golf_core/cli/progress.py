"""Show the progress of a long command, if standard error is a terminal."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

_Result = TypeVar("_Result")


def show_progress(results: Iterator[_Result], count: int) -> Iterator[_Result]:
    """Yield each deal's result, showing a progress line while it is being worked out."""
    started = time.monotonic()
    for done in range(count):
        status = f"Deal {done + 1} of {count}"
        if done:
            seconds = round((time.monotonic() - started) / done * (count - done))
            status += f", about {seconds // 60}:{seconds % 60:02} left"
        with _status_line(status if count > 1 else ""):
            result = next(results)
        yield result


@contextmanager
def _status_line(text: str) -> Iterator[None]:
    """Show the text on the terminal during the `with` block, and erase it afterwards."""
    if not (text and sys.stderr and sys.stderr.isatty()):
        yield
        return
    try:
        print(text, end="", file=sys.stderr, flush=True)
        yield
    finally:
        blank = " " * len(f"{text}^C")
        print(f"\r{blank}\r", end="", file=sys.stderr, flush=True)
