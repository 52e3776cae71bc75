"""The keyboard. One table serves both the keys and the list of them."""

from typing import NamedTuple

from golf_core.game.position import COLUMN_MOVES, DRAW

from .model.screen import Command


class Binding(NamedTuple):
    does: str
    shown: tuple[str, ...]
    commands: dict[str, Command]


def _bind(does: str, keys: str, command: str, **arguments: str) -> Binding:
    shown = tuple(keys.split())
    return Binding(does, shown, {key.lower(): Command(command, arguments) for key in shown})


BINDINGS = (
    Binding("Play a column", ("1 to 7",), {m: Command("play", {"move": m}) for m in COLUMN_MOVES}),
    _bind("Draw from the stock", "D", "play", move=DRAW),
    _bind("Undo", "U Ctrl+Z", "undo"),
    _bind("Redo", "Y Ctrl+Shift+Z", "redo"),
    _bind("Hint", "H", "hint"),
    _bind("Restart", "R", "restart"),
    _bind("New deal, or next hole", "N", "next"),
    _bind("Menu", "M", "open", dialog="menu"),
    Binding(
        "Read a whole column",
        ("Shift+1 to 7",),
        {f"shift+{move}": Command("read-column", {"move": move}) for move in COLUMN_MOVES},
    ),
    _bind("Read the exposed cards", "T", "read-table"),
    _bind("Read the waste and the counts", "W", "read-standing"),
    _bind("List the keys", "?", "open", dialog="keys"),
)

_COMMANDS = {key: command for binding in BINDINGS for key, command in binding.commands.items()}


def command_for_key(key: str, code: str, ctrl: bool, shift: bool) -> Command | None:
    """`key` is the character, and `code` the place on the keyboard, as a browser gives them."""
    character = key.lower()
    if not character.isascii() and code.startswith("Key"):
        character = code[-1].lower()  # A keyboard with no Latin letters.
    if ctrl:
        return _COMMANDS.get(f"ctrl+{'shift+' * shift}{character}")
    # The character comes first, because some layouts need Shift to type a digit.
    if character not in _COMMANDS and code.startswith("Digit"):
        character = "shift+" * shift + code[-1]
    return _COMMANDS.get(character)
