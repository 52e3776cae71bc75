"""Whole sentences with named blanks."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from golf_core.errors import GolfError

from . import catalogue
from .values import show

_BLANK = re.compile(r"\{(\w+)(?:\.(\w+))?\}")


class Phrase(NamedTuple):
    text: str

    def __call__(self, **values: object) -> str:
        return _fill(catalogue.current.gettext(self.text), values)


class Plural(NamedTuple):
    """A phrase whose wording depends on its blank `{count}`."""

    singular: str
    plural: str

    def __call__(self, count: int, **values: object) -> str:
        text = catalogue.current.ngettext(self.singular, self.plural, count)
        return _fill(text, {"count": count, **values})


_PROBLEM = Phrase("{problem}.")


def problem(error: GolfError) -> str:
    """The engine's refusal, as a sentence."""
    return _PROBLEM(problem=error)


def sentences(*whole: str) -> str:
    """Whole sentences side by side. Empty ones are left out."""
    return " ".join(filter(None, whole))


def details(*labels: str) -> str:
    """Short labels side by side, each of which can stand alone. Empty ones are left out."""
    return " · ".join(filter(None, labels))


def _fill(text: str, values: Mapping[str, object]) -> str:
    def fill_blank(blank: re.Match[str]) -> str:
        value = values[blank[1]]
        if isinstance(value, GolfError) and value.problem:
            return _fill(catalogue.current.gettext(value.problem.text), value.values)
        return show(value, blank[2] or "")

    return _BLANK.sub(fill_blank, text) if values else text
