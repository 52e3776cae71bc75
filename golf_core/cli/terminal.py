"""Make text safe to print on a terminal."""


def printable(text: object) -> str:
    """Return the text with "?" in place of each unprintable character.

    A file's name can hold line ends, and control codes that a terminal would obey.
    """
    return "".join(char if char.isprintable() else "?" for char in str(text))
