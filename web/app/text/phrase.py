"""Translatable phrases with named blanks, and ways to put them side by side."""

from typing import NamedTuple

from golf_core.errors import GolfError

from . import catalogue
from .terms import SENTENCES
from .values import fill, joined


class Phrase(NamedTuple):
    """English text with named blanks. Call it with their values to get the translated text."""

    text: str

    def __call__(self, **values: object) -> str:
        return fill(catalogue.current.gettext(self.text), values)


class Plural(NamedTuple):
    """A phrase whose wording depends on its blank `{count}`."""

    singular: str
    plural: str

    def __call__(self, count: int, **values: object) -> str:
        text = catalogue.current.ngettext(self.singular, self.plural, count)
        return fill(text, {"count": count, **values})


# Translators: It adds the full stop to a refusal, such as "The stock is empty".
_PROBLEM = Phrase("{problem}.")


def sentence(words: GolfError | str) -> str:
    """Return an error's message, or a title, with a full stop added."""
    return _PROBLEM(problem=words)


def sentences(*whole: str) -> str:
    """Join whole sentences as the current language does, leaving out empty ones."""
    return joined(list(filter(None, whole)), SENTENCES, SENTENCES)


def details(*labels: str) -> str:
    """Join short labels with dots between them, leaving out empty ones."""
    return " · ".join(filter(None, labels))
