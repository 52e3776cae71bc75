"""The settings."""

from .phrase import Phrase

SETTINGS = Phrase("Settings")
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
ABOUT_SAVES = Phrase("They are saved in this browser only. A file takes them to another.")
EXPORT = Phrase("Export")
IMPORT = Phrase("Import")
DOWNLOAD_UNREADABLE = Phrase("Download the unreadable save")

TAKE_IT_WITH_YOU = Phrase("Take Golf with you")
ONE_FILE = Phrase("Download it as one file")
EMBED_IT = Phrase("Embed it")
LICENCES = Phrase("Licences")
