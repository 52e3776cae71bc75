"""What is on the screen but in no save, and the one-off effects that the page should perform."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ..view.markup import Markup


class Command(NamedTuple):
    """What a click, a key and a host's message all become."""

    name: str
    arguments: Mapping[str, str] = {}


class Action(NamedTuple):
    label: str
    command: Command


class Talk(NamedTuple):
    """The words on the table. The first action is the likeliest next step."""

    text: str
    actions: tuple[Action, ...] = ()
    headline: str = ""
    quiet: bool = False


class Line(NamedTuple):
    """The solver's moves from the position on the table."""

    moves: str
    score: int
    playing: bool = False


@dataclass(slots=True)
class Dialog:
    name: str
    from_menu: bool = False
    panel: Markup = field(default_factory=Markup)
    note: str = ""
    is_problem: bool = False
    shared: str = ""


class Announce(NamedTuple):
    text: str


class Shake(NamedTuple):
    move: str


class Sound(NamedTuple):
    name: str
    pitch: int = 0


class Fill(NamedTuple):
    """Set the fields of the open dialog."""

    values: dict[str, str | bool]


class Share(NamedTuple):
    text: str
    prefer_sheet: bool = True


class Download(NamedTuple):
    name: str
    text: str


class TellHost(NamedTuple):
    message: dict[str, object]


Effect = Announce | Shake | Sound | Fill | Share | Download | TellHost


@dataclass(slots=True)
class Screen:
    message: Talk | None = None
    marked: str = ""  # Moves to show on the cards, in order.
    is_hint: bool = False  # Whether those moves are the caddie's.
    line: Line | None = None
    dialog: Dialog | None = None
    address_theme: str = ""  # It outranks the setting until the player chooses one.
    is_first_visit: bool = False
    effects: list[Effect] = field(default_factory=list)


def opener(label: str, dialog: str) -> Action:
    return Action(label, Command("open", {"dialog": dialog}))
