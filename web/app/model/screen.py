"""What is on the screen but in no save. Each part is an immutable value."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, TypeAlias

from golf_core.scoring.record import Record
from golf_core.scoring.rounds import Round, Scorecard
from golf_core.session.history import Contest, Handicap, Statistics

from .advice import ShownAdvice
from .commands import Command, Section
from .effects import Download
from .review_state import ReviewState


class Action(NamedTuple):
    label: str
    command: Command | None  # None for a button that keeps its place but does nothing.


class Message(NamedTuple):
    """Passing words. The next message or move replaces them."""

    text: str
    actions: tuple[Action, ...] = ()
    quiet: bool = False


class Forms(NamedTuple):
    """What is typed or chosen in the dialog, by the name of its field."""

    day: str = ""  # Empty for today, whichever day that becomes.
    month: str = ""  # Its first day, or empty for the month of `day`.
    name: str = ""
    course: str = ""
    length: str = "9"
    level: str = ""
    number: str = ""
    board: str = ""
    rule_set: str = ""
    must_play: bool = False
    unassisted: bool = False
    rounds_page: int = 0
    challenges_page: int = 0

    def chosen_day(self, today: date) -> date:
        return date.fromisoformat(self.day) if self.day else today

    def chosen_month(self, today: date) -> date:
        day = date.fromisoformat(self.month) if self.month else self.chosen_day(today)
        return day.replace(day=1)


class ConfirmGiveUp(NamedTuple):
    """The player has asked to give up this hole, and is asked again."""

    hole_id: str


class RatedRound(NamedTuple):
    round: Round
    # These two are empty until its deals are rated.
    pars: tuple[int, ...] = ()
    standard_pars: tuple[int, ...] = ()


class Calendar(NamedTuple):
    results: Mapping[date, Record]


class Figures(NamedTuple):
    """The statistics, as they fill in."""

    statistics: Statistics
    handicap: Handicap | None = None
    rounds: Sequence[Scorecard] = ()
    best_rounds: Sequence[Scorecard] = ()  # One of each length.
    contests: Sequence[Contest] = ()


Subject: TypeAlias = ConfirmGiveUp | RatedRound | Calendar | Figures


class Dialog(NamedTuple):
    section: Section
    trail: tuple[Section, ...] = ()  # The sections that led here.
    subject: Subject | None = None
    note: str = ""
    is_problem: bool = False
    shared: str = ""


@dataclass(slots=True)
class Screen:
    query: str = ""  # What the address bar should show after its `?`.
    # The address's, by name. Each outranks the player's own until they choose again.
    settings: Mapping[str, str] = field(default_factory=dict)
    loading_language: str | None = None  # The player's choice, which is saved once it has loaded.
    news: Message | None = None  # About the save. No message replaces it; the next move does.
    message: Message | None = None
    advice: ShownAdvice | None = None
    # There is no step left. Step keeps its place, so one tap too many does nothing.
    has_stepped_to_end: bool = False
    dialog: Dialog | None = None
    forms: Forms = field(default_factory=Forms)
    is_storage_lasting: bool = False  # Whether the browser has promised to keep it.
    file: Download | None = None  # On its way out, or waiting for a tap.
    review_state: ReviewState | None = None  # The last review, kept for coming back to it.
