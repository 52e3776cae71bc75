"""What is on the screen but in no save, and the one-off effects that the page should perform."""

from dataclasses import dataclass, field

from .markup import Markup


@dataclass(frozen=True, slots=True)
class Command:
    """What a click, a key and a host's message all become."""

    name: str
    arguments: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Action:
    label: str
    command: Command


@dataclass(frozen=True, slots=True)
class Talk:
    """The words on the table. The first action is the likeliest next step."""

    text: str
    actions: tuple[Action, ...] = ()
    headline: str = ""
    quiet: bool = False


@dataclass(frozen=True, slots=True)
class Line:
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


@dataclass(frozen=True, slots=True)
class Announce:
    text: str


@dataclass(frozen=True, slots=True)
class Shake:
    move: str


@dataclass(frozen=True, slots=True)
class Sound:
    name: str
    pitch: int = 0


@dataclass(frozen=True, slots=True)
class Fill:
    """Set the fields of the open dialog."""

    values: dict[str, str | bool]


@dataclass(frozen=True, slots=True)
class Share:
    text: str
    prefer_sheet: bool = True


@dataclass(frozen=True, slots=True)
class Download:
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class TellHost:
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
