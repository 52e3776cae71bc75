"""Share the work on many deals among several processes."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import closing, contextmanager
from threading import Thread
from typing import TypeVar

from ..game import Game
from .progress import show_progress
from .sources import Sources

_Result = TypeVar("_Result")

# How many deals may be queued for each process. `Executor.map` would read a whole range at once.
_QUEUED_PER_JOB = 16
_MOST_JOBS_PER_CORE = 4
_MOST_JOBS_ON_WINDOWS = 60  # It can wait on only 63 things at once, and a pool has its own too.


def map_deals(
    sources: Sources, work: Callable[[Game], _Result], jobs: int
) -> Iterator[tuple[int | str, _Result]]:
    """Yield each game's name and `work(game)` in order, and show progress on a terminal."""
    with closing(_map_in_order(work, sources, min(jobs, sources.count, most_jobs()))) as results:
        yield from show_progress(results, sources.count)


def most_jobs() -> int:
    """Return the largest number of processes that a command will start on this machine."""
    most = _MOST_JOBS_PER_CORE * (os.cpu_count() or 1)
    return min(most, _MOST_JOBS_ON_WINDOWS) if sys.platform == "win32" else most


def _map_in_order(
    work: Callable[[Game], _Result], sources: Sources, jobs: int
) -> Generator[tuple[int | str, _Result], None, None]:
    """Do the work in up to `jobs` processes. Raise `BrokenExecutor` if one of them dies."""
    if jobs == 1:
        yield from ((name, work(game)) for name, game in sources)
        return
    waiting: deque[tuple[int | str, Future[_Result]]] = deque()
    with ProcessPoolExecutor(jobs, initializer=_start_worker) as pool:
        try:
            for name, game in sources:
                with _ctrl_c_delayed():
                    waiting.append((name, pool.submit(work, game)))
                while waiting and (waiting[0][1].done() or len(waiting) > _QUEUED_PER_JOB * jobs):
                    oldest, future = waiting.popleft()
                    yield oldest, future.result()
            yield from ((name, future.result()) for name, future in waiting)
        except BaseException:
            # The pool would wait for the deals in hand, and a user's strategy may never return.
            for worker in multiprocessing.active_children():
                worker.kill()
            raise


def _start_worker() -> None:
    """Make this process ignore Ctrl+C, which is sent to all, and end when the main one does."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=follow_parent, daemon=True).start()


@contextmanager
def _ctrl_c_delayed() -> Iterator[None]:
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
