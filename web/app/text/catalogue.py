"""Where a phrase's wording is looked up. The methods are gettext's."""


class Catalogue:
    """English, in which each message is its own id."""

    def gettext(self, message: str) -> str:
        return message

    def pgettext(self, context: str, message: str) -> str:
        return message

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        return singular if count == 1 else plural


current = Catalogue()
