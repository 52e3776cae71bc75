"""Every problem that the engine can report, each with a permanent code and a sentence.

The sentences have named placeholders. They are both the engine's English messages and the ids by
which the page looks up translations. `{cause}` stands for another error, and `{given}` for a user's
input, already in quotation marks.
"""

from .messages import Phrase


def _problem(code: str, text: str) -> Phrase:
    return Phrase(text, code=code)


# Arguments

# Only a programmer sees a problem that is declared as `_misuse`. The tool that collects sentences
# for translation does not look for this name, so translators are not asked to translate them.
_misuse = _problem

WRONG_TYPE = _misuse("wrong-type", "Expected {wanted}, not {given}")
MOVES_AS_RULES = _misuse(
    "moves-as-rules", "Expected rules, not {given}: give moves by name, as in moves={given}"
)
NO_WASTE_CARD = _misuse("no-waste-card", "The position has no waste card to play on")
DRAW_UNSEEN = _misuse("draw-unseen", "A sight cannot draw, because it does not know the next card")
TOO_MANY_COLUMNS = _misuse("too-many-columns", "A position can have {most} columns at most")
UNKNOWN_PLAYER = _misuse("unknown-player", "Unknown player {given}: choose from {choices}")
NO_DEALS = _misuse("no-deals", "There are no deals to play")
IN_STRATEGY = _misuse("in-strategy", "{name} went wrong on {deal}. {cause}")
NO_CARDS_IN_LINK = _misuse("no-cards-in-link", "The link names no deal, date, course or puzzle")
TODAY_UNKNOWN = _misuse("today-unknown", "The link says daily=today, so today's date is needed")

# Moves

# Translators: A refusal has no full stop. {given} is what was typed, in quotation marks.
NOT_A_MOVE = _problem("not-a-move", "{given} is not a move: 1 to {columns} play a column, d draws")
NOT_ONE_MOVE = _misuse("not-one-move", "{given} is not one move")
EMPTY_COLUMN = _problem("empty-column", "Column {column} is empty")
EMPTY_STOCK = _problem("empty-stock", "The stock is empty")
ALREADY_WON = _problem("already-won", "The game is already won")
GAME_OVER = _problem("game-over", "This game is over: no move is left")
MUST_PLAY = _problem("must-play", "In these rules you must play a card when you can")
# Translators: {top}, {low}, {high} and {offered} are ranks, and take any of your forms.
NOTHING_FITS = _problem("nothing-fits", "Nothing goes on {top.with_article} in these rules")
ONE_FITS = _problem(
    "one-rank-fits",
    "Only {low.with_article} goes on {top.with_article}, not {offered.with_article}",
)
ONE_FITS_NOT_SAME = _problem(
    "one-rank-fits-not-the-same", "Only {low.with_article} goes on {top.with_article}, not another"
)
TWO_FIT = _problem(
    "two-ranks-fit",
    "Only {low.with_article} or {high.with_article} goes on {top.with_article},"
    " not {offered.with_article}",
)
TWO_FIT_NOT_SAME = _problem(
    "two-ranks-fit-not-the-same",
    "Only {low.with_article} or {high.with_article} goes on {top.with_article}, not another",
)
DOES_NOT_FIT = _problem(
    "does-not-fit", "In these rules you cannot play {offered.with_article} on {top.with_article}"
)
# Translators: {cause} is another refusal.
IN_MOVE = _problem("in-move", "Move {number} cannot be made. {cause}")
STOCK_UNKNOWN = _problem(
    "stock-unknown",
    "The order of the stock is not known, so this table can only get a hint. To play or solve it,"
    ' list all 52 cards as they were dealt, with a line that begins "Stock:"',
)
NO_UNDO = _misuse("nothing-to-undo", "There is no move to undo")
NO_REDO = _misuse("nothing-to-redo", "There is no move to redo")
NO_SUCH_MOVE = _problem("no-such-move", "There is no move {number}: the game has {last}")

# Deals, rules, dates and courses

