"""Long work, advanced a step at a time so that the page stays live."""

from collections.abc import Callable
from enum import Enum, auto

from golf_core.errors import GolfError
from golf_core.steps import Steps


class Job(Enum):
    """One of each may run. Starting another drops the first."""

    POSITION = auto()  # Advice, or the search for a deal. Any move drops it.
    COUNT = auto()  # Summarises the records, after an upgrade or an import.
    AHEAD = auto()  # Thinks about a hint that may be asked for.
    DIALOG = auto()  # Fills the dialog. Closing it drops the job.
    FILE = auto()  # Exports and imports, which queue instead.


class Jobs:
    def __init__(self, on_error: Callable[[GolfError], None]) -> None:
        self._running: dict[Job, Steps[object]] = {}
        self._on_error = on_error

    def __len__(self) -> int:
        return len(self._running)

    def __contains__(self, job: Job) -> bool:
        return job in self._running

    def start(self, job: Job, steps: Steps[object]) -> None:
        """Takes the first step at once, so that short work is done within the click."""
        self._running[job] = steps
        self._step(job, steps)

    def queue(self, job: Job, steps: Steps[object]) -> None:
        """Start it once the one that is running has ended."""
        if job in self._running:
            self._running[job] = _chain(self._running[job], steps)
        else:
            self.start(job, steps)

    def drop(self, job: Job) -> None:
        self._running.pop(job, None)

    def step(self) -> bool:
        """Advance the job that has waited longest. True if it ended."""
        job = next(iter(self._running))
        steps = self._running[job] = self._running.pop(job)
        return self._step(job, steps)

    def _step(self, job: Job, steps: Steps[object]) -> bool:
        try:
            next(steps)
        except StopIteration:
            pass
        except GolfError as error:
            self._on_error(error)
        else:
            return False
        if self._running.get(job) is steps:
            del self._running[job]
        return True


def _chain(first: Steps[object], second: Steps[object]) -> Steps[None]:
    yield from first
    yield from second
