"""What the table says about a game that is being reviewed."""

from .phrase import Phrase

REVIEW = Phrase("Review")

LESSON_OF = Phrase("Lesson {number} of {last}")
YOU_DREW = Phrase("You drew here. Find a better move.")
YOU_PLAYED_CARD = Phrase("You played the {card} here. Find a better move.")
NOT_THAT = Phrase("No, there is a better move. Try another.")
YES = Phrase("Yes!")
AS_GOOD = Phrase("Yes! That is a good move too.")
SHOW_ANSWER = Phrase("Show the answer")
NEXT_LESSON = Phrase("Next lesson")
BACK_TO_REVIEW = Phrase("Back to review")
PLAY_ON = Phrase("Play on from here")
HOW_TO_PLAY_ON = Phrase("To make your own moves, choose “Play on from here”.")

MOVE_OF = Phrase("Move {number} of {last}")
STEP_DREW = Phrase("You drew.")
STEP_PLAYED = Phrase("You played the {card.sign}.")
GOOD_CHOICE = Phrase("Good choice!")
THERE_WAS_BETTER = Phrase("There was a better way.")
PLAYING_ON = Phrase("You are playing on from here.")
