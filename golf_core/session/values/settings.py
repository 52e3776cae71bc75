"""The player's saved preferences."""

from typing import Any, NamedTuple

from ... import problems
from ...deals.levels import Level
from ...errors import ParseError, quote
from ...game.rules import ALL_RULES, STANDARD, Rules
from ...looks import LOOKS

THEMES = ("system", "light", "dark")

# The values that a setting may have. Any other setting takes any value of its default's type.
_CHOICES = {"theme": THEMES, "look": tuple(LOOKS), "level": tuple(Level), "rules": ALL_RULES}


class Settings(NamedTuple):
    theme: str = "system"
    look: str = "meadow"
    level: Level = Level.EASY
    rules: Rules = STANDARD
    open_stock: bool = False
    four_colour: bool = False
    left_handed: bool = False
    mark_playable: bool = False
    sound: bool = False
    card_counter: bool = False
    traditional_par: bool = False
    name: str = ""  # The player's name, which is sent with a challenge.
    language: str = ""  # A code such as "pt-BR", or empty to use the browser's language.

    def with_value(self, name: str, value: object) -> "Settings":
        """Return the settings with one changed. A level or rules may be given by name."""
        if name not in self._fields:
            raise ParseError(problems.UNKNOWN_SETTING, given=quote(name))
        if name in _CHOICES:
            fitting: list[Any] = [each for each in _CHOICES[name] if str(each) == str(value)]
        else:
            fitting = [value] if type(value) is type(getattr(self, name)) else []
        if not fitting:
            raise ParseError(problems.BAD_SETTING, name=name, given=quote(value))
        return self._replace(**{name: fitting[0]})
