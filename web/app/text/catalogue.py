"""Where a phrase's wording is looked up. The methods are gettext's."""

from collections.abc import Mapping

_CONTEXT_END = "\x04"


class Catalogue:
    """A language as the build has compiled it. What it lacks is English, which is also the id.

    `messages` has the translated forms of each English message.
    `plurals` has a digit for each count up to 199: the place of that count's form in a message.
    """

    def __init__(self, messages: Mapping[str, list[str]] = {}, plurals: str = "") -> None:
        self._messages, self._plurals = messages, plurals

    def gettext(self, message: str) -> str:
        return self._form(message, 0) or message

    def pgettext(self, context: str, message: str) -> str:
        return self._form(context + _CONTEXT_END + message, 0) or message

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        alike = abs(count) if abs(count) < 100 else 100 + abs(count) % 100
        place = int(self._plurals[alike : alike + 1] or 0)
        return self._form(singular, place) or (singular if count == 1 else plural)

    def _form(self, key: str, place: int) -> str:
        forms = self._messages.get(key, [])
        return forms[place] if place < len(forms) else ""


current = Catalogue()


def use(catalogue: Catalogue) -> None:
    global current
    current = catalogue
