"""The Settings dialog, which also exports and imports the save."""

from golf_core.links import without_parameters
from golf_core.looks import LOOKS
from golf_core.messages import Language, Phrase

from ..commands.files import download_unreadable, export
from ..commands.keeping import open_own_tab
from ..commands.registry import command
from ..model import Action, App
from ..model.effects import LoadLanguage
from ..text import sentences
from ..text.labels import CARD_COUNTER, LANGUAGE, MORE
from ..text.notices import FRAME_FORGETS, KEEP_MY_GAMES
from ..widgets import Markup, actions, button, join, note, tag
from ..widgets.fields import choice, form, radios, segments, switch
from .dialog import Dialog, open_dialog
from .erase import EraseDialog, waiting_file

_BROWSERS_LANGUAGE = Phrase("As in the browser")
_ABOUT_TRANSLATIONS = Phrase("Translated by a computer. No native speaker has checked it.")
_LANGUAGE_NOT_LOADED = Phrase("That language could not be loaded. It needs a connection once.")
_THEME = Phrase("Theme")
_THEMES = {"system": Phrase("Automatic"), "light": Phrase("Light"), "dark": Phrase("Dark")}
# By the name of the setting: its label, and a remark if it needs one.
_SWITCHES = {
    "four_colour": (Phrase("Four-colour deck"), None),
    "left_handed": (Phrase("Left-handed layout"), None),
    "mark_playable": (Phrase("Mark playable cards"), None),
    "plain_felt": (Phrase("Plain felt"), Phrase("No landscape behind the cards.")),
    "sound": (Phrase("Sound"), None),
    "card_counter": (CARD_COUNTER, Phrase("The ranks left in the stock.")),
}
_TRADITIONAL_PAR = Phrase("Traditional par")
_ABOUT_TRADITIONAL_PAR = Phrase("Par is 5 on every deal, however easy or hard.")
_LOOK = Phrase("Look")
_HAS_ITS_OWN_PLACE = Phrase(
    "The Tour and the puzzles have their own places. Your look will show on your next deal."
)
_SAVED_HERE = Phrase("They are saved in this browser only. Export keeps a copy as a file.")
_YOUR_GAMES = Phrase("Your games")
_STORAGE_MAY_GO = Phrase(
    "A browser may delete your games: Safari does after a week away."
    " To keep them, export a file now and then."
)
_HOW_TO_INSTALL = Phrase(
    "An installed Golf is safer: choose Install or Add to Home Screen in the browser’s menu."
    " On an iPhone, iPad or Mac it starts empty, so export here and import there."
)
_NO_STORAGE = Phrase(
    "Nothing is being saved here. To keep your games, export them before you leave."
)
_EXPORT = Phrase("Export")
_IMPORT = Phrase("Import")
_DOWNLOAD_UNREADABLE = Phrase("Download what could not be read")
_ONE_FILE = Phrase("Download it as one file")
_EMBED_IT = Phrase("Embed it")
_LICENCES = Phrase("Licences")

# The settings that an address can give, with the name of the parameter that does.
_PARAMETERS = {"theme": "theme", "look": "look", "language": "lang"}
_SAVE_FILES = ".json,.txt,application/json"


class SettingsDialog(Dialog):
    key = "settings"
    title = Phrase("Settings")

    def edit(self, app: App, field: str, value: str | bool) -> None:
        if field == "language":
            app.screen.loading_language = str(value)
            app.perform(LoadLanguage(str(value)))
        else:
            _save_setting(app, field, value)

    def values(self, app: App) -> dict[str, object]:
        loading = app.screen.loading_language
        return app.settings._asdict() | ({} if loading is None else {"language": loading})

    def parts(self, app: App) -> tuple[Markup, ...]:
        themes = {value: label() for value, label in _THEMES.items()}
        switches = (
            switch(label(), name, remark() if remark else "")
            for name, (label, remark) in _SWITCHES.items()
        )
        looks_note = note(_HAS_ITS_OWN_PLACE()) if app.fixed_look else None
        download = Action(_DOWNLOAD_UNREADABLE(), download_unreadable())
        return (
            form(
                _looks(), looks_note, segments(_THEME(), "theme", themes), switches, _language(app)
            ),
            join(tag("h3", _YOUR_GAMES()), _where_games_are(app)),
            _file_buttons(app),
            waiting_file(app),
            join(actions(download, lead=False) if app.session.history.has_unreadable else None),
            _more(app),
        )


