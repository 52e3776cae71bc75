"""Share the work on many deals among several processes."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from multiprocessing.pool import AsyncResult, Pool
from typing import TypeVar

from .progress import show_progress
from .sources import NamedDeal, Sources

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

# How many deals may be queued for each process. `Pool.imap` would read a whole range into memory.
_QUEUED_PER_JOB = 16
_MOST_JOBS_PER_CORE = 4
_MOST_JOBS_ON_WINDOWS = 60  # It can wait on only 63 things at once, and a pool has its own too.


def map_deals(
    sources: Sources, work: Callable[[NamedDeal], _Result], jobs: int
) -> Iterator[_Result]:
    """Yield `work(deal)` for each deal in order, and show progress if there is a terminal."""
    with closing(_map_in_order(work, sources, min(jobs, sources.count))) as results:
        yield from show_progress(results, sources.count)


def most_jobs() -> int:
    """Return the largest number of processes that a command will start on this machine."""
    most = _MOST_JOBS_PER_CORE * (os.cpu_count() or 1)
    return min(most, _MOST_JOBS_ON_WINDOWS) if sys.platform == "win32" else most


def _map_in_order(
    work: Callable[[_Item], _Result], items: Iterable[_Item], jobs: int
) -> Generator[_Result, None, None]:
    """Yield `work(item)` for each item in order, using up to `jobs` processes."""
    if jobs == 1:
        yield from map(work, items)
        return
    jobs = min(jobs, most_jobs())
    waiting: deque[AsyncResult[_Result]] = deque()
    with _pool_ignoring_ctrl_c(jobs) as pool:
        for item in items:
            waiting.append(pool.apply_async(work, (item,)))
            while waiting and (waiting[0].ready() or len(waiting) > _QUEUED_PER_JOB * jobs):
                yield waiting.popleft().get()
        yield from (result.get() for result in waiting)


def _pool_ignoring_ctrl_c(jobs: int) -> Pool:
    """Return a pool whose processes ignore Ctrl+C.

    Ctrl+C is sent to every process. The workers ignore it, and end when the main process does.
    """
    with _ctrl_c_blocked():
        return Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN))


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Delay any Ctrl+C until the `with` block ends, except on Windows.

    A worker that is still starting does not ignore Ctrl+C yet, and would print a traceback.
    """
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
