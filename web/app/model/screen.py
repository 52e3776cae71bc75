"""The state that is shown on the screen but is never saved."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from golf_core.advice import Decision

from .advice import ShownAdvice
from .command import Command
from .effects import Download
from .findings import Findings


class Action(NamedTuple):
    """A button."""

    label: str
    command: Command | None  # None for a button that keeps its place but does nothing.


class Message(NamedTuple):
    """Words on the table, which the next message or move replaces."""

    text: str
    actions: tuple[Action, ...] = ()
    quiet: bool = False  # A quiet message is shown in a muted style.


class OpenDialog(NamedTuple):
    """Which dialog is open, and the note at its foot."""

    trail: tuple[Any, ...]  # The `Dialog` objects that led here, and then the open one.
    note: str = ""
    is_problem: bool = False


@dataclass(slots=True)
class Screen:
    query: str = ""  # What the address bar should show after its `?`.
    # The settings that the address gave. Each overrides the player's own until they change it.
    settings: Mapping[str, str] = field(default_factory=dict)
    # News about the save, by topic. It stays until the next move, or until newer news on its topic.
    news: Mapping[str, Message] = field(default_factory=dict)
    message: Message | None = None
    advice: ShownAdvice | None = None
    # True once Step has made the last move. The button stays, so one tap too many does nothing.
    has_stepped_to_end: bool = False
    dialog: OpenDialog | None = None
    loading_language: str | None = None  # The player's choice, which is saved once it has loaded.
    file: Download | None = None  # The last exported file, until the player has checked it.
    # The move that decided the finished game, or none if it was the cards. None until it is known.
    deciding: tuple[Decision, ...] | None = None
    findings: Findings | None = None  # The last review, kept for coming back to it.
