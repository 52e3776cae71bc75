"""Every command that the page can give, by name."""

from collections.abc import Callable

from golf_core.errors import GolfError

from ..model.app import App
from ..model.screen import Command
from . import advice, dialogs, files, holes, play

_HANDLERS: dict[str, Callable[..., None]] = {
    "play": play.play,
    "undo": play.undo,
    "redo": play.redo,
    "end": play.end,
    "restart": play.restart,
    "read-column": play.read_column,
    "read-table": play.read_table,
    "read-standing": play.read_standing,
    "new": holes.new,
    "next": holes.next_,
    "next-hole": holes.next_hole,
    "deal": holes.deal,
    "board": holes.board,
    "daily": holes.daily,
    "round": holes.round_,
    "rules": holes.rules,
    "resume": holes.resume,
    "ask-give-up": holes.ask_give_up,
    "give-up": holes.give_up,
    "replay": holes.replay,
    "refresh": holes.refresh,
    "hint": advice.hint,
    "outlook": advice.outlook,
    "take-back": advice.take_back,
    "line": advice.line,
    "line-step": advice.line_step,
    "line-toggle": advice.line_toggle,
    "show-slip": advice.show_slip,
    "dismiss": App.clear_advice,
    "open": dialogs.open_,
    "open-heading": dialogs.open_heading,
    "close": App.close_dialog,
    "settings": dialogs.change_settings,
    "filter-statistics": dialogs.filter_statistics,
    "share": files.share,
    "shared": files.shared,
    "copy-board": files.copy_board,
    "export": files.export,
    "download-unreadable": files.download_unreadable,
}


def dispatch(app: App, command: Command) -> None:
    """Whatever the engine refuses becomes a line of words, and changes nothing."""
    try:
        _HANDLERS[command.name](app, **command.arguments)
    except GolfError as error:
        app.complain(error)
