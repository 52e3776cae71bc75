"""Telling the player what happened without their asking."""

from golf_core.session import Notice, Trouble

from ..model.app import App
from ..model.screen import Action
from ..text import notices as words
from .files import download_unreadable, export


def report_notices(app: App) -> None:
    for notice in app.session.take_notices():
        text = words.notice(notice)
        app.report(text, text, *_remedy(notice))  # Each is a topic of its own.


def _remedy(notice: Notice) -> tuple[Action, ...]:
    match notice:
        case Trouble.FULL:
            return (Action(words.EXPORT_MY_GAMES(), export()),)
        case Trouble.DAMAGED | Trouble.NEWER:
            return (Action(words.DOWNLOAD_IT(), download_unreadable()),)
    return ()
