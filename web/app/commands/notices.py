"""Telling the player what happened without their asking."""

from golf_core.session.notices import Notice
from golf_core.session.storage import Trouble

from ..model.app import App
from ..model.commands import DownloadUnreadable, Export
from ..model.screen import Action, Message
from ..text import notices as words
from ..text.phrase import sentences


def report_notices(app: App) -> None:
    """Each goes after what the table already says."""
    for notice in app.session.take_notices():
        said = app.screen.message
        before = said if said and not said.quiet else Message("")
        text = words.notice(notice)
        app.screen.message = Message(sentences(before.text, text), before.actions + _remedy(notice))
        app.announce(text)


def _remedy(notice: Notice) -> tuple[Action, ...]:
    match notice:
        case Trouble.FULL:
            return (Action(words.EXPORT_MY_GAMES(), Export()),)
        case Trouble.DAMAGED | Trouble.NEWER:
            return (Action(words.DOWNLOAD_IT(), DownloadUnreadable()),)
    return ()
