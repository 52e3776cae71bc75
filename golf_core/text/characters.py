"""The many characters that stand for one letter, digit or suit."""

import re
import unicodedata

_SUIT_SIGNS = dict(zip("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", strict=True))
_TERMINAL_COLOUR = r"\x1b\[[0-9;]*m"
# Emoji selectors and keycaps, and the DOS end-of-file mark. Category Cf has the other invisibles.
_INVISIBLE = "\ufe0e\ufe0f\u20e3\x1a\x00"


def visible(text: str) -> str:
    """Without what its writer could not see."""
    hidden = [c for c in set(text) if c in _INVISIBLE or unicodedata.category(c) == "Cf"]
    return re.sub(_TERMINAL_COLOUR, "", text).translate(dict.fromkeys(map(ord, hidden)))


def fold(text: str) -> str:
    """In plain capitals and digits. Each character keeps its place, to be quoted as typed."""
    if text.isascii():
        return text.upper()
    return text.translate({ord(char): _fold_one(char) for char in set(text)})


def _fold_one(char: str) -> str:
    if char.isdecimal():
        return str(int(char))
    plain = _SUIT_SIGNS.get(char) or unicodedata.normalize("NFKC", char).upper()
    return plain if len(plain) == 1 else char
