"""Jobs, which do long work a step at a time so that the page stays responsive."""

from collections.abc import Callable
from enum import Enum, auto

from golf_core.errors import GolfError
from golf_core.steps import Steps


class Job(Enum):
    """The kinds of job. Only one of each kind runs, and starting another cancels the first."""

    POSITION = auto()  # Finds advice or a deal. Any move cancels it.
    ENDING = auto()  # Finds the move that decided a game. Any move cancels it.
    SCORES = auto()  # Works out a deal's par and best score, shortly before its ending needs them.
    COUNT = auto()  # Summarises the records, after an upgrade or an import.
    DIALOG = auto()  # Fills the dialog. Closing the dialog cancels it.
    FILE = auto()  # Exports, imports or erases. These queue, and are not cancelled.


class Jobs:
    def __init__(self, on_error: Callable[[GolfError], None]) -> None:
        self._running: dict[Job, Steps[object]] = {}
        self._on_error = on_error

    def __len__(self) -> int:
        return len(self._running)

    def __contains__(self, job: Job) -> bool:
        return job in self._running

    def start(self, job: Job, steps: Steps[object]) -> None:
        """Start a job and take its first step at once, so that short work ends within the click."""
        self._running[job] = steps
        self._step(job, steps)

    def queue(self, job: Job, steps: Steps[object]) -> None:
        """Start a job once the running job of the same kind, if any, has ended."""
        if job in self._running:
            self._running[job] = _chain(self._running[job], steps)
        else:
            self.start(job, steps)

    def drop(self, job: Job) -> None:
        self._running.pop(job, None)

    def step(self) -> bool:
        """Take one step of the job that has waited longest, and return whether it has ended."""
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
