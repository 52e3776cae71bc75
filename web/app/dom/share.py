"""Send text or a file out of the page: by the share sheet, the clipboard or a download."""

from collections.abc import Callable

from pyodide.ffi import JsException
from pyscript import document, window

from ..model.effects import Delivery
from .browser import Event, to_browser

_KEEP_URL_MS = 60_000


def share(text: str, prefer_sheet: bool, report: Callable[[bool | None], None]) -> None:
    """Open the share sheet with this text if that is preferred and possible, or else copy it.

    `report` is given whether the copy worked, or None once the sheet has sent the text.
    """

    def after_failure(error: Event) -> None:
        if error.name != "AbortError":  # AbortError means that the player closed the sheet.
            _copy(text, report)

    if prefer_sheet and hasattr(window.navigator, "share"):
        sending = window.navigator.share(to_browser({"text": text}))
        sending.then(lambda _: report(None), after_failure)
    else:
        _copy(text, report)


def _copy(text: str, on_copy: Callable[[bool], None]) -> None:
    try:
        writing = window.navigator.clipboard.writeText(text)
    except (AttributeError, JsException):  # There is no clipboard over plain HTTP.
        on_copy(False)
    else:
        writing.then(lambda _: on_copy(True), lambda _: on_copy(False))


def download(name: str, text: str, report: Callable[[Delivery], None]) -> None:
    """Download text as a JSON file, or share it where that cannot work, and report the outcome."""
    file = window.File.new(window.Array.of(text), name, to_browser({"type": "application/json"}))
    navigator, offer = window.navigator, window.Object.new()
    offer.files = window.Array.of(file)
    # In an iOS home-screen app a download does nothing, or opens a preview with no way out. A Mac's
    # Dock app is standalone too, but has no touch screen, and its share sheet cannot save.
    is_ios_app = getattr(navigator, "standalone", False) and navigator.maxTouchPoints
    if is_ios_app and hasattr(navigator, "canShare") and navigator.canShare(offer):
        # The share sheet opens only soon after a tap, so a long export needs another tap.
        refusals = {"NotAllowedError": Delivery.NEEDS_TAP}
        navigator.share(offer).then(
            lambda _: report(Delivery.SHARED),
            lambda error: report(refusals.get(error.name, Delivery.NOT_SENT)),
        )
        return
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(file), name
    link.click()
    window.setTimeout(window.URL.revokeObjectURL, _KEEP_URL_MS, link.href)
    report(Delivery.DOWNLOADING)
