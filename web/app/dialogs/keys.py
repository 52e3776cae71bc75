"""The keyboard shortcuts, and the dialog that lists them. Both come from one table."""

from typing import NamedTuple

from golf_core.game import COLUMN_MOVES, COLUMNS, DRAW
from golf_core.messages import Phrase

from ..commands.advice import ask_hint
from ..commands.play import play, read_column, read_standing, read_table, redo, restart, undo
from ..model import App, Command
from ..text.labels import HINT, MENU
from ..widgets import Markup, tag
from .dialog import Dialog, open_dialog
from .next_steps import go_on

_KEY_RANGE = Phrase("{first} to {last}")
_KEY_PLAY = Phrase("Play a column")
_KEY_DRAW = Phrase("Draw from the stock")
_KEY_UNDO = Phrase("Undo")
_KEY_REDO = Phrase("Redo")
_KEY_RESTART = Phrase("Restart")
_KEY_NEXT = Phrase("New deal, or next hole or puzzle")
_KEY_READ_COLUMN = Phrase("Read a whole column")
_KEY_READ_TABLE = Phrase("Read the last card of each column")
_KEY_READ_STANDING = Phrase("Read the waste and the counts")
_KEY_LIST = Phrase("List the keys")


class Binding(NamedTuple):
    does: Phrase  # What the keys do, as the dialog describes it.
    commands: dict[str, Command]  # By the key's name, as the dialog shows it.


def _bind(does: Phrase, keys: str, command: Command) -> Binding:
    return Binding(does, dict.fromkeys(keys.split(), command))


BINDINGS = (
    Binding(_KEY_PLAY, {move: play(move) for move in COLUMN_MOVES}),
    _bind(_KEY_DRAW, "D", play(DRAW)),
    _bind(_KEY_UNDO, "U Ctrl+Z", undo()),
    _bind(_KEY_REDO, "Y Ctrl+Y Ctrl+Shift+Z", redo()),
    _bind(HINT, "H", ask_hint()),
    _bind(_KEY_RESTART, "R", restart()),
    _bind(_KEY_NEXT, "N", go_on()),
    _bind(MENU, "M", open_dialog("menu")),
    Binding(_KEY_READ_COLUMN, {f"Shift+{move}": read_column(move) for move in COLUMN_MOVES}),
    _bind(_KEY_READ_TABLE, "T", read_table()),
    _bind(_KEY_READ_STANDING, "W", read_standing()),
    _bind(_KEY_LIST, "K ?", open_dialog("keys")),
)

_COMMANDS = {key.lower(): does for binding in BINDINGS for key, does in binding.commands.items()}


def command_for_key(name: str) -> Command | None:
    """Return the command for a key, given the name that web/boot/input/keys.js has for it."""
    return _COMMANDS.get(name)


class KeysDialog(Dialog):
    key = "keys"
    title = Phrase("Keys")

    def parts(self, app: App) -> tuple[Markup, ...]:
        return (tag("dl", map(_describe, BINDINGS), class_="keys"),)


def _describe(binding: Binding) -> Markup:
    names = list(binding.commands)
    if len(names) == COLUMNS:
        names = [_KEY_RANGE(first=names[0], last=COLUMNS)]
    keys = (tag("kbd", name, translate="no") for name in names)
    return tag("div", tag("dt", binding.does()), tag("dd", keys))
