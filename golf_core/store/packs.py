"""Write tries as the text of an entry: a few as plain JSON, and many as a compressed pack.

A pack takes about 20 characters a try, which is what lets a lifetime of games fit in a browser.
"""

import zlib
from bisect import bisect_left
from collections.abc import Sequence
from datetime import date

from .. import problems
from ..errors import ParseError
from ..history.tries import Try
from ..history.values import checksum
from ..text.json_values import format_json, typed
from .codecs import codec_for
from .entries import MAX_ENTRY_SIZE, parse_entry

LOOSE, PACK = "try.", "tries."

_TRY = codec_for(Try)
_TRIES = codec_for(tuple[Try, ...])


def loose_entry(tries: Sequence[Try]) -> tuple[str, str]:
    """Return the name and the text of an entry that holds tries at one game."""
    text = format_json(_TRIES.write(tries))
    return LOOSE + checksum(text), text


def pack_entry(tries: Sequence[Try]) -> tuple[str, str]:
    """Return the name and the text of a pack. The name has the last date that it is about."""
    rows = [typed(_TRY.write(each), dict, PACK) for each in tries]
    # Values of one field resemble each other, so they compress better side by side.
    plain = format_json({name: [row[name] for row in rows] for name in rows[0]})
    compressor = zlib.compressobj(9, strategy=zlib.Z_FILTERED)
    packed = compressor.compress(plain.encode()) + compressor.flush()
    until = max(max(each.when.date(), each.day or date.min) for each in tries)
    return f"{PACK}{until}.{checksum(plain)}", _as_text(packed)


def about(names: list[str], since: date) -> list[str]:
    """Return the packs that may hold a try from a date on, or for such a day. `names` is sorted."""
    return names[bisect_left(names, f"{PACK}{since}") :]


def read_loose(text: str) -> list[Try]:
    return list(_TRIES.read(parse_entry(text), LOOSE))


def read_pack(text: str) -> list[Try]:
    columns = typed(parse_entry(unpacked(text)), dict, PACK)
    rows = zip(*(typed(column, list, PACK) for column in columns.values()), strict=False)
    return [_TRY.read(dict(zip(columns, row, strict=True)), PACK) for row in rows]


def deals_in(text: str) -> list[str]:
    """Return the JSON of each deal in a pack. That is far quicker than reading its tries."""
    return unpacked(text).partition('"deal":[')[2].partition("]")[0].split(",")


def unpacked(text: str) -> str:
    """Return a pack's JSON."""
    try:
        return zlib.decompressobj().decompress(_as_bytes(text), MAX_ENTRY_SIZE).decode()
    except (zlib.error, UnicodeError):
        raise ParseError(problems.FOREIGN_JSON) from None


def _as_text(data: bytes) -> str:
    """Return bytes as text, two to a character, because a browser's quota counts characters.

    A surrogate is not a character, so it is moved to the same place in the next plane.
    """
    pairs = memoryview(data + bytes(len(data) % 2)).cast("H")
    return "".join(chr(pair + 0x10000 if 0xD800 <= pair < 0xE000 else pair) for pair in pairs)


def _as_bytes(text: str) -> bytes:
    return memoryview(text.encode("utf-32-le")).cast("H")[::2].tobytes()
