"""The keyboard. One list serves both the keys and their help."""

from typing import NamedTuple

from golf_core.game.position import COLUMN_MOVES, DRAW

from .model import commands as do
from .model.commands import Command, Section
from .text import help as words
from .text.menu import MENU
from .text.phrase import Phrase


class Binding(NamedTuple):
    does: Phrase
    commands: dict[str, Command]  # By key, as the help names it.


def _bind(does: Phrase, keys: str, command: Command) -> Binding:
    return Binding(does, dict.fromkeys(keys.split(), command))


BINDINGS = (
    Binding(words.KEY_PLAY, {move: do.Play(move) for move in COLUMN_MOVES}),
    _bind(words.KEY_DRAW, "D", do.Play(DRAW)),
    _bind(words.KEY_UNDO, "U Ctrl+Z", do.Undo()),
    _bind(words.KEY_REDO, "Y Ctrl+Y Ctrl+Shift+Z", do.Redo()),
    _bind(words.KEY_HINT, "H", do.AskHint()),
    _bind(words.KEY_RESTART, "R", do.Restart()),
    _bind(words.KEY_NEXT, "N", do.Next()),
    _bind(MENU, "M", do.Open(Section.MENU)),
    Binding(words.KEY_READ_COLUMN, {f"Shift+{move}": do.ReadColumn(move) for move in COLUMN_MOVES}),
    _bind(words.KEY_READ_TABLE, "T", do.ReadTable()),
    _bind(words.KEY_READ_STANDING, "W", do.ReadStanding()),
    _bind(words.KEY_LIST, "K ?", do.Open(Section.KEYS)),
)

_COMMANDS = {key.lower(): does for binding in BINDINGS for key, does in binding.commands.items()}


def command_for_key(name: str) -> Command | None:
    """Return the command for a key, given the name that web/boot/input/keys.js has for it."""
    return _COMMANDS.get(name)
