"""Handing text to the world outside the page: the share sheet, the clipboard, a download."""

from collections.abc import Callable

import js
from pyodide.ffi import JsException

from .browser import Event, to_browser

_DOWNLOAD_MS = 60_000


def share(text: str, prefer_sheet: bool, on_copy: Callable[[bool], None]) -> None:
    """`on_copy` hears whether the clipboard took the text, unless the share sheet did."""

    def after_sheet(error: Event) -> None:
        if error.name != "AbortError":  # The player closed the sheet.
            _copy(text, on_copy)

    if prefer_sheet and hasattr(js.navigator, "share"):
        js.navigator.share(to_browser({"text": text})).catch(after_sheet)
    else:
        _copy(text, on_copy)


def _copy(text: str, on_copy: Callable[[bool], None]) -> None:
    try:
        writing = js.navigator.clipboard.writeText(text)
    except (AttributeError, JsException):  # There is no clipboard over plain HTTP.
        on_copy(False)
    else:
        writing.then(lambda _: on_copy(True), lambda _: on_copy(False))


def download(name: str, text: str) -> None:
    blob = js.Blob.new(js.Array.of(text), to_browser({"type": "application/json"}))
    link = js.document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(blob), name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL, _DOWNLOAD_MS, link.href)
