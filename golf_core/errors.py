"""What the engine raises. Each message is one line that can be shown to a player."""

_LONGEST_QUOTE = 24


class GolfError(ValueError):
    """The base of every error that the engine raises on bad input."""


class IllegalMoveError(GolfError):
    """A move that the rules forbid in this position."""


class ParseError(GolfError):
    """A card, board, deal number, link or save that cannot be read."""


def quote(text: object) -> str:
    """Someone's input, made short and printable enough for an error message."""
    whole = str(text)
    start = "".join(char if char.isprintable() else "?" for char in whole[:_LONGEST_QUOTE])
    return f'"{start}..."' if len(whole) > _LONGEST_QUOTE else f'"{start}"'
