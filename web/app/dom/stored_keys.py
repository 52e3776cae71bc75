"""localStorage's keys, listed ahead of need and kept in step.

With a long history, the browser takes a frame or two to list them, in one call. A tap on Menu
should not pay for that.
"""

import re
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy

from .browser import Event, listen, listen_for_return

_LIST_AFTER_MS = 400


class StoredKeys:
    def __init__(self, storage: Any) -> None:
        self._storage = storage
        self._keys = window.Set.new()
        self._on_timer = create_proxy(self._update)
        listen(window, "storage", self._note_event)
        listen_for_return(self._forget)
        self._forget()

    def after(self, start: str) -> list[str]:
        self._update()
        # The browser sifts them, as bringing them all into Python is slower still.
        pattern = window.RegExp.new(f"^{re.escape(start)}")
        found: str = window.Array.from_(self._keys).filter(pattern.test, pattern).join("\0")
        return f"\0{found}".split(f"\0{start}")[1:]

    def note(self, key: str) -> None:
        """Call it when this key may have come or gone."""
        if isinstance(self._storage.getItem(key), str):
            self._keys.add(key)
        else:
            self._keys.delete(key)

    def _note_event(self, event: Event) -> None:
        if isinstance(event.key, str):
            self.note(event.key)
        else:  # Another tab has cleared the storage.
            self._forget()

    def _forget(self) -> None:
        self._keys.clear()
        window.setTimeout(self._on_timer, _LIST_AFTER_MS)

    def _update(self) -> None:
        """Each change is noted as it is heard of, so a count shows whether any keys are missing."""
        if self._keys.size != self._storage.length:
            self._keys = window.Set.new(window.Object.getOwnPropertyNames(self._storage))
