"""What the table says while a lesson from the review is tried again."""

from .phrase import Phrase

REVIEW = Phrase("Review")


LESSON_OF = Phrase("Lesson {number} of {last}")
YOU_DREW = Phrase("You drew here. Find a better move.")
YOU_PLAYED_CARD = Phrase("You played the {card} here. Find a better move.")
NOT_THAT = Phrase("No, there is a better move. Try another.")
YES = Phrase("Yes!")
AS_GOOD = Phrase("Yes! That is as good as the caddie’s own.")
SHOW_ANSWER = Phrase("Show the answer")
NEXT_LESSON = Phrase("Next lesson")
BACK_TO_REVIEW = Phrase("Back to review")
