"""localStorage, as the engine's `Storage`."""

from collections.abc import Callable
from contextlib import suppress

import js
from pyodide.ffi import JsException

from golf_core import problems
from golf_core.session.storage import StorageFullError

from .stored_keys import StoredKeys


class BrowserStorage:
    def __init__(self) -> None:
        self._storage = js.localStorage
        self._get, self._set = self._storage.getItem, self._storage.setItem
        self._keys = StoredKeys(self._storage)

    def get(self, key: str) -> str | None:
        text = self._get(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str | None) -> None:
        if text is None:
            self._storage.removeItem(key)
        else:
            try:
                self._set(key, text)
            except JsException:
                raise StorageFullError(problems.STORAGE_FULL) from None
        self._keys.note(key)

    def keys_after(self, start: str) -> list[str]:
        return self._keys.after(start)


def open_storage() -> BrowserStorage | None:
    """None where the browser denies it, by an exception or by leaving it out."""
    try:
        js.localStorage.getItem("golf.version")
    except (JsException, AttributeError):
        return None
    return BrowserStorage()


def when_storage_lasts(then: Callable[[], None], ask: bool) -> None:
    """Calls `then` if the browser promises to keep the storage, or with `ask` false already has."""
    with suppress(JsException, AttributeError):  # Plain HTTP and sandboxed frames cannot say.
        manager = js.navigator.storage
        answer = manager.persist() if ask else manager.persisted()
        answer.then(lambda lasts: then() if lasts else None, lambda _: None)
