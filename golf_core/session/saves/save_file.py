"""Write a whole save as one file, and read and check such a file before it is imported."""

import json
import re
from typing import Any, NamedTuple

from ... import problems
from ...errors import GolfError, ParseError, quote
from ...scoring.record import Record
from ...steps import Steps, map_in_steps
from ...text.decoding import decode_text
from ...text.json_values import format_json, parse_json, typed
from ..storage import MAX_SAVE_FILE_SIZE
from .entries import VERSION, Entries, read_version
from .format import verify_match, verify_record
from .rows import HOLE, RECORD, RIVALS, Row, find_row
from .save import Save
from .upgrade import upgrade

_FORMAT = "golf-save"


class SaveFile(NamedTuple):
    records: list[Record]  # The file's records, except those that the player has already.
    others: Save  # Every other entry, in a save that is held in memory.
    left_out: dict[str, GolfError]  # The fault of each entry that could not be read, by its name.


def export_file(entries: Entries) -> Steps[str]:
    """Return the save as JSON, with an entry on each line. A damaged entry is left out."""

    def read(name: str, row: Row[Any, Any]) -> str | None:
        return entries.read(
            name, lambda value: format_json(_rewrite(name, value)), max_size=row.max_size
        )

    texts = {}
    for name in entries.names(RECORD.name):
        texts[name] = read(name, RECORD)
        yield
    # Play goes on between steps and may turn a hole into a record, so read the rest in one step.
    rows = {name: find_row(name) for name in entries.names()}
    still_open = {RECORD.name + hole_id for row, hole_id in rows.values() if row is HOLE}
    lines = []
    for name, (row, _) in sorted(rows.items()):
        if row and row.is_exported:
            text = texts[name] if name in texts and name not in still_open else read(name, row)
            lines += [f"{json.dumps(name)}: {text}"] if text else []
    body = ",\n".join(lines)
    return f'{{"format": "{_FORMAT}", "version": {VERSION}, "entries": {{\n{body}\n}}}}\n'


def read_file(data: bytes, own: Save) -> Steps[SaveFile]:
    """Read and check a save file, without changing `own`. Raise if it is not a save file at all."""
    if len(data) > MAX_SAVE_FILE_SIZE:
        raise ParseError(problems.FILE_TOO_LARGE, megabytes=MAX_SAVE_FILE_SIZE >> 20)
    version, values = _parse(decode_text(data))
    file = SaveFile([], Save(Entries(None), own.framed), {})
    for name, value in values.items():
        try:
            yield from _take_entry(file, own, name, value)
        except GolfError as error:
            file.left_out[name] = ParseError(problems.IN_ENTRY, given=quote(name), cause=error)
        yield
    upgrade(file.others, version)
    return file


def _take_entry(file: SaveFile, own: Save, name: str, value: object) -> Steps[None]:
    """Check one entry and add it to `file`. Raise GolfError if it is invalid."""
    row, entry_id = find_row(name)
    if row is RIVALS:
        yield from map_in_steps(verify_match, RIVALS.codec.read(value, entry_id))
    if row is RECORD:
        record = RECORD.codec.read(value, entry_id)
        if record != own.record(entry_id):
            verify_record(record)
            file.records.append(record)
    elif row and not row.is_exported:
        # Version 2 exported its days, which `upgrade` must be able to read.
        file.others.entries.write(name, value)
    else:
        file.others.entries.write(name, _rewrite(name, value))


def _parse(text: str) -> tuple[int, dict[str, object]]:
    """Return a file's version, and its entries by name."""
    # Strip the marks that some editors add, and the code fence that a chat or a note may add.
    text = re.sub(r"\A\s*```\w*", "", text.strip("\ufeff\x1a\x00"))
    text = text.rstrip().removesuffix("```")
    if not text.strip():
        raise ParseError(problems.EMPTY_FILE)
    document = parse_json(text, MAX_SAVE_FILE_SIZE)
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise ParseError(problems.NOT_A_SAVE_FILE)
    version = read_version(document.get("version"))
    if version > VERSION:
        raise ParseError(problems.NEWER_SAVE_FILE)
    return version, typed(document.get("entries"), dict, "entries")


def _rewrite(name: str, value: object) -> object:
    """Return an entry's value as this release writes it. Raise if it is not a valid entry."""
    row, entry_id = find_row(name)
    if row is None:
        raise ParseError(problems.UNKNOWN_ENTRY)
    return row.codec.write(row.codec.read(value, entry_id or name))
