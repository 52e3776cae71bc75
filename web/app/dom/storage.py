"""localStorage, as the engine's `Storage`."""

import re
from collections.abc import Callable
from contextlib import suppress

import js
from pyodide.ffi import JsException

from golf_core import problems
from golf_core.session.storage import StorageFullError


class BrowserStorage:
    def __init__(self) -> None:
        self._storage = js.localStorage
        self._get, self._set = self._storage.getItem, self._storage.setItem

    def get(self, key: str) -> str | None:
        text = self._get(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str | None) -> None:
        if text is None:
            self._storage.removeItem(key)
            return
        try:
            self._set(key, text)
        except JsException:
            raise StorageFullError(problems.STORAGE_FULL) from None

    def keys_after(self, start: str) -> list[str]:
        # The browser sifts the keys, or with a long history this would be the page's longest task.
        pattern = js.RegExp.new(f"^{re.escape(start)}")
        keys = js.Object.getOwnPropertyNames(self._storage).filter(pattern.test, pattern)
        return [key.removeprefix(start) for key in keys.join("\0").split("\0") if key]


def open_storage() -> BrowserStorage | None:
    """None where the browser denies it, by an exception or by leaving it out."""
    try:
        storage = BrowserStorage()
        storage.get("golf.version")
    except (JsException, AttributeError):
        return None
    return storage


def when_storage_lasts(then: Callable[[], None], ask: bool) -> None:
    """Calls `then` if the browser promises to keep the storage, or with `ask` false already has."""
    with suppress(JsException, AttributeError):  # Plain HTTP and sandboxed frames cannot say.
        manager = js.navigator.storage
        answer = manager.persist() if ask else manager.persisted()
        answer.then(lambda lasts: then() if lasts else None, lambda _: None)
