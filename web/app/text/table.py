"""The words and buttons on the table."""

from golf_core.game import Position
from golf_core.messages import Phrase
from golf_core.search import Sight

HOW_TO_PLAY = Phrase("How to play")
BACK_TO_HOLE = Phrase("Back to your game")
BACK_TO_ROUND = Phrase("Back to your round")
UNDO_RESTART = Phrase("Back to move {number}")
# Translators: A button that makes the next move of a replay.
STEP = Phrase("Next move")
TO_THE_END = Phrase("To the end")
PLAY_THESE_CARDS = Phrase("Play these cards")
DONE = Phrase("Done")

GOAL = Phrase("Clear the table.")
SEEN_BEFORE = Phrase("You have seen these cards lately, so this game counts as played with help.")
# Translators: The round's final hole. {result} is a sentence, such as "You win!"
LAST_HOLE = Phrase("The last hole: {result}")
FINDING_DEAL = Phrase("Finding a deal that can be won…")
REPLAY_PROGRESS = Phrase("Replay: {made} of {count} move.", "Replay: {made} of {count} moves.")

# Translators: After the number of cards in the columns, which is drawn apart.
CARDS_LEFT = Phrase("card left", "cards left")
PUTT_PUTT_ALLOWS = Phrase("The Putt Putt rules allow it. You will find them under Difficulty.")

# Translators: {low} and {high} are ranks, and take any of your forms. {top.series} takes none.
_NOTHING_PLAYS = Phrase("No card fits on this {top.series}. Tap the stock to draw another.")
_MANY_FIT = Phrase("Play a card that fits on this {top.series}.")
# By how many ranks fit.
_FIRST_MOVES = {
    1: Phrase("Play {low.with_article} on this {top.series}."),
    2: Phrase("Play {low.with_article} or {high.with_article} on this {top.series}."),
}

_STOCK_IS_EMPTY = Phrase("The stock is empty.")
_DRAW_CHANCE = Phrase("Cards in the stock that help you: {outs} of {stock}.")


def instruction(position: Position) -> str:
    """Return the instruction that is shown before the first move."""
    top = position.top.rank
    if not position.plays:
        return _NOTHING_PLAYS(top=top)
    fits = position.rules.ranks_after(top)
    return _FIRST_MOVES.get(len(fits), _MANY_FIT)(low=fits[0], high=fits[-1], top=top)


def draw_chance(position: Position) -> str:
    """Return a sentence on how many of the stock's cards would give a play, if that matters."""
    if not position.stock:
        return _STOCK_IS_EMPTY()
    outs = Sight.from_position(position).outs
    return "" if position.is_over else _DRAW_CHANCE(outs=outs, stock=len(position.stock))
