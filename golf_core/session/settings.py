"""The player's saved preferences."""

from typing import Annotated, NamedTuple

from ..deals.levels import Level
from ..game import STANDARD, Rules
from ..looks import LOOKS
from ..store.codecs import codec_for, field_types

THEMES = ("system", "light", "dark")
_TRADITIONAL_PAR = 5


class Settings(NamedTuple):
    theme: Annotated[str, THEMES] = "system"
    look: Annotated[str, tuple(LOOKS)] = "meadow"
    level: Level = Level.EASY
    rules: Rules = STANDARD
    four_colour: bool = False
    left_handed: bool = False
    mark_playable: bool = False
    plain_felt: bool = False  # Whether the landscape is left out.
    sound: bool | None = None  # Until the player chooses, it is on except in a frame.
    card_counter: bool = False
    traditional_par: bool = False
    name: str = ""  # The player's name, which is sent with a challenge.
    language: str = ""  # A code such as "pt-BR", or empty to use the browser's language.

    @property
    def fixed_par(self) -> int | None:
        """The par of every deal, or None if each has its own."""
        return _TRADITIONAL_PAR if self.traditional_par else None

    def with_value(self, name: str, value: object) -> "Settings":
        """Return the settings with one changed. A level or rules may be given by name."""
        given = str(value) if isinstance(value, Level | Rules) else value
        return self._replace(**{name: codec_for(field_types(Settings)[name]).read(given, name)})