BAD_DEAL = _problem("bad-deal-number", "Deal numbers run from 1 to {last}, not {given}")
NO_DEAL = _problem("no-deal-number", "Deal numbers run from 1 to {last}: none was given")
BAD_COURSE = _problem("bad-course-number", "Course numbers run from 1 to {last}, not {given}")
NO_COURSE = _problem("no-course-number", "Course numbers run from 1 to {last}: none was given")
BAD_TOUR = _problem("bad-tour-number", "The Tour’s courses run from 1 to {last}, not {given}")
NO_TOUR = _problem("no-tour-number", "The Tour’s courses run from 1 to {last}: none was given")
BAD_PUZZLE = _problem("bad-puzzle-number", "Puzzle numbers run from 1 to {last}, not {given}")
NO_PUZZLE = _problem("no-puzzle-number", "Puzzle numbers run from 1 to {last}: none was given")
BAD_ROUND_LENGTH = _problem("bad-round-length", "A round has 9 or 18 holes, not {given}")
BAD_DATE = _problem("bad-date", "{given} is not a date such as 2026-12-25")
UNKNOWN_RULES = _problem("unknown-rules", "Unknown rules {given}: choose {choices}")
UNKNOWN_LEVEL = _problem("unknown-level", "Unknown level {given}: choose {choices}")
NOT_GRADED = _problem("not-graded", "No deals have been graded for the rules {given}")
NO_LIST = _misuse("no-list", 'The level "any" has no list of deals: it is a plain shuffle')
BAD_COUNT = _misuse(
    "bad-count", "The count runs from 1 to {last} for this level and these rules, not {given}"
)
BAD_SEED = _misuse("bad-seed", "A seed is a whole number, not {given}")
NOT_A_PACK = _problem("not-a-pack", "A deal holds each of the 52 cards once")
BAD_COLUMNS = _misuse("bad-columns", "A deal has 7 columns of 5 cards")

# Boards

NOT_A_CARD = _problem("not-a-card", "{given} is not a card")
BAD_PACK_SIZE = _problem("bad-pack-size", "A board takes 104 characters, not {count}")
BOARD_TOO_LARGE = _problem("board-too-large", "A board may take up to {kilobytes} KB")
NO_CARDS = _problem("no-cards", "There are no cards in this text")
IN_LINE = _problem("in-line", "Line {line}: {cause}")
MISSING_CARDS = _problem("missing-cards", "{cause} (missing: {cards})")
# Translators: {card} is as typed, and has no forms.
REPEATED_CARD = _problem("repeated-card", "{card} is repeated from line {line}")
NO_HEADER = _problem("no-header", 'The board has no line that begins "{header}:"')
REPEATED_HEADER = _problem("repeated-header", '"{header}:" is repeated from line {line}')
FIFTH_OF_A_RANK = _problem("fifth-of-a-rank", "{given} is the fifth card of its rank")
COLUMN_COUNT = _problem("column-count", "A board has 7 columns, one a line, not {count}")
ROW_COUNT = _problem("row-count", "A board in rows of 7 cards has 5 rows, not {count}")
COLUMN_SIZE = _problem("column-size", "Column {column} needs 5 cards, not {count}")
ROW_SIZE = _problem("row-size", "Row {row} needs 7 cards, not {count}")
STOCK_SIZE = _problem("stock-size", "The stock needs 16 cards, not {count}")
WASTE_SIZE = _problem("waste-size", "The waste needs 1 card, not {count}")
WASTE_NOT_TURNED = _problem(
    "waste-not-turned", "The waste is empty and the stock has 17 cards: move its first card here"
)
JOINED_COLUMNS = _problem(
    "joined-columns", "These {count} cards are more than one column: give each column its own line"
)
HALF_PLAYED = _problem(
    "half-played",
    "The board looks half played: enter it as it was before the first move, or leave out the stock"
    " to get a hint. {cause}",
)
NO_SUCH_COLUMN = _problem("no-such-column", "Columns run from 1 to 7, not {column}")
REPEATED_COLUMN = _problem("repeated-column", "Column {column} is repeated from line {line}")
COLUMN_OUT_OF_ORDER = _problem(
    "column-out-of-order",
    "This could be column {column} by its label or column {place} by its place:"
    " number every column, or none",
)
ROW_OUT_OF_ORDER = _problem(
    "row-out-of-order",
    "This could be row {number} by its label or row {place} by its place:"
    " give the rows in order, the exposed one last",
)
ROWS_OR_COLUMNS = _problem(
    "rows-or-columns",
    "These 35 cards could run along the rows or down the columns: give each its own line",
)
ROWS_LIKE_COLUMNS = _problem(
    "rows-like-columns",
    "These lines are called rows, but 7 lines of 5 cards are columns:"
    " change the labels or the lines",
)
COLUMNS_LIKE_ROWS = _problem(
    "columns-like-rows",
    "These lines are called columns, but 5 lines of 7 cards are rows:"
    " change the labels or the lines",
)
NO_WASTE = _problem("no-waste", 'A line that begins "Waste:" must list the waste, top card last')
COLUMN_TOO_TALL = _problem(
    "column-too-tall", "Column {column} can have 5 cards at most, not {count}"
)
TABLE_COLUMN_COUNT = _problem(
    "table-column-count", 'A table has 7 columns, one a line and "-" for an empty one, not {count}'
)
WASTE_NOT_WHOLE = _problem(
    "waste-not-whole",
    "That leaves {count} cards for a stock of 16 at most: list the whole waste pile",
)
TABLE_IN_ROWS = _problem(
    "table-in-rows",
    "Rows are only for a whole board, with its stock. For a game in play, give each column its own"
    " line",
)
ROWS_AND_COLUMNS = _problem("rows-and-columns", "A board is in rows or in columns, not both")

