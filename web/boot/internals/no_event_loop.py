"""Shipped as `pyodide.webloop`. The page runs no coroutine."""

# A snapshot expects Python to hold this.
from pyodide_js._api import scheduleCallback  # type: ignore[import-not-found]  # noqa: F401


def _initialize_event_loop() -> None:
    pass
