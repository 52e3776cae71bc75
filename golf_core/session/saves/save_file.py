"""Everything in a save as one file, out and in."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from ...errors import GolfError, ParseError, quote
from ...steps import Steps
from ...text.decoding import decode_text
from . import format
from .save import FRAMED, HOLE, RECORD, ROUND, SETTINGS, TABLE, Save

MAX_SAVE_FILE_SIZE = 16 * 2**20

_FORMAT = "golf-save"

# For each kind of entry: from its id and its value to the value as this release writes it.
_REWRITERS: dict[str, Callable[[str, object], object]] = {
    SETTINGS: lambda _, value: format.write_settings(format.read_settings(value)),
    TABLE: lambda _, value: format.read_id(value),
    HOLE: lambda hole_id, value: format.write_hole(format.read_hole(hole_id, value)),
    RECORD: lambda hole_id, value: format.write_record(format.read_record(hole_id, value)),
    ROUND: lambda _, value: format.write_round(format.read_round(value)),
}


class Imported(NamedTuple):
    records: int  # How many were new here.
    table: str | None  # The hole that was on the table, if the file had more of it.


def exporting(save: Save) -> Steps[str]:
    """JSON, an entry a line. An entry that cannot be read is set aside and left out."""
    lines = []
    for name in sorted(save.entries.names()):
        if _kind(name) in _REWRITERS:
            text = save.entries.read(name, partial(_normal_form, name))
            if text:
                lines.append(f"{json.dumps(name)}: {text}")
            yield
    entries = ",\n".join(lines)
    return f'{{"format": "{_FORMAT}", "version": {format.VERSION}, "entries": {{\n{entries}\n}}}}\n'


def check_size(size: int) -> None:
    if size > MAX_SAVE_FILE_SIZE:
        raise ParseError(f"A save file may take up to {MAX_SAVE_FILE_SIZE >> 20} MB")


def importing(save: Save, data: bytes) -> Steps[Imported]:
    """Add a file's entries to the save: all of them, or none if any is wrong."""
    check_size(len(data))
    entries = _entries(decode_text(data))
    changes = {}
    new_records = 0
    for name, value in entries.items():
        try:
            here = save.entries.text(name)
            if _normal_form(name, value) != here and (merged := _merged(save, name, value)):
                changes[name] = _normal_form(name, merged)
                new_records += here is None and name.startswith(RECORD)
        except GolfError as error:
            raise ParseError(f"Entry {quote(name)}: {error}") from None
        yield
    save.entries.write_all(changes)
    table = str(entries.get(save.table_name))
    return Imported(new_records, table if save.hole_kind + table in changes else None)


def _entries(text: str) -> dict[str, object]:
    # Editors on DOS and in word processors leave these outside the JSON.
    document = format.parse_json(text.strip("\ufeff\x1a\x00"), MAX_SAVE_FILE_SIZE)
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise ParseError("It is not a Golf save file")
    if format.read_version(document.get("version")) > format.VERSION:
        raise ParseError("It comes from a newer release of Golf")
    return format.typed(document.get("entries"), dict, "list of entries")


def _kind(name: str) -> str:
    """`record.` for `record.abc`, and the same for a frame's entries as for the player's own."""
    kind, dot, _ = name.removeprefix(FRAMED).partition(".")
    return kind + dot


def _normal_form(name: str, value: object) -> str:
    """The entry's text as this release writes it. Raises if it is not a valid entry."""
    if _kind(name) not in _REWRITERS:
        raise ParseError("Golf has no such entry")
    return format.format_json(_REWRITERS[_kind(name)](name.partition(".")[2], value))


def _merged(save: Save, name: str, value: object) -> object:
    """What to store for a valid imported entry, or None if what is here should stand."""
    kind, entry_id = _kind(name), name.partition(".")[2]
    if kind == RECORD:
        record = format.read_record(entry_id, value)
        format.verify_record(record)
        return format.write_record((save.record(entry_id) or record).merged_with(record))
    if kind == HOLE:
        hole = format.read_hole(entry_id, value)
        here = save.entries.read(name, partial(format.read_hole, entry_id))
        if here is None:  # Then a record means that it was played out here since.
            return None if save.record(entry_id) else value
        later = max(here, hole, key=attrgetter("revision"))
        return format.write_hole(replace(later, assisted=here.assisted or hole.assisted))
    return None if kind == TABLE else value
