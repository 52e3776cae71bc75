"""The kinds of English text that the engine holds for players.

The command line prints them as they are, and the page looks them up in its catalogue.
"""

from typing import NamedTuple


class Sentence(NamedTuple):
    """One or more whole sentences, which may have named blanks."""

    text: str


class Counted(NamedTuple):
    """A sentence whose wording depends on its blank `{count}`."""

    singular: str
    plural: str


class Name(NamedTuple):
    """A word or two, with the context that a translator needs."""

    context: str
    text: str