@command
def report_language(app: App, language: str, is_loaded: bool) -> None:
    """Save a language that the player chose, now that it works, or else say that it failed."""
    if language != app.screen.loading_language:
        return  # An import or another tab has brought it, and any news must stay to be read.
    app.screen.loading_language = None
    if is_loaded:
        _save_setting(app, "language", language)
        app.screen.message, app.screen.news = None, {}  # These were in the previous language.
    if app.screen.dialog or not is_loaded:
        app.note("" if is_loaded else _LANGUAGE_NOT_LOADED(), is_problem=not is_loaded)


def _save_setting(app: App, setting: str, value: str | bool) -> None:
    app.session.choose(setting, value)
    screen = app.screen
    if parameter := _PARAMETERS.get(setting):  # Otherwise the address would override it again.
        screen.settings = {name: each for name, each in screen.settings.items() if name != setting}
        screen.query = without_parameters(screen.query, parameter)


def _language(app: App) -> Markup:
    options = (
        tag("option", name, value=code, lang=code, translate="no")
        for code, name in app.visit.languages.items()
    )
    automatic = tag("option", _BROWSERS_LANGUAGE(), value="")
    field = choice(LANGUAGE(), "language", (automatic, options))
    return join(field, note(_ABOUT_TRANSLATIONS()) if Language.current.code != "en" else None)


def _looks() -> Markup:
    """Return a picture of each look, to choose from."""
    pictures = {look: tag("span", name(), data_look=look) for look, name in LOOKS.items()}
    return radios(_LOOK(), "look", pictures, "looks")


def _is_saving(app: App) -> bool:
    return app.session.has_storage and not (app.session.is_unsaved or app.visit.forgets_games)


def _where_games_are(app: App) -> Markup:
    if app.visit.forgets_games:
        return join(note(FRAME_FORGETS()), actions(Action(KEEP_MY_GAMES(), open_own_tab())))
    return note(_SAVED_HERE() if _is_saving(app) else _NO_STORAGE())


def _more(app: App) -> Markup:
    """Return what few players need, folded away."""
    return tag(
        "details",
        tag("summary", MORE()),
        form(switch(_TRADITIONAL_PAR(), "traditional_par", _ABOUT_TRADITIONAL_PAR())),
        note(_storage_note(app)) if _is_saving(app) else None,
        # In an installed iOS app, these would open a page with no way back.
        _links() if app.visit.hosted and not app.visit.installed else None,
        class_="more",
    )


def _storage_note(app: App) -> str:
    """Return a note on how safe the player's games are in this browser."""
    can_install = app.visit.hosted and not (app.visit.framed or app.visit.installed)
    return sentences(_STORAGE_MAY_GO(), _HOW_TO_INSTALL() if can_install else "")


def _file_buttons(app: App) -> Markup:
    """Return the buttons that export, import and erase the player's games."""
    # A frame shares the player's results, so a host's page must not be a way to erase them.
    can_erase = app.session.has_storage and not app.visit.framed
    chooser = tag("input", id="import", class_="unseen", type="file", accept=_SAVE_FILES)
    buttons = (
        button(export(), _EXPORT(), class_="pill"),
        tag("label", _IMPORT(), " ", chooser, class_="pill"),
        button(open_dialog("erase"), EraseDialog.title(), class_="pill") if can_erase else None,
    )
    return tag("div", buttons, class_="actions")


def _links() -> Markup:
    links = (
        tag("a", _ONE_FILE(), href="golf.html", download=""),
        tag("a", _EMBED_IT(), href="embed.html", target="_blank", rel="noopener"),
        tag("a", _LICENCES(), href="licences.txt", target="_blank", rel="noopener"),
    )
    return tag("p", links, class_="links")
