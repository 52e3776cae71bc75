"""The page's languages. Importing this module makes its English the current one."""

from collections.abc import Mapping

from golf_core.messages import Language, Phrase

from .values import show

_CONTEXT_END = "\x04"


class Catalogue(Language):
    """One language's translations, as the build compiles them. A missing one stays in English.

    `messages` has the translated forms of each English message.
    `plurals` has a digit for each count up to 199, which is the index of that count's form.
    """

    def __init__(
        self, messages: Mapping[str, list[str]] = {}, plurals: str = "", code: str = "en"
    ) -> None:
        self.code = code
        self._messages, self._plurals = messages, plurals

    def translate(self, phrase: Phrase, count: object) -> str:
        key = phrase.context + _CONTEXT_END + phrase.text if phrase.context else phrase.text
        forms, place = self._messages.get(key, []), 0
        if phrase.plural and isinstance(count, int):
            # Plural rules treat a count above 199 like the one from 100 to 199 that ends the same.
            index = abs(count) if abs(count) < 100 else 100 + abs(count) % 100
            place = int(self._plurals[index : index + 1] or 0)
        return (forms[place] if place < len(forms) else "") or super().translate(phrase, count)

    def show(self, value: object, form: str) -> str:
        return show(value, form)


Language.current = Catalogue()
