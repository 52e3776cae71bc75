"""Text that is safe to print."""


def printable(text: object) -> str:
    """A file's name can hold line ends, and codes that a terminal would obey."""
    return "".join(char if char.isprintable() else "?" for char in str(text))
