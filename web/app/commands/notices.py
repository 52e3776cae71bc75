"""Telling the player what happened without their asking."""

from golf_core.session.notices import Notice
from golf_core.session.storage import Trouble

from ..model.app import App
from ..model.commands import DownloadUnreadable, Export
from ..model.screen import Action
from ..text import notices as words


def report_notices(app: App) -> None:
    for notice in app.session.take_notices():
        app.report(words.notice(notice), *_remedy(notice))


def _remedy(notice: Notice) -> tuple[Action, ...]:
    match notice:
        case Trouble.FULL:
            return (Action(words.EXPORT_MY_GAMES(), Export()),)
        case Trouble.DAMAGED | Trouble.NEWER:
            return (Action(words.DOWNLOAD_IT(), DownloadUnreadable()),)
    return ()
