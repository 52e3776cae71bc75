"""The words for news about the save: other tabs, trouble with storage, exports and imports."""

from golf_core.messages import Phrase
from golf_core.session import Imported

from . import puzzles
from .phrase import sentence, sentences

BAD_LINK = Phrase("That link cannot be opened. {cause}.")
DOWNLOAD_IT = Phrase("Download it")
EXPORT_MY_GAMES = Phrase("Export my games")
TURN_STOCK_UP = Phrase("Turn the stock up")
EXPORTING = Phrase("Exporting…")
SAVE_THE_FILE = Phrase("Save the file")
CHECKING_FILE = Phrase("Checking the file…")
NOT_IMPORTED = Phrase("Nothing was imported. {cause}.")
FRAME_FORGETS = Phrase("This browser forgets games that you play inside another site.")
KEEP_MY_GAMES = Phrase("Keep my games")
TAB_OPENED = Phrase("Golf has opened in a new tab, so play there from now on.")
NO_TAB = Phrase("This site does not let Golf move your games to a new tab.")
GAMES_CARRIED = Phrase("Your games are here now, so bookmark this page.")

_IMPORTED = Phrase("Imported.")
_RESULTS = Phrase("Added to your history: {count} game.", "Added to your history: {count} games.")
_BETTERED = Phrase("{count} result is now better.", "{count} results are now better.")
_UNFINISHED = Phrase("{count} unfinished game came too.", "{count} unfinished games came too.")
_FRIENDS = Phrase("{count} result of a friend came too.", "{count} results of friends came too.")
_NOTHING_NEW = Phrase("The file has no new games.")
_NO_ROOM = Phrase(
    "This browser is short of room, so {count} older game was left out.",
    "This browser is short of room, so {count} older games were left out.",
)
_NO_ROOM_FOR_FRIENDS = Phrase(
    "{count} result of a friend did not fit.", "{count} results of friends did not fit."
)
_KEEP_FILE = Phrase("Keep the file.")
_TOOK_SETTINGS = Phrase("The file’s settings apply.")
_LEFT_OUT = Phrase(
    "{count} part of the file could not be read, and was left out.",
    "{count} parts of the file could not be read, and were left out.",
)
_MOST_NAMED = 3  # How many of the entries that an import left out are explained.


def imported(done: Imported) -> str:
    """Return the report of what an import did."""
    counts = {
        _RESULTS: done.results,
        _BETTERED: done.bettered,
        _UNFINISHED: done.unfinished,
        _FRIENDS: done.friends,
        puzzles.IMPORTED: done.puzzles,
    }
    added = [phrase(count) for phrase, count in counts.items() if count]
    return sentences(
        _IMPORTED(),
        *(added or ["" if done.games_without_room else _NOTHING_NEW()]),
        _TOOK_SETTINGS() if done.took_settings else "",
        _NO_ROOM(done.games_without_room) if done.games_without_room else "",
        _NO_ROOM_FOR_FRIENDS(done.friends_without_room) if done.friends_without_room else "",
        _KEEP_FILE() if done.games_without_room or done.friends_without_room else "",
        _LEFT_OUT(len(done.left_out)) if done.left_out else "",
        *map(sentence, done.left_out[:_MOST_NAMED]),
    )
