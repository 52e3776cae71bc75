"""What a player can choose once and keep."""

from typing import NamedTuple

from ... import problems
from ...deals.levels import Level
from ...errors import ParseError, quote

THEMES = ("system", "light", "dark")

_CHOICES = {"theme": THEMES, "level": tuple(Level)}


class Settings(NamedTuple):
    theme: str = "system"
    level: Level = Level.EASY
    four_colour: bool = False
    left_handed: bool = False
    mark_playable: bool = False
    sound: bool = False
    card_counter: bool = False
    traditional_par: bool = False
    name: str = ""  # For challenges.
    language: str = ""  # A code such as "pt-BR", or nothing for the browser's.

    def with_value(self, name: str, value: object) -> "Settings":
        if name not in SETTING_NAMES:
            raise ParseError(problems.UNKNOWN_SETTING, given=quote(name))
        allowed = _CHOICES.get(name)
        if not (value in allowed if allowed else type(value) is type(getattr(self, name))):
            raise ParseError(problems.BAD_SETTING, name=name, given=quote(value))
        chosen = Level(str(value)) if name == "level" else value
        return self._replace(**{name: chosen})  # type: ignore[arg-type]


SETTING_NAMES = Settings._fields
