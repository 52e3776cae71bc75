"""A file's bytes as text."""

import codecs

from .. import problems
from ..errors import ParseError


def decode_text(data: bytes) -> str:
    """A text file's contents, in whichever of the usual encodings it was saved."""
    encoding = _wide_encoding(data) or "utf-8"
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise ParseError(problems.NOT_TEXT, encoding=encoding.upper()) from None
        # Cards and saves are ASCII, so the old code pages can differ only in a title.
        return data.decode("cp1252", errors="replace")


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, told by a byte-order mark or else by where the zero bytes fall."""
    for encoding in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        if data.startswith(codecs.encode("\ufeff", encoding)):
            return encoding
    start = data[:256]
    zeros = tuple(start[offset::4].count(0) > len(start) // 8 for offset in range(4))
    if zeros[1] and zeros[2]:
        return "utf-32-be" if zeros[0] else "utf-32-le"
    if zeros[0] or zeros[1]:
        return "utf-16-be" if zeros[0] else "utf-16-le"
    return None
