"""Shipped as `asyncio`. Pyodide wraps each promise in a future, and needs no more of it."""

from collections.abc import Callable
from typing import Any, TypeAlias

_Handler: TypeAlias = Callable[[Any], object]


class _Future:
    """Takes one pair of handlers, at once. An error with no handler goes to the console."""

    def __init__(self) -> None:
        self._on_result: _Handler | None = None
        self._on_error: _Handler | None = None

    def then(self, on_result: _Handler | None, on_error: _Handler | None = None) -> None:
        self._on_result, self._on_error = on_result, on_error

    def catch(self, on_error: _Handler) -> None:
        self.then(None, on_error)

    def done(self) -> bool:
        return False  # Nothing but its promise settles it.

    def set_result(self, result: object) -> None:
        if self._on_result:
            self._on_result(result)

    def set_exception(self, error: BaseException) -> None:
        if self._on_error is None:
            raise error
        self._on_error(error)


class _Loop:
    create_future = _Future


get_event_loop = _Loop
