"""The form in which a board is entered."""

from .phrase import Phrase

ENTER_A_BOARD = Phrase("Enter a board")
# Translators: The reader knows only the English words Stock and Waste. Keep them.
HOW_TO_TYPE = Phrase(
    "After “Stock:” type its cards, next card first, and after “Waste:” its card."
    " Then a column a line, exposed card last, or five rows of seven. Suits are optional."
)
# Translators: A whole deal, written as text.
BOARD = Phrase("Board")
# Translators: Keep this as it is: the reader knows only these English words.
EXAMPLE = Phrase("Stock: 8 2 J 7 6 8 …\nWaste: 10\nJ 5 K A 4\n2 K 3 A A\n…")
RULES_IN_USE = Phrase("Rules: {rules}. Change them under Difficulty.")
SOLVE = Phrase("Solve")
COPY_THIS_DEAL = Phrase("Copy this deal")
ABOUT_COPYING = Phrase("Copying this deal shows its stock, which counts as advice.")

COLUMN = Phrase("Column {number}")
WASTE = Phrase("Waste")
STOCK = Phrase("Stock")
MISSING = Phrase("Missing")
NOT_A_CARD = Phrase("Not a card")
# Translators: Read aloud for a card that may be mistyped.
TO_CHECK = Phrase("{card}, to check")
WHOLE_IN_COLUMNS = Phrase("All 52 cards are here, read as a column a line.")
WHOLE_IN_ROWS = Phrase("All 52 cards are here, read as a row a line.")
TOO_LONG_TO_SHOW = Phrase("This text is too long to show as cards. Play and Solve will check it.")
