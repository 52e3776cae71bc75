"""Handing text to the world outside the page: the share sheet, the clipboard, a download."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from ..model.effects import Delivery
from .browser import Event, to_browser

_DOWNLOAD_MS = 60_000
# The sheet opens only within a tap, which a long export outlasts.
_REFUSALS = {"AbortError": Delivery.CANCELLED, "NotAllowedError": Delivery.NEEDS_TAP}


def share(text: str, prefer_sheet: bool, on_copy: Callable[[bool], None]) -> None:
    """`on_copy` hears whether the clipboard took the text, unless the share sheet did."""

    def after_sheet(error: Event) -> None:
        if error.name != "AbortError":  # The player closed the sheet.
            _copy(text, on_copy)

    if prefer_sheet and hasattr(window.navigator, "share"):
        window.navigator.share(to_browser({"text": text})).catch(after_sheet)
    else:
        _copy(text, on_copy)


def _copy(text: str, on_copy: Callable[[bool], None]) -> None:
    try:
        writing = window.navigator.clipboard.writeText(text)
    except (AttributeError, JsException):  # There is no clipboard over plain HTTP.
        on_copy(False)
    else:
        writing.then(lambda _: on_copy(True), lambda _: on_copy(False))


def download(name: str, text: str, report: Callable[[Delivery], None]) -> None:
    file = window.File.new(window.Array.of(text), name, to_browser({"type": "application/json"}))
    # In an iOS home-screen app a download does nothing, or opens a preview with no way out.
    if getattr(window.navigator, "standalone", False):
        _share_file(file, report)
        return
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(file), name
    link.click()
    window.setTimeout(window.URL.revokeObjectURL, _DOWNLOAD_MS, link.href)
    report(Delivery.DOWNLOADING)


def _share_file(file: Any, report: Callable[[Delivery], None]) -> None:
    offer = window.Object.new()
    offer.files = window.Array.of(file)
    if not (hasattr(window.navigator, "canShare") and window.navigator.canShare(offer)):
        report(Delivery.IMPOSSIBLE)
        return
    window.navigator.share(offer).then(
        lambda _: report(Delivery.SHARED),
        lambda error: report(_REFUSALS.get(error.name, Delivery.IMPOSSIBLE)),
    )
