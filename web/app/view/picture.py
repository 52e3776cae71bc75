"""The table as plain data, which the boot script paints both before and after Python starts."""

from typing import NamedTuple, TypeAlias, TypeVar

from .cards import CardView

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")

MARKUP = " markup"
# A key is an element's selector, a space, and then "text", "markup", a CSS variable or the name of
# an attribute. True adds an attribute, and False or None removes it.
Fields: TypeAlias = dict[str, str | float | None]


class Picture(NamedTuple):
    cards: dict[int, CardView]  # By each card's index in the deal.
    fields: Fields

    def since(self, before: "Picture") -> "Picture":
        """Return only the cards and fields that differ from those of `before`."""
        return Picture(_changes(before.cards, self.cards), _changes(before.fields, self.fields))

    def plain(self) -> dict[str, object]:
        """Return the picture as data that can be written as JSON."""
        cards = {slot: [face and str(face), *rest] for slot, (face, *rest) in self.cards.items()}
        return {"cards": cards, "fields": self.fields}


BLANK = Picture({}, {})


def _changes(before: dict[_Key, _Value], now: dict[_Key, _Value]) -> dict[_Key, _Value]:
    return {key: value for key, value in now.items() if key not in before or before[key] != value}
