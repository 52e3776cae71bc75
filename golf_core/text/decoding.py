"""Turn a file's bytes into text."""

import json


def decode_text(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or UTF-32. A byte that cannot be decoded becomes U+FFFD.

    That is enough for a Windows code page too, because cards and saves are written in ASCII.
    """
    return data.decode(json.detect_encoding(data), errors="replace")
