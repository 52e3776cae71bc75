"""Rewrite a stored save of an earlier version, even if the storage is full.

The old entries go only as the new ones are stored. If that is cut short, the next visit goes on.
"""

from ..steps import finish
from ..text.json_values import format_json
from .entries import VERSION, Entries, parse_entry
from .friend_list import friend_entry
from .migration import Migration, is_old_name
from .shelf import Shelf


def upgrade_storage(entries: Entries, shelf: Shelf) -> None:
    version, names = entries.check_version(), list(filter(is_old_name, entries.names))
    entries.claim()
    if not names and version in (None, VERSION):
        return
    texts = {name: entries.text(name) for name in (*names, "settings", "kept-days")}
    values = {name: entries.parse(name, text, parse_entry) for name, text in texts.items()}
    old = Migration({k: value for k, value in values.items() if value is not None}, version)
    finish(old.run())
    for name in old.faults:
        entries.note_damage(name, texts[name] or "")
    entries.set_aside_damaged()
    new = {name: format_json(value) for name, value in old.values.items()}
    new.update(map(friend_entry, old.friends))
    # Records go last, because the rest is worked out from them, unless they must make room for it.
    others = [name for name in names if not name.startswith(("record.", "round."))]
    has_room = not entries.has_waiting_writes and entries.replace(others, new)
    shelf.refresh()
    shelf.take_over(old.tries)
    if not (has_room or (not entries.has_waiting_writes and entries.replace(others, new))):
        for name, text in new.items():
            entries.write(name, text)
    for name in set(names).intersection(entries.names):
        entries.write(name, None)
