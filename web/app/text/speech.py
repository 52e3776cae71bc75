"""What a screen reader is told."""

from functools import lru_cache

from golf_core.game import COLUMN_MOVES, DRAW, Card, Game, Position, cards_moved, column_index
from golf_core.messages import Language, Phrase

from .labels import CARDS_ARE_LEFT
from .phrase import sentence, sentences

# Translators: Everything from this file is read aloud by a screen reader.
ARRIVED = Phrase("{hole}, {details}.")
MOVED_ELSEWHERE = Phrase("This game has moved on in another tab.")
SET_ASIDE = Phrase("You can go back to {hole} from the menu.")
KEYS = Phrase("Keys 1 to 7 play a column, D draws, and K lists the rest.")
BUTTONS = Phrase("Buttons: {labels.series}.")
NEXT_CARD = Phrase("Play the {card}.")
_IN_COLUMN = Phrase("That is column {column}.")
UNDONE = Phrase("Undone.")
REDONE = Phrase("Redone.")
RESTARTED = Phrase("Restarted.")
RESTART_UNDONE = Phrase("Back where you were.")
AT_THE_END = Phrase("At the last move.")
NO_UNDO = Phrase("There is no move to undo.")
NO_REDO = Phrase("There is no move to redo.")
HOLE_IS_OVER = Phrase("The game is over.")

_EMPTY_COLUMN = Phrase("Column {column}: empty")
# By whether the exposed card can be played, and whether it covers others.
_COLUMNS = {
    (False, False): Phrase("Column {column}: {card}"),
    (True, False): Phrase("Column {column}: {card}, playable"),
    (False, True): Phrase("Column {column}: {card}. Under it: {covered.series}"),
    (True, True): Phrase("Column {column}: {card}, playable. Under it: {covered.series}"),
}
_STOCK = Phrase("Stock: {count} card", "Stock: {count} cards")
_OPEN_STOCK = Phrase("Stock: {count} card: {ranks.series}", "Stock: {count} cards: {ranks.series}")
_COMING = Phrase("Next in the stock: {ranks.series}.")
_WASTE = Phrase("Waste: {card}")
_FANNED_WASTE = Phrase("Waste: {card}. Under it: {covered.series}")

# Translators: How many cards were played in a row.
_RUN = Phrase("Run: {length}.")
_PLAYABLE = Phrase("Playable: {plays}.")
# Translators: One playable card, in a list.
_PLAY = Phrase("{rank} in column {column}")
_NO_PLAY = Phrase("No card can be played.")
_DREW = Phrase("Drew the {card}.")
_PLAYED = Phrase("Played the {card}. Column {column} shows the {uncovered}.")
_PLAYED_LAST = Phrase("Played the {card}. Column {column} is empty.")


def column(position: Position, move: str) -> str:
    """Return a description of a whole column, with its exposed card first."""
    cards = position.columns[column_index(move)]
    return _column_in(Language.current, move, cards, move in position.plays)


# Most columns stay the same at a move, and describing them again would take a third of its time.
@lru_cache
def _column_in(_language: Language, move: str, cards: tuple[Card, ...], is_playable: bool) -> str:
    if not cards:
        return _EMPTY_COLUMN(column=move)
    card, *covered = reversed(cards)
    return _COLUMNS[is_playable, bool(covered)](column=move, card=card, covered=covered)


def stock(position: Position) -> str:
    if position.rules.open_stock and position.stock:
        return _OPEN_STOCK(len(position.stock), ranks=[card.rank for card in position.stock])
    return _STOCK(len(position.stock))


def coming(position: Position, most: int) -> str:
    """Return a sentence that names the next few cards of an open stock, if it has any."""
    ranks = [card.rank for card in position.stock[:most]]
    is_due = position.rules.open_stock and ranks and not position.is_over
    return _COMING(ranks=ranks) if is_due else ""


def waste(position: Position, shown: int) -> str:
    """Return a description of the top `shown` cards of the waste."""
    card, *covered = reversed(position.waste[-shown:])
    return _FANNED_WASTE(card=card, covered=covered) if covered else _WASTE(card=card)


def exposed(position: Position) -> str:
    """Return a description of each column's exposed card."""
    columns = zip(COLUMN_MOVES, position.columns, strict=True)
    said = (_column_in(Language.current, move, cards[-1:], False) for move, cards in columns)
    return sentences(*map(sentence, said))


def options(position: Position) -> str:
    """Return a sentence that lists the cards which can be played."""
    playable = [play for move in position.plays for play in plays(position, move)]
    return _PLAYABLE(plays=playable) if playable else _NO_PLAY()


def summary(game: Game) -> str:
    """Return a summary of the waste's card, the counts, the run and the playable cards."""
    position = game.position
    return sentences(
        sentence(waste(position, shown=1)),
        CARDS_ARE_LEFT(position.cards_left),
        sentence(_STOCK(len(position.stock))),
        _RUN(length=game.run),
        options(position),
    )


def last_move(game: Game) -> str:
    position, move = game.position, game.moves[-1]
    if move == DRAW:
        return sentences(_DREW(card=position.top), sentence(_STOCK(len(position.stock))))
    if cards := position.columns[column_index(move)]:
        return _PLAYED(card=position.top, column=move, uncovered=cards[-1])
    return _PLAYED_LAST(card=position.top, column=move)


def next_play(position: Position, move: str, spoken: bool = True) -> str:
    """Return an instruction to play this move's card, or an empty string for a draw or no move."""
    if move not in COLUMN_MOVES:
        return ""
    return sentences(NEXT_CARD(card=position.after(move).top), which_column(move) if spoken else "")


def which_column(move: str) -> str:
    return _IN_COLUMN(column=move) if move in COLUMN_MOVES else ""


def plays(position: Position, moves: str) -> list[str]:
    """Return the rank and column of each card in a run. A bare number could be a rank or a key."""
    cards = cards_moved(position, moves)
    return [_PLAY(rank=card.rank, column=move) for card, move in zip(cards, moves, strict=True)]
