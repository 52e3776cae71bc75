"""Look up translations. The methods are named after those of gettext."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

_CONTEXT_END = "\x04"


class Catalogue:
    """One language's translations, as the build compiles them. A missing one stays in English.

    `messages` has the translated forms of each English message.
    `plurals` has a digit for each count up to 199, which is the index of that count's form.
    """

    def __init__(
        self, messages: Mapping[str, list[str]] = {}, plurals: str = "", code: str = "en"
    ) -> None:
        self.code = code
        self._messages, self._plurals = messages, plurals

    def gettext(self, message: str) -> str:
        return self._form(message, 0) or message

    def pgettext(self, context: str, message: str) -> str:
        return self._form(context + _CONTEXT_END + message, 0) or message

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        # Plural rules treat a count above 199 like the one from 100 to 199 that ends the same.
        index = abs(count) if abs(count) < 100 else 100 + abs(count) % 100
        place = int(self._plurals[index : index + 1] or 0)
        return self._form(singular, place) or (singular if count == 1 else plural)

    def _form(self, key: str, place: int) -> str:
        forms = self._messages.get(key, [])
        return forms[place] if place < len(forms) else ""


current = Catalogue()


def use(catalogue: Catalogue) -> None:
    global current
    current = catalogue


@contextmanager
def using(catalogue: Catalogue) -> Iterator[None]:
    """Use this catalogue for a `with` block, and then go back to the one before."""
    before = current
    use(catalogue)
    try:
        yield
    finally:
        use(before)
