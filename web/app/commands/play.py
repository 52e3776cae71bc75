"""Moves on the table."""

from dataclasses import replace

from golf_core.errors import IllegalMoveError
from golf_core.game.position import DRAW, column_index

from ..model.app import App
from ..model.screen import Announce, Shake
from ..text import words


def play(app: App, move: str) -> None:
    """Advice that is followed moves on with the play. Any other move ends it."""
    before = replace(app.screen)
    try:
        app.play(move)
    except IllegalMoveError as refusal:
        _refuse(app, move, refusal)
        return
    if app.session.game.position.is_over:
        return
    if before.line and before.line.moves[0] == move:
        app.show_line(before.line._replace(moves=before.line.moves[1:]))
    elif before.is_hint and before.marked[0] == move != DRAW:
        app.show_hint(before.marked[1:])


def undo(app: App) -> None:
    game = app.session.game
    if game.can_undo:
        app.seek(len(game.moves) - 1, "Undone.")
    else:
        app.perform(Announce("There is no move to undo."))


def redo(app: App) -> None:
    game = app.session.game
    if game.can_redo:
        app.seek(len(game.moves) + 1, "Redone.")
    else:
        app.perform(Announce("There is no move to redo."))


def end(app: App) -> None:
    app.seek(len(app.session.game.line), "At the last move.")


def restart(app: App) -> None:
    app.seek(0, "Restarted.")


def read_column(app: App, move: str) -> None:
    app.perform(Announce(words.column(app.session.game.position, column_index(move))))


def read_table(app: App) -> None:
    app.perform(Announce(words.exposed(app.session.game.position)))


def read_standing(app: App) -> None:
    app.perform(Announce(words.standing(app.session.game)))


def _refuse(app: App, move: str, refusal: IllegalMoveError) -> None:
    app.perform(Shake(move))
    app.sound("refuse")
    if app.session.game.position.is_over:  # A stray tap should not hide the result.
        app.perform(Announce("The hole is over."))
    else:
        app.complain(refusal)
