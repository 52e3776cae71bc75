"""Builds the site again whenever one of its sources changes."""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from .sources import PACKAGES, ROOT, WEB

_PAUSE_SECONDS = 0.3
_ENDINGS = {".css", ".html", ".js", ".json", ".mjs", ".png", ".po", ".py", ".svg", ".webmanifest"}


def source_times(output: Path, owners_files: Sequence[Path] = ()) -> dict[Path, int]:
    """Return the time of the last change to each source file."""
    paths = [ROOT / "index.html", *WEB.rglob("*"), *PACKAGES["golf_core"].rglob("*")]
    paths += owners_files
    times = {}
    for path in paths:
        if path.suffix in _ENDINGS and not path.is_relative_to(output.resolve()):
            with suppress(FileNotFoundError):  # An editor may save by replacing the file.
                times[path] = path.stat().st_mtime_ns
    return times


def rebuild_on_change(
    find_times: Callable[[], dict[Path, int]], times: dict[Path, int], options: Sequence[str]
) -> None:
    """Build with these options each time that the sources' times change. It never returns."""
    while True:
        time.sleep(_PAUSE_SECONDS)
        latest = find_times()
        if latest != times:
            times = latest
            # The build imports the game, so only a new process sees a change to its Python.
            subprocess.run([sys.executable, "-m", WEB.name, "build", "--for-watching", *options])
