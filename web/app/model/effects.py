"""Effects, which are things that the page does once, such as playing a sound."""

from enum import Enum
from typing import NamedTuple, TypeAlias

from golf_core.messages import Phrase


class Announce(NamedTuple):
    """Have a screen reader say some text."""

    text: str


class Shake(NamedTuple):
    """Shake the card of a move that was refused."""

    move: str


class Sound(NamedTuple):
    name: str
    pitch: int = 0


class ShareText(NamedTuple):
    """Hand text to the share sheet or the clipboard."""

    text: str
    prefer_sheet: bool = True


class Delivery(Enum):
    """What became of a `Download`, in words. No browser tells whether the file was then saved."""

    DOWNLOADING = Phrase("Look for {name} in your downloads. If it is not there, it was not saved.")
    SHARED = Phrase("The file was sent to the place that you chose.")
    NOT_SENT = Phrase("Nothing was exported.")
    NEEDS_TAP = Phrase("Your file is ready.")


class Download(NamedTuple):
    name: str
    text: str
    delivery: Delivery | None = None  # Set once the browser has answered.


class OpenOwnTab(NamedTuple):
    """Open the game in a tab of its own, and hand that tab the text of a save file."""

    save: str


class RequestLastingStorage(NamedTuple):
    """Ask the browser not to clear the storage by itself."""


class LoadLanguage(NamedTuple):
    language: str


class TellHost(NamedTuple):
    message: dict[str, object]


Effect: TypeAlias = (
    Announce
    | Shake
    | Sound
    | ShareText
    | Download
    | OpenOwnTab
    | RequestLastingStorage
    | LoadLanguage
    | TellHost
)
