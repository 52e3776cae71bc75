"""What a player can choose once and keep."""

from typing import NamedTuple

from .. import problems
from ..errors import ParseError, quote

THEMES = ("system", "light", "dark")


class Settings(NamedTuple):
    theme: str = "system"
    four_colour: bool = False
    left_handed: bool = False
    mark_playable: bool = False
    sound: bool = False
    card_counter: bool = False
    winnable_only: bool = False
    traditional_par: bool = False

    def with_value(self, name: str, value: object) -> "Settings":
        if name not in SETTING_NAMES:
            raise ParseError(problems.UNKNOWN_SETTING, given=quote(name))
        if not (value in THEMES if name == "theme" else isinstance(value, bool)):
            raise ParseError(problems.BAD_SETTING, name=name, given=quote(value))
        return self._replace(**{name: value})  # type: ignore[arg-type]


SETTING_NAMES = Settings._fields
