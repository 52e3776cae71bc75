"""Run long work as a generator, so that the page can do a little at a time or cancel it."""

from collections.abc import Callable, Generator, Iterable
from typing import TypeAlias, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

# A generator that yields every few milliseconds while it works, and then returns its result.
Steps: TypeAlias = Generator[None, None, _Result]


def finish(steps: Steps[_Result]) -> _Result:
    """Run a generator to its end without pausing, and return its result."""
    while True:
        try:
            next(steps)
        except StopIteration as done:
            result: _Result = done.value
            return result


def map_in_steps(work: Callable[[_Item], _Result], items: Iterable[_Item]) -> Steps[list[_Result]]:
    """Return a list of `work(item)` for each item, yielding after each one."""
    results = []
    for item in items:
        results.append(work(item))
        yield
    return results
