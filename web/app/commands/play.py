"""Moves on the table."""

from golf_core.errors import IllegalMoveError
from golf_core.position import DRAW, column_index

from .. import words
from ..screen import Announce, Line, Shake
from ..state import App


def play(app: App, move: str) -> None:
    line = app.screen.line
    try:
        app.play(move)
    except IllegalMoveError:
        _shake(app, move)
        if not app.session.game.position.is_over:  # A stray tap should not hide the result.
            raise
        app.perform(Announce("The hole is over."))
        return
    if line and line.moves[0] == move and line.moves[1:]:
        app.screen.line = Line(line.moves[1:], line.score, line.playing)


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


def _shake(app: App, move: str) -> None:
    game = app.session.game
    position = game.position
    pile = position.stock[:1] if move == DRAW else position.columns[column_index(move)]
    if pile:
        app.perform(Shake(game.deal.cards.index(pile[-1])))
    app.sound("refuse")
