"""Everything in a locker as one file, out and in."""

import json
from dataclasses import dataclass
from functools import partial

from . import save
from .errors import GolfError, ParseError, quote
from .locker import FRAMED, HOLE, RECORD, ROUND, SETTINGS, TABLE, Locker
from .notation import decode_text
from .steps import Steps
from .store import DAMAGED

MAX_BACKUP_SIZE = 16 * 2**20

_FORMAT = "golf-save"


@dataclass(frozen=True, slots=True)
class Imported:
    records: int  # How many were new here.
    table: str | None  # The hole that was on the table, if it was new here.


def exporting(locker: Locker) -> Steps[str]:
    """JSON, an entry a line. An entry that cannot be read is set aside and left out."""
    lines = []
    for name in sorted(locker.store.names()):
        if name != "version" and not name.startswith(DAMAGED):
            text = locker.store.read(name, partial(_normal_form, name))
            if text:
                lines.append(f"{json.dumps(name)}: {text}")
            yield
    entries = ",\n".join(lines)
    return f'{{"format": "{_FORMAT}", "version": {save.VERSION}, "entries": {{\n{entries}\n}}}}\n'


def check_size(size: int) -> None:
    if size > MAX_BACKUP_SIZE:
        raise ParseError(f"A save file may take up to {MAX_BACKUP_SIZE >> 20} MB")


def importing(locker: Locker, data: bytes) -> Steps[Imported]:
    """Add a file's entries to the locker: all of them, or none if any is wrong."""
    check_size(len(data))
    entries = _entries(decode_text(data))
    changes = {}
    new_records = 0
    for name, value in entries.items():
        try:
            text = _merged(locker, name, value)
        except GolfError as error:
            raise ParseError(f"Entry {quote(name)}: {error}") from None
        if text:
            changes[name] = text
            new_records += name.startswith(RECORD) and locker.store.text(name) is None
        yield
    locker.store.write_all(changes)
    table = entries.get(TABLE)
    return Imported(new_records, str(table) if f"{HOLE}{table}" in changes else None)


def _entries(text: str) -> dict[str, object]:
    # Editors on DOS and in word processors leave these outside the JSON.
    document = save.parse_json(text.strip("\ufeff\x1a\x00"), MAX_BACKUP_SIZE)
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise ParseError("It is not a Golf save file")
    if save.read_version(document.get("version")) > save.VERSION:
        raise ParseError("It comes from a newer release of Golf")
    return save.typed(document.get("entries"), dict, "list of entries")


def _normal_form(name: str, value: object) -> str:
    """The entry's text as this release writes it. Raises if it is not a valid entry."""
    kind, dot, entry_id = name.partition(".")
    kind += dot
    if kind == SETTINGS:
        value = save.write_settings(save.read_settings(value))
    elif kind in (TABLE, FRAMED + TABLE):
        value = save.read_id(value)
    elif kind in (HOLE, FRAMED + HOLE):
        value = save.write_hole(save.read_hole(entry_id, value))
    elif kind == RECORD:
        value = save.write_record(save.read_record(entry_id, value))
    elif kind == ROUND and save.read_round(value).id == entry_id:
        value = save.write_round(save.read_round(value))
    else:
        raise ParseError("Golf has no such entry")
    return save.format_json(value)


def _merged(locker: Locker, name: str, value: object) -> str | None:
    """The text to store for an imported entry, or None if what is here should stand."""
    text = _normal_form(name, value)
    here = locker.store.text(name)
    entry_id = name.partition(".")[2]
    if text == here or name in (TABLE, FRAMED + TABLE):
        return None
    if name.startswith(RECORD):
        record = save.read_record(entry_id, value)
        save.verify_record(record)
        standing = (locker.record(entry_id) or record).updated_by(record)
        return save.format_json(save.write_record(standing))
    # A hole that is open here, or was played out here, is ahead of its copy in the file.
    if name != SETTINGS and (here or locker.record(entry_id)):
        return None
    return text
