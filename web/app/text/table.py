"""The words and buttons on the table."""

from golf_core.game.position import DRAW, Position
from golf_core.search.sight import Sight

from .phrase import Phrase, Plural
from .values import percent

HOW_TO_PLAY = Phrase("How to play")
BACK_TO_HOLE = Phrase("Back to your hole")
BACK_TO_ROUND = Phrase("Back to your round")
UNDO_RESTART = Phrase("Back to move {number}")
# Translators: A button that makes the next move of a replay.
STEP = Phrase("Step")
TO_THE_END = Phrase("To the end")
PLAY_THESE_CARDS = Phrase("Play these cards")
DONE = Phrase("Done")

FINDING_DEAL = Phrase("Finding a deal that can be won…")
REPLAY_PROGRESS = Plural("Replay: {made} of {count} move.", "Replay: {made} of {count} moves.")

# Translators: {top}, {low} and {high} are ranks, and take any of your forms.
_NOTHING_PLAYS = Phrase("Clear the table. No card goes on the {top} yet, so draw from the stock.")
_MANY_FIT = Phrase("Clear the table: play a card that fits on the {top}.")
# By how many ranks fit, and whether a draw is allowed.
_FIRST_MOVES = {
    (1, False): Phrase("Clear the table: play {low.with_article} on the {top}."),
    (1, True): Phrase("Clear the table: play {low.with_article} on the {top}, or draw."),
    (2, False): Phrase(
        "Clear the table: play {low.with_article} or {high.with_article} on the {top}."
    ),
    (2, True): Phrase(
        "Clear the table: play {low.with_article} or {high.with_article} on the {top}, or draw."
    ),
}

_STOCK_IS_EMPTY = Phrase("The stock is empty.")
_DRAW_CHANCE = Phrase("The next draw gives a play: {outs} in {stock} ({percent}).")


def first_move(position: Position) -> str:
    """Return the instruction that is shown before the first move."""
    top = position.top.rank
    if not position.plays:
        return _NOTHING_PLAYS(top=top)
    fits = position.rules.ranks_after(top)
    phrase = _FIRST_MOVES.get((len(fits), DRAW in position.legal_moves), _MANY_FIT)
    return phrase(low=fits[0], high=fits[-1], top=top)


def draw_chance(position: Position) -> str:
    """Return a sentence on the chance that the next draw gives a play."""
    if not position.stock:
        return _STOCK_IS_EMPTY()
    outs, stock = Sight.from_position(position).outs, len(position.stock)
    return _DRAW_CHANCE(outs=outs, stock=stock, percent=percent(outs / stock))
