"""A whole save as one file: writing it, and reading one without yet changing anything."""

import json
import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ... import problems
from ...errors import GolfError, ParseError, quote
from ...scoring.record import Record
from ...steps import Steps
from ...text.decoding import decode_text
from ...text.json_values import format_json, parse_json, typed
from ..storage import MAX_SAVE_FILE_SIZE
from . import format, ledger_format
from .entries import Entries
from .save import (
    CHALLENGED,
    DAYS,
    FRAMED,
    HOLE,
    MET,
    PROGRESS,
    PUZZLES,
    RECORD,
    RIVALS,
    ROUND,
    SETTINGS,
    TABLE,
)

_FORMAT = "golf-save"

# For each family of entries: from an id and a value to the value as this release writes it.
_REWRITERS: dict[str, Callable[[str, object], object]] = {
    SETTINGS: lambda _, value: format.write_settings(format.read_settings(value)),
    PROGRESS: lambda _, value: ledger_format.write_progress(ledger_format.read_progress(value)),
    MET: lambda _, value: ledger_format.write_bits(ledger_format.read_bits(value)),
    PUZZLES: lambda _, value: ledger_format.write_bits(ledger_format.read_bits(value)),
    DAYS: lambda _, value: ledger_format.write_days(ledger_format.read_days(value)),
    RIVALS: lambda _, value: format.write_rivals(format.read_rivals(value)),
    CHALLENGED: lambda _, value: format.read_id(value),
    TABLE: lambda _, value: format.read_id(value),
    HOLE: lambda hole_id, value: format.write_hole(format.read_hole(hole_id, value)),
    RECORD: lambda hole_id, value: format.write_record(format.read_record(hole_id, value)),
    ROUND: lambda _, value: format.write_round(format.read_round(value)),
}


class SaveFile(NamedTuple):
    records: list[Record]  # Without those that the player has already.
    others: Entries


def export_file(entries: Entries) -> Steps[str]:
    """JSON, an entry a line. An entry that cannot be read is left out."""
    texts = {}
    for name in entries.names(RECORD):
        texts[name] = entries.read(name, partial(_normal_text, name))
        yield
    # Play goes on between steps, and turns holes into records. So the rest is taken in one step.
    names = [name for name in entries.names() if _family(name) in _REWRITERS]
    still_open = {RECORD + _id(name) for name in names if _family(name) == HOLE}
    for name in names:
        if name not in texts or name in still_open:
            texts[name] = entries.read(name, partial(_normal_text, name))
    lines = ",\n".join(
        f"{json.dumps(name)}: {texts[name]}" for name in sorted(names) if texts[name]
    )
    return f'{{"format": "{_FORMAT}", "version": {format.VERSION}, "entries": {{\n{lines}\n}}}}\n'


def read_file(data: bytes, own: Entries) -> Steps[SaveFile]:
    """Checks every entry, and changes nothing."""
    if len(data) > MAX_SAVE_FILE_SIZE:
        raise ParseError(problems.FILE_TOO_LARGE, megabytes=MAX_SAVE_FILE_SIZE >> 20)
    file = SaveFile([], Entries(None))
    for name, value in _values(decode_text(data)).items():
        try:
            text = _normal_text(name, value)
            if _family(name) != RECORD:
                file.others.write(name, json.loads(text))
            elif text != own.read(name, partial(_normal_text, name)):
                file.records.append(format.read_record(_id(name), value))
                format.verify_record(file.records[-1])
        except GolfError as error:
            raise ParseError(problems.IN_ENTRY, given=quote(name), cause=error) from None
        yield
    return file


def _values(text: str) -> dict[str, object]:
    # Editors on DOS leave these outside the JSON, and a chat or a note may put a code fence there.
    text = re.sub(r"\A\s*```\w*", "", text.strip("\ufeff\x1a\x00"))
    text = text.rstrip().removesuffix("```")
    if not text.strip():
        raise ParseError(problems.EMPTY_FILE)
    document = parse_json(text, MAX_SAVE_FILE_SIZE)
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise ParseError(problems.NOT_A_SAVE_FILE)
    if format.read_version(document.get("version")) > format.VERSION:
        raise ParseError(problems.NEWER_SAVE_FILE)
    return typed(document.get("entries"), dict, "entries")


def _family(name: str) -> str:
    """`hole.` for `hole.abc`, and for a frame's `framed-hole.abc` too."""
    family, dot, _ = name.removeprefix(FRAMED).partition(".")
    return family + dot


def _id(name: str) -> str:
    return name.partition(".")[2]


def _normal_text(name: str, value: object) -> str:
    """The entry as this release writes it. Raises if it is not a valid entry."""
    if _family(name) not in _REWRITERS:
        raise ParseError(problems.UNKNOWN_ENTRY)
    return format_json(_REWRITERS[_family(name)](_id(name), value))
