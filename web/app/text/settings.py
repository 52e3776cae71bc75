"""The settings."""

from .phrase import Phrase

SETTINGS = Phrase("Settings")
LANGUAGE = Phrase("Language")
BROWSERS_LANGUAGE = Phrase("As in the browser")
ABOUT_TRANSLATIONS = Phrase(
    "The translations are model-made, and no native speaker has checked them."
)
LANGUAGE_NOT_LOADED = Phrase("That language could not be loaded. It needs a connection once.")
THEME = Phrase("Theme")
THEMES = {"system": Phrase("Automatic"), "light": Phrase("Light"), "dark": Phrase("Dark")}
# By the name of the setting: its label, and a remark if it needs one.
SWITCHES = {
    "four_colour": (Phrase("Four-colour deck"), None),
    "left_handed": (Phrase("Left-handed layout"), None),
    "mark_playable": (Phrase("Mark playable cards"), None),
    "sound": (Phrase("Sound"), None),
    "card_counter": (Phrase("Card counter"), Phrase("The ranks left in the stock.")),
    "traditional_par": (
        Phrase("Traditional par"),
        Phrase("Always 5, which tells nothing about the deal."),
    ),
}

YOUR_GAMES = Phrase("Your games")
STORAGE_LASTS = Phrase(
    "They are saved in this browser only, which will keep them until you clear its data."
    " Export makes a file that keeps them safe, or takes them to another device."
)
STORAGE_MAY_GO = Phrase(
    "They are saved in this browser only, which may delete them: Safari does after a week away."
    " To keep them, export a file now and then."
)
HOW_TO_INSTALL = Phrase(
    "An installed Golf is safer: choose Install or Add to Home Screen in the browser’s menu."
    " On an iPhone or iPad it starts empty, so export here and import there."
)
NO_STORAGE = Phrase(
    "Nothing is being saved here. To keep your games, export them before you leave."
)
EXPORT = Phrase("Export")
IMPORT = Phrase("Import")
DOWNLOAD_UNREADABLE = Phrase("Download the unreadable save")

TAKE_IT_WITH_YOU = Phrase("Take Golf with you")
ONE_FILE = Phrase("Download it as one file")
EMBED_IT = Phrase("Embed it")
LICENCES = Phrase("Licences")
