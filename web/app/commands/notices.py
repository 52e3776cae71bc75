"""Tell the player about things that happened without their asking."""

from golf_core.session import LinkNews, Notice, Trouble

from ..model.app import App
from ..model.screen import Action
from ..text import notices as words
from .files import download_unreadable, export
from .holes import turn_stock_up


def report_notices(app: App) -> None:
    for notice in app.session.take_notices():
        text = words.notice(notice)
        # Use the text as the topic, so that one notice does not replace another.
        app.report(text, text, *_actions_for(notice))


def _actions_for(notice: Notice) -> tuple[Action, ...]:
    """Return the buttons that help the player to deal with a notice."""
    match notice:
        case Trouble.FULL:
            return (Action(words.EXPORT_MY_GAMES(), export()),)
        case Trouble.DAMAGED | Trouble.NEWER:
            return (Action(words.DOWNLOAD_IT(), download_unreadable()),)
        case LinkNews.STOCK_STAYS_DOWN:
            return (Action(words.TURN_STOCK_UP(), turn_stock_up()),)
    return ()
