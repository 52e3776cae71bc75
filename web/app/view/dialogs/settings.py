"""The settings, and taking a save elsewhere."""

from ...model import commands as do
from ...model.app import App
from ...model.screen import Action
from ...text import settings as words
from ...text.notices import SAVE_THE_FILE
from ...text.phrase import sentences
from ..markup import Markup, join, tag
from ..parts import actions, button, note
from .fields import choice, form, segments, switch

_SAVE_FILES = ".json,.txt,application/json"


def settings(app: App) -> tuple[Markup, ...]:
    themes = {value: label() for value, label in words.THEMES.items()}
    switches = (
        switch(label(), name, remark() if remark else "")
        for name, (label, remark) in words.SWITCHES.items()
    )
    download = Action(words.DOWNLOAD_UNREADABLE(), do.DownloadUnreadable())
    return (
        form(segments(words.THEME(), "theme", themes), switches, _language(app)),
        _safety(app),
        _files(),
        join(actions(Action(SAVE_THE_FILE(), do.SendFile())) if app.screen.file else None),
        join(actions(download, lead=False) if app.session.history.unreadable() else None),
        _links() if app.visit.hosted else Markup(),
    )


def _language(app: App) -> Markup:
    options = (
        tag("option", name, value=code, lang=code, translate="no")
        for code, name in app.visit.languages.items()
    )
    automatic = tag("option", words.BROWSERS_LANGUAGE(), value="")
    field = choice(words.LANGUAGE(), "language", (automatic, options))
    return join(field, note(words.ABOUT_TRANSLATIONS()))


def _safety(app: App) -> Markup:
    if not app.session.has_storage or app.session.is_unsaved:
        text = words.NO_STORAGE()
    elif app.screen.is_storage_lasting:
        text = words.STORAGE_LASTS()
    else:
        can_install = app.visit.hosted and not (app.visit.framed or app.visit.installed)
        text = sentences(words.STORAGE_MAY_GO(), words.HOW_TO_INSTALL() if can_install else "")
    return join(tag("h3", words.YOUR_GAMES()), note(text))


def _files() -> Markup:
    chooser = tag("input", id="import", class_="unseen", type="file", accept=_SAVE_FILES)
    buttons = (
        button(do.Export(), words.EXPORT(), class_="pill"),
        tag("label", words.IMPORT(), " ", chooser, class_="pill"),
    )
    return tag("div", buttons, class_="actions")


def _links() -> Markup:
    links = (
        tag("a", words.ONE_FILE(), href="golf.html", download=""),
        tag("a", words.EMBED_IT(), href="embed.html", target="_blank", rel="noopener"),
        tag("a", words.LICENCES(), href="licences.txt", target="_blank", rel="noopener"),
    )
    return join(tag("h3", words.TAKE_IT_WITH_YOU()), tag("p", links, class_="links"))
