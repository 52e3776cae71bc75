"""The words of hints, the solution and "Can I still win?"."""

from golf_core.advice import Decision, Reason
from golf_core.game import DRAW, Position, Status, is_winning
from golf_core.messages import Phrase
from golf_core.search import Sight

from . import speech
from .phrase import sentences
from .values import show

THINKING = Phrase("Thinking…")
LOOKING_AHEAD = Phrase("Looking ahead…")
SOLVING = Phrase("Solving…")
# Translators: A button that plays the best line by itself.
PLAY_OUT = Phrase("Play it all")
PAUSE = Phrase("Pause")
HIDE = Phrase("Hide")
# Translators: A button that undoes moves, to where a win was still possible.
TAKE_ME_BACK = Phrase("Take me back")
TAKEN_BACK = Phrase("Taken back.")
LOOKING_BACK = Phrase("Looking back…")
_WIN_LOST_BY_DRAW = Phrase("You can still win from here. Last time you drew.")
_WIN_LOST_BY_PLAY = Phrase("You can still win from here. Last time you played the {card}.")
CAN_I_WIN = Phrase("Can I still win?")
# Translators: The best sequence of moves.
BEST_LINE = Phrase("Solution")

# Translators: {run.series} is a list such as "8, 9, Jack", and takes no other form.
_CLEARS = Phrase("Play {run.series}. That clears the table.")
_LAST_RUN = Phrase(
    "Play {run.series}. With the stock empty, that leaves {count} card.",
    "Play {run.series}. With the stock empty, that leaves {count} cards.",
)
_PLAY_THEN_DRAW = Phrase("Play {run.series}, then draw.")
_DRAW_ANYWAY = Phrase("Draw, though a card fits.")
_DRAW = Phrase("No card fits, so draw.")
_LAST_CARD_PLAYS = Phrase("The last card in the stock will help you.")
_LAST_CARD_FAILS = Phrase("The last card in the stock will not help you.")
_NO_OUTS = Phrase("No card in the stock will help you yet.")
_OUTS = Phrase(
    "Then {count} of the {stock} cards in the stock will help you.",
    "Then {count} of the {stock} cards in the stock will help you.",
)

_LINE_DRAWS = Phrase("Solution: draw a card.")
_LINE_PLAYS = Phrase("Solution: play the {card}.")
_LINE_LOSES = Phrase("At best, {count} card will be left.", "At best, {count} cards will be left.")

_CAN_WIN = Phrase("Yes, you can still win.")
_CANNOT_WIN = Phrase(
    "No. At best you can leave {count} card.", "No. At best you can leave {count} cards."
)
_NO_BETTER = Phrase("Nobody could do better on this deal.")
_WAS_WINNABLE = Phrase("You could have won earlier.")


def hint(position: Position, moves: str, reason: Reason | None = None, spoken: bool = False) -> str:
    """Return the words of a hint: its run, and then its reason or the odds of the next draw."""
    end = position.after(moves)
    run = speech.plays(position, moves) if spoken else named_run(position, moves)
    if end.status is Status.WON:
        return _CLEARS(run=run)
    if not end.stock:
        return _LAST_RUN(end.score, run=run)
    plan = _PLAY_THEN_DRAW(run=run) if run else _DRAW_ANYWAY() if end.plays else _DRAW()
    return sentences(plan, why(reason) if reason else _odds(end))


def _odds(position: Position) -> str:
    """Return a sentence on how many of the stock's cards would give a play."""
    outs, stock = Sight.from_position(position).outs, len(position.stock)
    if stock == 1:
        return _LAST_CARD_PLAYS() if outs else _LAST_CARD_FAILS()
    return _OUTS(outs, stock=stock) if outs else _NO_OUTS()


def best_line(position: Position, moves: str, spoken: bool = False) -> str:
    """Return the words for the solution's next move, and for its end if that is no win."""
    column = speech.which_column(moves[0]) if spoken else ""
    left = position.after(moves).cards_left
    step = about_move(position, moves[0], _LINE_DRAWS, _LINE_PLAYS)
    return sentences(step, column, _LINE_LOSES(left) if left else "")


def outlook(best: int, still_possible: int) -> str:
    """Return the answer to "Can I still win?". `best` is the deal's best score from its start."""
    if is_winning(still_possible):
        return _CAN_WIN()
    if is_winning(best):
        return sentences(_CANNOT_WIN(still_possible), _WAS_WINNABLE())
    return sentences(_CANNOT_WIN(still_possible), _NO_BETTER() if still_possible == best else "")


def last_chance(position: Position, played: str) -> str:
    """Return the words for the last position that could be won, where `played` lost the win."""
    return about_move(position, played, _WIN_LOST_BY_DRAW, _WIN_LOST_BY_PLAY)


def about_move(position: Position, move: str, if_draw: Phrase, if_play: Phrase) -> str:
    """Return `if_draw` for a draw, or `if_play` with its blank `{card}` filled for a play.

    A draw names no card, because that would give the stock away.
    """
    return if_draw() if move == DRAW else if_play(card=position.after(move).top)


def why(reason: Reason) -> str:
    """Return a reason for a player who can see the table from which the two runs begin."""
    return reason.wording.advice(**reason.values)


def what_decided(deciding: Decision) -> str:
    """Return the sentence that says which move lost or won a game, and why."""
    sentence, values = deciding.verdict
    return sentence(**values)


def named_run(position: Position, moves: str) -> list[str]:
    """Return the name of each card in a run. Only the first, and any with a twin, has a suit."""
    names: list[str] = []
    for move in moves:
        ranks = [position.after(play).top.rank for play in position.plays]
        position = position.after(move)
        card = position.top
        is_ambiguous = not names or ranks.count(card.rank) > 1
        names.append(show(card, "sign") if is_ambiguous else show(card.rank, "series"))
    return names
