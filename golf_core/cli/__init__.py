"""The `golf` command, which is `python3 -m golf_core` in a checkout."""

import io
import os
import sys
from collections.abc import Sequence

from ..errors import GolfError
from .arguments import parse_arguments
from .terminal import printable

_WRITE_FAILED, _BAD_INPUT = 1, 2
# What a shell reports for a program ended by Ctrl+C, and by a closed pipe.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    if sys.stdout is None:  # `print` would drop every line without a word.
        _complain("Cannot write the output: it is closed")
        return _WRITE_FAILED
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # File names can hold anything.
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    try:
        options = parse_arguments(argv)
        for line in options.lines(options):
            print(line, flush=True)
    except GolfError as error:
        _complain(str(error))
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python would try again at exit to write what is left, and report that too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        _complain(f"Cannot write the output: {error.strerror}")
        return _WRITE_FAILED
    return 0


def _complain(message: str) -> None:
    if sys.stderr:  # Or `print` would put it among the results.
        print("golf:", printable(message), file=sys.stderr)
