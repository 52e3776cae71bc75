"""The guided opening: a line for each of its moves, and one for when it ends."""

from .phrase import Phrase

SKIP = Phrase("Skip")

LINES = (
    # Translators: The first thing that a newcomer reads. Each line fits two short rows.
    Phrase("Play a card one higher or lower than the waste. Tap the 2."),
    Phrase("Now the 3. Suits never matter."),
    Phrase("That uncovered a 4. Tap it."),
    Phrase("Then the red 5. Cards in a row make a run."),
    Phrase("Keep the run going with the 6."),
    Phrase("A run can turn around. Go down to the 5."),
    Phrase("Stuck: no 4 or 6 is free. Tap the stock to draw."),
    Phrase("The 7 starts a new run. Tap the 8."),
    Phrase("Now the 9. Long runs save the stock."),
    Phrase("Then the 10."),
    Phrase("After 10 come Jack, Queen and King. Tap the Jack."),
    Phrase("Turn around again, down to the 10."),
    Phrase("To win, clear the table. The stock lasts one pass. Tap the Jack."),
    Phrase("Your turn! Play any card that fits, and draw when you are stuck."),
)
