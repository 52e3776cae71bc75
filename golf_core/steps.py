"""Long work as a generator, so that a page can do it a slice at a time or drop it."""

from collections.abc import Callable, Generator, Iterable
from typing import TypeAlias, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

# Yields every few milliseconds and returns its result.
Steps: TypeAlias = Generator[None, None, _Result]


def finish(steps: Steps[_Result]) -> _Result:
    """Do all of the work at once."""
    while True:
        try:
            next(steps)
        except StopIteration as done:
            result: _Result = done.value
            return result


def map_in_steps(work: Callable[[_Item], _Result], items: Iterable[_Item]) -> Steps[list[_Result]]:
    """`map`, with a pause after each item."""
    results = []
    for item in items:
        results.append(work(item))
        yield
    return results
