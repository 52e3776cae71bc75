"""How to play, and the list of keys."""

from .phrase import Phrase

CLEAR = Phrase("Clear the table.")
ABOUT_CLEAR = Phrase(
    "Tap a column to play its exposed card on the waste, the face-up pile."
    " It must be one rank higher or lower, in any suit."
)
EXAMPLE_RUN = Phrase("A run: {ranks.series}")
RUNS = Phrase("A run can go up and down.")
DRAW = Phrase("Tap the stock to turn a new card.")
# By whether Must play is on.
ABOUT_DRAW = {
    False: Phrase(
        "You may do so while you can still play, and saving a Queen or a Two often pays."
        " There is no second pass."
    ),
    True: Phrase(
        "In these rules you may do so only when no card can be played. There is no second pass."
    ),
}
SCORES = Phrase("Low scores are good.")
ABOUT_SCORES = Phrase(
    "Each card left in the columns costs a stroke."
    " Clear them all, and each card left in the stock takes one off."
)
PAR = Phrase("Par is your goal.")
# By whether Traditional par is on.
ABOUT_PAR = {
    False: Phrase(
        "It is what an ordinary player usually scores on these cards, so it can always be made."
    ),
    True: Phrase("With Traditional par on, it is the same on every deal."),
}
LEVELS = Phrase("Too easy, or too hard?")
ABOUT_LEVELS = Phrase("Difficulty, in the menu, has four levels and other rules.")
HINT = Phrase("Hint asks the caddie.")
ABOUT_HINT = Phrase(
    "The caddie sees only what you see."
    " From a hint you can ask for more: the best line sees the order of the stock too."
)
KEYBOARD_KEYS = Phrase("Keyboard keys")

KEYS = Phrase("Keys")
KEY_RANGE = Phrase("{first} to {last}")
KEY_PLAY = Phrase("Play a column")
KEY_DRAW = Phrase("Draw from the stock")
KEY_UNDO = Phrase("Undo")
KEY_REDO = Phrase("Redo")
KEY_HINT = Phrase("Hint")
KEY_RESTART = Phrase("Restart")
KEY_NEXT = Phrase("New deal, or next hole or puzzle")
KEY_READ_COLUMN = Phrase("Read a whole column")
KEY_READ_TABLE = Phrase("Read the exposed cards")
KEY_READ_STANDING = Phrase("Read the waste and the counts")
KEY_LIST = Phrase("List the keys")
