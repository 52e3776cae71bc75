"""Send text out of the page, by the share sheet, the clipboard or a download."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from ..model.effects import Delivery
from .browser import Event, to_browser

_KEEP_URL_MS = 60_000
# The share sheet opens only soon after a tap, so a long export needs another tap.
_DELIVERY_BY_ERROR = {"AbortError": Delivery.CANCELLED, "NotAllowedError": Delivery.NEEDS_TAP}


def share(text: str, prefer_sheet: bool, on_copy: Callable[[bool], None]) -> None:
    """Open the share sheet with this text if that is preferred and possible, or else copy it.

    `on_copy` is called with whether the copy worked. It is not called if the sheet was used.
    """

    def after_sheet(error: Event) -> None:
        if error.name != "AbortError":  # AbortError means that the player closed the sheet.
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
    """Download text as a JSON file, or share it where that cannot work.

    `report` is called with the outcome.
    """
    file = window.File.new(window.Array.of(text), name, to_browser({"type": "application/json"}))
    # In an iOS home-screen app a download does nothing, or opens a preview with no way out.
    if getattr(window.navigator, "standalone", False):
        _share_file(file, report)
        return
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(file), name
    link.click()
    window.setTimeout(window.URL.revokeObjectURL, _KEEP_URL_MS, link.href)
    report(Delivery.DOWNLOADING)


def _share_file(file: Any, report: Callable[[Delivery], None]) -> None:
    offer = window.Object.new()
    offer.files = window.Array.of(file)
    if not (hasattr(window.navigator, "canShare") and window.navigator.canShare(offer)):
        report(Delivery.IMPOSSIBLE)
        return
    window.navigator.share(offer).then(
        lambda _: report(Delivery.SHARED),
        lambda error: report(_DELIVERY_BY_ERROR.get(error.name, Delivery.IMPOSSIBLE)),
    )
