"""localStorage, as the engine's `Storage`."""

from pyodide.ffi import JsException
from pyscript import window

from golf_core import problems
from golf_core.session.storage import StorageFullError

from .stored_keys import StoredKeys


class BrowserStorage:
    def __init__(self) -> None:
        self._storage = window.localStorage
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
        window.localStorage.getItem("golf.version")
    except (JsException, AttributeError):
        return None
    return BrowserStorage()


async def is_storage_lasting(ask: bool) -> bool:
    """Return whether the browser promises to keep the storage. With `ask`, request that first."""
    try:
        manager = window.navigator.storage
        return bool(await (manager.persist() if ask else manager.persisted()))
    except (JsException, AttributeError):  # Plain HTTP and sandboxed frames cannot say.
        return False
