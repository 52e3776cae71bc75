"""Decode text, and normalize the many characters that can stand for one letter, digit or suit."""

import json
import re
import unicodedata

_SUIT_SIGNS = dict(zip("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", strict=True))
_TERMINAL_COLOUR = r"\x1b\[[0-9;]*m"
# Emoji selectors and keycaps, the DOS end-of-file mark and NUL. The other invisible characters are
# found by their Unicode category, Cf.
_INVISIBLE = "\ufe0e\ufe0f\u20e3\x1a\x00"


def visible(text: str) -> str:
    """Return the text without invisible characters and terminal colour codes."""
    hidden = [c for c in set(text) if c in _INVISIBLE or unicodedata.category(c) == "Cf"]
    return re.sub(_TERMINAL_COLOUR, "", text).translate(dict.fromkeys(map(ord, hidden)))


def fold(text: str) -> str:
    """Return the text in plain capitals and digits, with suit signs changed to C, D, H and S.

    Each character keeps its index, so that an error message can quote the text as it was typed.
    """
    if text.isascii():
        return text.upper()
    return text.translate({ord(char): _fold_one(char) for char in set(text)})


def _fold_one(char: str) -> str:
    if char.isdecimal():
        return str(int(char))
    plain = _SUIT_SIGNS.get(char) or unicodedata.normalize("NFKC", char).upper()
    return plain if len(plain) == 1 else char


def decode_text(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or UTF-32. A byte that cannot be decoded becomes U+FFFD.

    That is enough for a Windows code page too, because cards and saves are written in ASCII.
    """
    return data.decode(json.detect_encoding(data), errors="replace")
