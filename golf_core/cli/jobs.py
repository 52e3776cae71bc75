"""Spreading deals over processes."""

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

# `Pool.imap` would read a whole range into memory, so only so many deals wait for each process.
_AHEAD = 16
_MOST_FOR_A_CORE = 4


def work_through(
    sources: Sources, work: Callable[[NamedDeal], _Result], jobs: int
) -> Iterator[_Result]:
    """Each deal's result in order, with progress on a terminal."""
    with closing(_map_in_order(work, sources, min(jobs, sources.count))) as results:
        yield from show_progress(results, sources.count)


def _map_in_order(
    work: Callable[[_Item], _Result], items: Iterable[_Item], jobs: int
) -> Generator[_Result, None, None]:
    if jobs == 1:
        yield from map(work, items)
        return
    jobs = min(jobs, _MOST_FOR_A_CORE * (os.cpu_count() or 1))
    waiting: deque[AsyncResult[_Result]] = deque()
    with _quiet_pool(jobs) as pool:
        for item in items:
            waiting.append(pool.apply_async(work, (item,)))
            while waiting and (waiting[0].ready() or len(waiting) > _AHEAD * jobs):
                yield waiting.popleft().get()
        yield from (result.get() for result in waiting)


def _quiet_pool(jobs: int) -> Pool:
    """Ctrl+C reaches every process. They ignore it, and end when this one does."""
    with _holding_back_ctrl_c():
        return Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN))


@contextmanager
def _holding_back_ctrl_c() -> Iterator[None]:
    """A process that is only starting would print a traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
