"""Everything that the page can be told to do. A click, a key, a file and a message each become one.

In markup, `TakeBack(index=3)` is `data-command="take-back" data-index="3"`.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import dataclass_transform, get_type_hints

from golf_core.deals.levels import Level
from golf_core.links.link import Link


class Section(StrEnum):
    """What the one dialog can show."""

    MENU = "menu"
    DAILY = "daily"
    ROUND = "round"
    DEAL = "deal"
    BOARD = "board"
    PUZZLES = "puzzles"
    DIFFICULTY = "difficulty"
    GOAL = "goal"
    SHARE = "share"
    REVIEW = "review"
    SCORECARD = "scorecard"
    STATISTICS = "statistics"
    SETTINGS = "settings"
    HELP = "help"
    KEYS = "keys"


@dataclass_transform(frozen_default=True)
class Command:
    """Each subclass is a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)

    @classmethod
    def name(cls) -> str:
        return re.sub("(?<=.)([A-Z])", r"-\1", cls.__name__).lower()

    def to_markup(self) -> dict[str, object]:
        return {"command": self.name()} | vars(self)


class _AboutPile(Command):
    move: str


class _AboutHole(Command):
    hole: str


# The table


class Play(_AboutPile): ...


class Undo(Command): ...


class Redo(Command): ...


class Step(Command):
    """Make the best line's next move, or else the replay's."""


class ToEnd(Command): ...


class Restart(Command): ...


class ReadColumn(_AboutPile): ...


class ReadTable(Command): ...


class ReadStanding(Command): ...


# Another hole. Those that belong to a form take their values from `Screen.forms`.


class NewDeal(Command): ...


class NextHole(Command): ...


class Next(Command):
    """The next hole of a round or the next puzzle, once this one is over; otherwise a new deal."""


class PlayOpening(Command): ...


class PlayDeal(Command): ...


class PlayBoard(Command): ...


class SolveBoard(Command): ...


class PlayDaily(Command):
    level: Level


class PlayToday(PlayDaily):
    """Whatever day the calendar was left on."""


class PlayRound(Command): ...


class PlayPuzzle(Command):
    number: int


class PlayTypedPuzzle(Command): ...


class ChangeRules(Command): ...


class ChangeLevel(Command):
    level: Level


class Resume(_AboutHole): ...


class AskGiveUp(_AboutHole): ...


class GiveUp(_AboutHole): ...


class OpenReplay(_AboutHole): ...


class OpenResult(_AboutHole):
    rival: int  # Its place among that hole's rivals.


class WatchRival(Command):
    subject: str  # The id of a hole or of a round.
    number: int


# Advice


class AskHint(Command): ...


class AskOutlook(Command): ...


class AskLastChance(Command):
    """Go back to where the hole could last be won."""


class AskBestLine(Command): ...


class TogglePlayOut(Command): ...


class Dismiss(Command): ...


class TakeBack(Command):
    index: int


class TryLesson(Command):
    place: int


class ShowAnswer(Command): ...


# The dialog


class Open(Command):
    dialog: Section


class OpenRound(Command):
    round: str


class ChooseDay(Command):
    day: str


class ShowMonth(Command):
    month: str


class ListRounds(Command):
    page: int


class ListChallenges(Command):
    page: int


class OpenHeading(Command): ...


class Back(Command): ...


class Close(Command): ...


class Edit(Command):
    field: str
    value: str | bool


# The world outside


class Share(Command):
    text: str


class ReportCopy(Command):
    """The clipboard has answered."""

    text: str
    copied: bool


class SendChallenge(Command): ...


class SendRoundChallenge(Command):
    round: str


class CopyBoard(Command): ...


class Export(Command): ...


class SendFile(Command):
    """Hand over the file that is waiting for a tap."""


class Delivery(StrEnum):
    """What became of a file."""

    DOWNLOADING = "downloading"
    SHARED = "shared"
    CANCELLED = "cancelled"
    NEEDS_TAP = "needs-tap"
    IMPOSSIBLE = "impossible"


class ReportDelivery(Command):
    delivery: Delivery


class ReportStorageLasts(Command): ...


class ReportLanguage(Command):
    language: str
    is_loaded: bool


class DownloadUnreadable(Command): ...


class ReportHidden(Command):
    """The tab has gone out of sight, or come back."""

    is_hidden: bool


class CatchUp(Command):
    """Another tab has saved."""


class Import(Command):
    data: bytes | None  # None if the file could not be read.


class ObeyHost(Command):
    text: str | None  # The message as JSON, or None if it has no JSON form.


class DealForHost(Command):
    link: Link


class TellState(Command): ...


def _descendants(parent: type[Command]) -> Iterator[type[Command]]:
    for child in parent.__subclasses__():
        yield child
        yield from _descendants(child)


COMMANDS = {each.name(): each for each in _descendants(Command) if each.__name__[0] != "_"}


def from_markup(data: Mapping[str, str]) -> Command:
    """The command in a button's `data-` attributes."""
    chosen = COMMANDS[data["command"]]
    types = get_type_hints(chosen)
    return chosen(**{name: convert(data[name]) for name, convert in types.items()})