# Links

LINK_TOO_LONG = _problem("link-too-long", "A link may take up to {limit} characters")
MOVES_WITHOUT_DEAL = _problem("moves-without-deal", "The link has moves but no deal")
# Translators: Both blanks are names of link parameters, such as "deal".
TWO_TARGETS = _problem("two-targets", "The link names both a {first} and a {second}")
NO_SUCH_DAILY = _problem(
    "no-such-daily", "A day has an easy, a medium and a hard deal, and no other"
)
RIVAL_CUT_SHORT = _problem(
    "rival-cut-short", "The link was cut short, so your friend’s moves are not all in it"
)
RIVAL_ILLEGAL = _problem("rival-illegal", "Your friend’s moves cannot be made on these cards")
RIVAL_TOO_LONG = _problem("rival-too-long", "The link has moves for more holes than it names")
BAD_FLAG = _problem("bad-flag", "{name} is 1 or 0, not {given}")

# Saves

TOO_LONG = _problem("too-long", "It is longer than the limit of {limit} characters")
NOT_JSON = _problem("not-json", "It is not JSON: see line {line}, column {column}")
FOREIGN_JSON = _problem("foreign-json", "It is not JSON that Golf wrote")
NO_FIELD = _problem("no-field", "No {field} given")
BAD_FIELD = _problem("bad-field", "Bad {field}: {given}")
FALSE_RESULT = _problem("false-result", "Its result is not the one that its moves give")
EMPTY_FILE = _problem("empty-file", "The file is empty")
UNREADABLE_FILE = _problem("unreadable-file", "The file could not be read")
FILE_TOO_LARGE = _problem("file-too-large", "A save file may take up to {megabytes} MB")
NOT_A_SAVE_FILE = _problem("not-a-save-file", "It is not a Golf save file")
CURLED_SAVE_FILE = _problem(
    "curled-save-file",
    "This file has been changed since Golf saved it. Its quotation marks are curly",
)
CHANGED_SAVE_FILE = _problem(
    "changed-save-file", "This file has been changed or cut short since Golf saved it. {cause}"
)
NEWER_SAVE_FILE = _problem("newer-save-file", "It comes from a newer release of Golf")
IN_ENTRY = _problem("in-entry", "Entry {given}: {cause}")
UNKNOWN_ENTRY = _problem("unknown-entry", "Golf has no such entry")
STORAGE_FULL = _problem("storage-full", "The browser’s storage is full")

# The session

NO_ADVICE = _problem("no-advice", "Advice is turned off here until the game is over")
NO_ROUND = _problem("no-round", "No round is being played")
HOLE_CLOSED = _problem("hole-closed", "That game is no longer waiting")
HOLE_MOVED_ON = _problem(
    "hole-moved-on", "This game had moved on in another tab, and is up to date now"
)
NO_RECORD = _problem("no-record", "That game is no longer in your history")
