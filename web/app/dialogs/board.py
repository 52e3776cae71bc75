"""The dialog for typing in cards from a real table: a board to play, or a game for a hint."""

import re
from dataclasses import dataclass

from golf_core import problems
from golf_core.advice import Caddie, Turn
from golf_core.errors import GolfError
from golf_core.game import SUIT_SIGNS, Position
from golf_core.links import Link
from golf_core.messages import Phrase
from golf_core.steps import Steps
from golf_core.text import (
    MAX_BOARD_SIZE,
    format_board,
    format_table,
    parse_board,
    parse_table,
    read_board,
)

from ..commands.advice import ask_best_line, check_allowed
from ..commands.holes import start
from ..commands.registry import command
from ..model import Action, App, Hint, Job
from ..model.effects import ShareText
from ..text.advice import THINKING
from ..text.labels import HINT, PLAY
from ..widgets import Markup, actions, join, note, tag
from ..widgets.board_preview import preview, read_draft
from ..widgets.fields import form
from .dialog import Dialog

_HOW_TO_TYPE = Phrase("Type each column on a line, from top to bottom. Suits are optional.")
# Translators: A whole deal, written as text.
_BOARD = Phrase("Board")
_RULES_IN_USE = Phrase("Rules: {rules}. Change them under Difficulty.")
_SOLVE = Phrase("Solve")
_MAKE_MOVES = Phrase("Make these moves")
_ADD_DRAWN = Phrase("Now draw, and type that card at the end of the waste.")
_COPY_THIS_DEAL = Phrase("Copy the deal on the table")
_ABOUT_COPYING = Phrase("Copying it shows its stock, which counts as help.")
_TO_PLAY = Phrase("An example to play")
_TO_ASK = Phrase("An example to get a hint")
_ABOUT_STOCK = Phrase("The stock’s next card comes first.")
_ABOUT_WASTE = Phrase("List the whole waste, top card last. A “-” is an empty column.")
# These are not translated, because the reader knows only the English labels.
_WHOLE_EXAMPLE = (
    "Stock: 8 2 J 7 6 8 8 Q 6 3 8 10 6 9 2 6\nWaste: 10\n"
    "J 5 K A 4\n2 K 3 A A\n9 K 2 3 4\nJ 9 K 4 7\n5 5 9 5 3\n7 A Q 10 10\n7 Q J Q 4"
)
_EXAMPLE_IN_PLAY = (
    "Waste: 2 3 2 A 9 8 7 8 7 6 5 4 J 10 9 Q\nK 5 4\n-\nK J 10 Q\n3 J 6\n4 6 8 9 A\n2 Q 6 K\nK 10 7"
)


@dataclass
class BoardDialog(Dialog):
    key = "board"
    title = Phrase("Type your own cards")

    board: str = ""
    hint: Hint | None = None  # For a table in play.

    def open(self, app: App) -> None:
        self.board = app.session.recall("draft")

    def edit(self, app: App, field: str, value: str | bool) -> None:
        self.board, self.hint = str(value), None
        app.note("")
        app.jobs.drop(Job.DIALOG)
        if len(self.board) <= MAX_BOARD_SIZE:
            app.session.remember("draft", self.board)

    def position(self, app: App) -> Position:
        return parse_table(self.board, app.session.next_choice.rules)

    def parts(self, app: App) -> tuple[Markup, ...]:
        field = tag(
            "textarea",
            name="board",
            rows=9,
            aria_label=_BOARD(),
            aria_describedby="board-verdict",
            spellcheck="false",
            autocapitalize="characters",
            autocomplete="off",
            translate="no",
        )
        reading = read_draft(self.board)
        is_whole = reading is not None and reading.fault is None
        return (
            join(note(_HOW_TO_TYPE()), form(field)),
            preview(self.board, reading),
            join() if is_whole else _examples(app.allows_advice),
            note(_RULES_IN_USE(rules=app.session.next_choice.rules)),
            self._buttons(app, bool(reading and reading.is_in_play)),
        )

    def _buttons(self, app: App, is_in_play: bool) -> Markup:
        play = Action(PLAY(), play_board())
        if not app.allows_advice:
            return join(actions(play))
        if not self.board.strip():  # With cards typed, a copy would seem to be of those.
            return join(
                actions(play, Action(_COPY_THIS_DEAL(), copy_board())), note(_ABOUT_COPYING())
            )
        if not is_in_play:
            return join(actions(play, Action(_SOLVE(), solve_board())))
        onward = (
            Action(_MAKE_MOVES(), follow_table_hint())
            if self.hint
            else Action(HINT(), hint_at_table())
        )
        return tag("div", actions(onward), class_="pinned")


def _examples(allows_advice: bool) -> Markup:
    """Return a whole board to copy the form of, and a table in play if hints are allowed."""

    def figure(title: Phrase, board: str, remark: Phrase) -> Markup:
        text = tag("pre", board, translate="no", dir="ltr")
        return tag("figure", tag("figcaption", title()), text, tag("small", remark()))

    in_play = figure(_TO_ASK, _EXAMPLE_IN_PLAY, _ABOUT_WASTE) if allows_advice else None
    return tag("div", figure(_TO_PLAY, _WHOLE_EXAMPLE, _ABOUT_STOCK), in_play, class_="examples")


@command
def play_board(app: App) -> None:
    start(app, Link(parse_board(BoardDialog.of(app).board)))


@command
def solve_board(app: App) -> None:
    play_board().run(app)
    ask_best_line().run(app)


@command
def copy_board(app: App) -> None:
    check_allowed(app)
    app.session.take_advice()  # A board shows the order of the stock.
    dialog = BoardDialog.of(app)  # The form shows it, in case it has to be copied by hand.
    dialog.board = format_board(app.session.game.deal)
    app.perform(ShareText(dialog.board, prefer_sheet=False))


@command
def hint_at_table(app: App) -> None:
    """Advise on the table in play that is typed in the form. No hole is dealt or changed."""
    check_allowed(app)
    dialog = BoardDialog.of(app)
    position = dialog.position(app)
    if position.is_over:
        raise GolfError(problems.GAME_OVER)

    def think() -> Steps[None]:
        dialog.hint = Hint(*(yield from Caddie().find_tip(Turn(position))))
        words = dialog.hint.words(position, spoken=True)  # That names each card's column.
        # Suits that were not typed have been made up, so they must not be shown.
        signs = f"[{''.join(SUIT_SIGNS.values())}]\ufe0e"
        app.note(words if read_board(dialog.board).has_suits else re.sub(signs, "", words))

    app.note(THINKING())
    dialog.fill_in(app, think())


@command
def follow_table_hint(app: App) -> None:
    """Rewrite the form's table as it is after the hint's run."""
    dialog = BoardDialog.of(app)
    if dialog.hint:
        end = dialog.position(app).after(dialog.hint.run)
        dialog.edit(app, "board", format_table(end, read_board(dialog.board).has_suits))
        app.note("" if end.is_over else _ADD_DRAWN())
