"""What every dialog has in common, and the commands that open, edit and close one."""

from dataclasses import dataclass
from itertools import takewhile
from typing import ClassVar, NamedTuple, Self, cast

from golf_core.messages import Phrase
from golf_core.steps import Steps

from ..commands.registry import command
from ..model import App, BestLine, Command, Job, OpenDialog
from ..widgets import Markup, button, tag

DIALOGS: dict[str, type["Dialog"]] = {}
"""Every dialog, by its key."""


@dataclass
class Dialog:
    """One dialog. A subclass's fields are its form, and they last until it is closed."""

    key: ClassVar[str]
    title: ClassVar[Phrase]

    def __init_subclass__(cls) -> None:
        DIALOGS[cls.key] = cls

    @classmethod
    def of(cls, app: App) -> Self:
        """Return the open dialog, for a command on one of its buttons."""
        return cast(Self, current_dialog(app))

    def open(self, app: App) -> None:
        """Fill in the form of a dialog that has been asked for by its key."""

    def catch_up(self, app: App) -> None:
        """Read what it shows. This is done again if another tab or a new day may change that."""

    def edit(self, app: App, field: str, value: str | bool) -> None:
        """Handle a change that the player has made to a field of the form."""
        setattr(self, field, value)

    def values(self, app: App) -> dict[str, object]:
        """Return what each field of the form shows, by the field's name."""
        return dict(vars(self))

    def parts(self, app: App) -> tuple[Markup, ...]:
        """Return the dialog's HTML. Each part is redrawn only when it changes."""
        raise NotImplementedError

    def fill_in(self, app: App, steps: Steps[object]) -> None:
        """Do long work in the background, for as long as the dialog stays open."""
        app.jobs.start(Job.DIALOG, steps)

    def show(self, app: App) -> None:
        """Make this the open dialog. If one of its kind led here, go back to that one's place."""
        screen, trail = app.screen, app.screen.dialog.trail if app.screen.dialog else ()
        app.close_dialog()
        if isinstance(screen.advice, BestLine):
            screen.advice = screen.advice._replace(playing=False)
        before = takewhile(lambda each: each.key != self.key, trail)
        screen.dialog = OpenDialog((*before, self))
        self.catch_up(app)


def current_dialog(app: App) -> Dialog | None:
    return app.screen.dialog.trail[-1] if app.screen.dialog else None


@command
def open_dialog(app: App, dialog: str) -> None:
    chosen = DIALOGS[dialog]()
    chosen.open(app)
    chosen.show(app)


@command
def back(app: App) -> None:
    """Go up one level: to the dialog that led to this one, or else to the table."""
    if app.screen.dialog and app.screen.dialog.trail[1:]:
        app.screen.dialog.trail[-2].show(app)
    else:
        app.close_dialog()


@command
def close(app: App) -> None:
    app.close_dialog()


@command
def edit(app: App, field: str, value: str | bool) -> None:
    if dialog := current_dialog(app):
        if app.screen.dialog and app.screen.dialog.is_problem:
            app.note("")  # The refusal was about what the form held before.
        dialog.edit(app, field, value)


class DialogView(NamedTuple):
    key: str
    title: str
    can_go_back: bool
    # The values of fields are not in the markup, so typing never causes a part to be redrawn.
    parts: tuple[Markup, ...]
    values: dict[str, object]
    note: str
    is_problem: bool


def dialog_view(app: App) -> DialogView | None:
    if app.screen.dialog is None:
        return None
    (*before, dialog), note, is_problem = app.screen.dialog
    parts, values = dialog.parts(app), dialog.values(app)
    return DialogView(dialog.key, dialog.title(), bool(before), parts, values, note, is_problem)


def tile(label: str, does: Command, detail: str = "") -> Markup:
    """Return a plain entry of a menu."""
    return button(does, label, " ", tag("small", detail) if detail else None)


def opener(key: str, detail: str = "") -> Markup:
    """Return an entry that opens a dialog, with that dialog's title."""
    return tile(DIALOGS[key].title(), open_dialog(key), detail)


def tiles(*items: Markup | None) -> Markup:
    return tag("div", items, class_="menu")
