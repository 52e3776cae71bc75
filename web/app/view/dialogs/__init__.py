"""The one dialog, and what each of its sections shows."""

from collections.abc import Callable

from ...model.app import App
from ...model.commands import Section
from ...model.screen import Dialog
from ..markup import Markup
from ..parts import DialogView
from . import board, choosing, daily, help, menu, review, scorecard, settings, sharing, statistics
from .puzzles import puzzles
from .titles import TITLES

_SECTIONS: dict[Section, Callable[[App], tuple[Markup, ...]]] = {
    Section.MENU: menu.menu,
    Section.DAILY: daily.daily,
    Section.ROUND: choosing.round_,
    Section.DEAL: choosing.deal,
    Section.BOARD: board.board,
    Section.PUZZLES: puzzles,
    Section.DIFFICULTY: choosing.difficulty,
    Section.GOAL: help.goal,
    Section.SHARE: sharing.share,
    Section.REVIEW: review.review,
    Section.SCORECARD: scorecard.scorecard,
    Section.STATISTICS: statistics.statistics,
    Section.SETTINGS: settings.settings,
    Section.HELP: help.how_to_play,
    Section.KEYS: help.keys,
}


def dialog_view(app: App, dialog: Dialog) -> DialogView:
    chosen = app.settings if dialog.section is Section.SETTINGS else app.screen.forms
    values = chosen._asdict()
    if app.screen.loading_language is not None:
        values["language"] = app.screen.loading_language
    return DialogView(
        section=dialog.section,
        title=TITLES[dialog.section](),
        can_go_back=bool(dialog.trail),
        parts=_SECTIONS[dialog.section](app),
        values=values,
        note=dialog.note,
        is_problem=dialog.is_problem,
        shared=dialog.shared,
    )
