"""Each section has one name, on the button that opens it and above it."""

from ...model.commands import Command, Open, Section
from ...text import (
    board,
    daily,
    goal,
    help,
    menu,
    puzzles,
    review,
    scores,
    settings,
    sharing,
    statistics,
    table,
)
from ..markup import Markup, tag
from ..parts import button, icon

TITLES = {
    Section.MENU: menu.MENU,
    Section.DAILY: daily.DAILY_DEALS,
    Section.ROUND: menu.PLAY_A_ROUND,
    Section.DEAL: menu.CHOOSE_A_DEAL,
    Section.BOARD: board.ENTER_A_BOARD,
    Section.PUZZLES: puzzles.CHOOSE_A_PUZZLE,
    Section.DIFFICULTY: menu.DIFFICULTY,
    Section.GOAL: goal.YOUR_GOAL,
    Section.SHARE: sharing.SHARE,
    Section.REVIEW: review.REVIEW,
    Section.SCORECARD: scores.SCORECARD,
    Section.STATISTICS: statistics.STATISTICS,
    Section.SETTINGS: settings.SETTINGS,
    Section.HELP: table.HOW_TO_PLAY,
    Section.KEYS: help.KEYS,
}


def tile(picture: str, label: str, command: Command) -> Markup:
    return button(command, icon(picture), label)


def opener(picture: str, section: Section) -> Markup:
    return tile(picture, TITLES[section](), Open(section))


def tiles(*items: Markup | None) -> Markup:
    return tag("div", items, class_="menu")
