"""What a player can choose once and keep."""

from dataclasses import dataclass, fields, replace

from .errors import ParseError, quote

THEMES = ("system", "light", "dark")


@dataclass(frozen=True, slots=True)
class Settings:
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
            raise ParseError(f"There is no setting {quote(name)}")
        if not (value in THEMES if name == "theme" else isinstance(value, bool)):
            raise ParseError(f"The setting {name} cannot be {quote(value)}")
        return replace(self, **{name: value})  # type: ignore[arg-type]


SETTING_NAMES = tuple(field.name for field in fields(Settings))
