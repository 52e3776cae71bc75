"""Write a whole save as one file, and read and check such a file before it is imported."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from typing import Any, TypeVar

from .. import problems
from ..errors import GolfError, ParseError, quote
from ..history.friends import Friend
from ..history.tries import Try, by_time
from ..links.challenge import clean_name
from ..steps import Steps, map_in_steps
from ..text.characters import decode_text
from ..text.json_values import format_json, parse_json, typed
from .codecs import codec_for
from .entries import VERSION, read_version
from .migration import Migration, is_old_name
from .rows import ROWS, Row, Use, row_of
from .save import Save

# A full storage exports about 45 MB. The rest is for a file that an editor has indented or widened.
MAX_SAVE_FILE_SIZE = 200 * 2**20

_FORMAT = "golf-save"
# The end of a string in any language's quotation marks, or in a Windows code page's.
_CURLED_STRING = "[\u2018-\u201f«»\u2039\u203a」\uff02\ufffd][:,}]"
_TRIES, _FRIENDS = "tries", "friends"
_TRY, _FRIEND = codec_for(Try), codec_for(Friend)

_T = TypeVar("_T")


@dataclass(slots=True)
class SaveFile:
    tries: list[Try] = field(default_factory=list)  # Those that the player does not have.
    all_tries: set[Try] = field(default_factory=set)
    friends: list[Friend] = field(default_factory=list)
    rows: dict[str, Any] = field(default_factory=dict)  # The value of each entry, by its name.
    left_out: list[GolfError] = field(default_factory=list)  # Each bad entry's fault.

    def values(self, row: Row[_T, Any]) -> dict[str, _T]:
        """Return the value of each of a row's entries, by its id."""
        named = self.rows.items()
        return {name.removeprefix(row.name): each for name, each in named if row_of(name) is row}

    def add_tries(self, tries: list[Try], known: set[Try]) -> None:
        new = [each for each in tries if each not in known]
        if not all(each.is_true() for each in new):
            raise ParseError(problems.FALSE_RESULT)
        self.tries += new
        self.all_tries.update(tries)

    def add_friend(self, friend: Friend) -> None:
        if not friend.is_true():
            raise ParseError(problems.FALSE_RESULT)
        named = friend.result._replace(name=clean_name(friend.result.name))
        self.friends.append(friend._replace(result=named))

    def leave_out(self, name: str, fault: GolfError) -> None:
        self.left_out.append(ParseError(problems.IN_ENTRY, given=quote(name), cause=fault))

    @contextmanager
    def checking(self, name: str) -> Iterator[None]:
        """Leave out the named part of the file if the `with` block finds a fault in it."""
        try:
            yield
        except GolfError as fault:
            self.leave_out(name, fault)


def export_file(save: Save) -> Steps[str]:
    """Return the save as JSON, with each try, friend's result and other entry on a line."""
    save.refresh()
    yield from save.shelf.reach_back(date.min)
    found = yield from map_in_steps(save.friends.read, save.friends.cards_ids)
    tries = sorted(save.shelf.history.tries, key=by_time)
    lines = yield from map_in_steps(lambda each: format_json(_TRY.write(each)), tries)
    # Play goes on between steps and may turn an open game into a try, so the rest takes one step.
    lines += [format_json(_TRY.write(each)) for each in save.shelf.history.tries.difference(tries)]
    friends = sorted(format_json(_FRIEND.write(each)) for some in found for each in some)
    entries = {
        row.name + entry_id: format_json(row.codec.write(value))
        for row in ROWS.values()
        for entry_id in save.ids(row)
        if row.use is not Use.BROWSER and (value := save.get(row, entry_id)) is not row.default
    } | {
        name: "[\n" + ",\n".join(each) + "\n]"
        for name, each in ((_FRIENDS, friends), (_TRIES, lines))
    }
    body = ",\n".join(f"{json.dumps(name)}: {entries[name]}" for name in sorted(entries))
    return f'{{"format": "{_FORMAT}", "version": {VERSION}, "entries": {{\n{body}\n}}}}\n'


def read_file(data: bytes, own: Save) -> Steps[SaveFile]:
    """Read and check a save file, without changing `own`. Raise if it is not a save file at all."""
    if len(data) > MAX_SAVE_FILE_SIZE:
        raise ParseError(problems.FILE_TOO_LARGE, megabytes=MAX_SAVE_FILE_SIZE >> 20)
    version, values = _parse(decode_text(data))
    yield from own.shelf.reach_back(date.min)
    file, known = SaveFile(), own.shelf.history.tries
    if version < VERSION:
        old = Migration(values, version)
        yield from old.run()
        for name, fault in old.faults.items():
            file.leave_out(name, fault)
        for name, tries in old.tries.items():
            with file.checking(name):
                file.add_tries(tries, known)
            yield
        values = {k: value for k, value in values.items() if not is_old_name(k)} | old.values
        values[_FRIENDS] = list(map(_FRIEND.write, old.friends))
    for name, value in values.items():
        if name in (_TRIES, _FRIENDS) and isinstance(value, list):
            for number, item in enumerate(value, 1):
                with file.checking(f"{name} {number}"):
                    if name == _FRIENDS:
                        file.add_friend(_FRIEND.read(item, "friend"))
                    else:
                        file.add_tries([_TRY.read(item, "try")], known)
                yield
        elif row := row_of(name):
            with file.checking(name):
                file.rows[name] = row.codec.read(value, name)
        else:
            file.leave_out(name, ParseError(problems.UNKNOWN_ENTRY))
    return file


def _parse(text: str) -> tuple[int, dict[str, object]]:
    """Return a file's version, and its entries by name."""
    # Strip the marks that some editors add, and the code fence that a chat or a note may add.
    text = re.sub(r"\A\s*```\w*", "", text.strip("\ufeff\x1a\x00")).rstrip().removesuffix("```")
    if not text.strip():
        raise ParseError(problems.EMPTY_FILE)
    try:
        document = parse_json(text, MAX_SAVE_FILE_SIZE)
    except ParseError as error:
        if _FORMAT not in text:
            raise
        is_curled = re.search(_CURLED_STRING, text)
        problem = problems.CURLED_SAVE_FILE if is_curled else problems.CHANGED_SAVE_FILE
        raise ParseError(problem, cause=error) from None
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise ParseError(problems.NOT_A_SAVE_FILE)
    version = read_version(document.get("version"))
    if version > VERSION:
        raise ParseError(problems.NEWER_SAVE_FILE)
    return version, typed(document.get("entries"), dict, "entries")
