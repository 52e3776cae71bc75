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
    _bind(words.KEY_REDO, "Y Ctrl+Shift+Z", do.Redo()),
    _bind(words.KEY_HINT, "H", do.AskHint()),
    _bind(words.KEY_RESTART, "R", do.Restart()),
    _bind(words.KEY_NEXT, "N", do.Next()),
    _bind(MENU, "M", do.Open(Section.MENU)),
    Binding(words.KEY_READ_COLUMN, {f"Shift+{move}": do.ReadColumn(move) for move in COLUMN_MOVES}),
    _bind(words.KEY_READ_TABLE, "T", do.ReadTable()),
    _bind(words.KEY_READ_STANDING, "W", do.ReadStanding()),
    _bind(words.KEY_LIST, "?", do.Open(Section.KEYS)),
)

_COMMANDS = {key.lower(): does for binding in BINDINGS for key, does in binding.commands.items()}


def command_for_key(key: str, code: str, ctrl: bool, shift: bool) -> Command | None:
    """`key` is the character, and `code` the place on the keyboard, as a browser gives them."""
    character, modifier = key.lower(), "shift+" if shift else ""
    if not character.isascii() and code.startswith("Key"):
        character = code[-1].lower()  # A keyboard with no Latin letters.
    if ctrl:
        return _COMMANDS.get(f"ctrl+{modifier}{character}")
    # The character comes first, because some layouts need Shift to type a digit.
    if character not in _COMMANDS and code.startswith("Digit"):
        character = modifier + code[-1]
    return _COMMANDS.get(character)
