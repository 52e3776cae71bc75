"""Whole sentences with named blanks."""

from typing import NamedTuple

from golf_core.errors import GolfError

from . import catalogue
from .terms import SENTENCES
from .values import fill, joined


class Phrase(NamedTuple):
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
    """The engine's refusal, or a title, with its full stop."""
    return _PROBLEM(problem=words)


def sentences(*whole: str) -> str:
    """Whole sentences side by side. Empty ones are left out."""
    return joined(list(filter(None, whole)), SENTENCES, SENTENCES)


def details(*labels: str) -> str:
    """Short labels side by side, each of which can stand alone. Empty ones are left out."""
    return " · ".join(filter(None, labels))
