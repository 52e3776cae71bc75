"""`golf play`, which plays a game in the terminal, reading one line of keys at a time."""

import random
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress

from ..deals.graded import listed_level
from ..deals.levels import parse_level
from ..deals.picks import pick_deals
from ..errors import GolfError, ParseError
from ..game.game import Game
from ..game.rules import Rules
from ..hints import hint
from ..scoring.club_par import par
from ..search.solver import best_score
from ..text.digits import plain_digits
from .sources import STANDARD_INPUT, Sources

_RULE_HELP = "Clear the columns: play a column's last card if it is one rank from the waste's."
_KEYS_HELP = (
    "1-7 play a column, d draws, u undoes, y redoes, h hints, r restarts, n deals, q quits."
)
_KEY_FOR_WORD = {"draw": "d", "undo": "u", "redo": "y", "hint": "h", "restart": "r", "new": "n"}
_KEY_FOR_WORD |= {"quit": "q", "exit": "q", "help": "?"}


def play_lines(options: Namespace) -> Iterator[str]:
    """Read the player's keys until they quit, and yield the lines to print in reply."""
    game = _first_game(options)
    yield from (_RULE_HELP, _KEYS_HELP, *_new_game_lines(game))
    while (keys := _read_keys()) != "q":
        try:
            if keys == "n":
                game = _random_game(options)
                yield from _new_game_lines(game)
            elif keys == "h":
                yield _hint(game)
            elif keys == "?":
                yield from (_RULE_HELP, _KEYS_HELP)
            else:
                _apply_keys(game, keys)
                yield from _position_lines(game)
        except GolfError as error:
            yield f"{error}."


def _first_game(options: Namespace) -> Game:
    """Return a game of the deal on the command line, or of a random deal if none is given."""
    parse_level(options.level)  # Report a mistyped level now, not at the second deal.
    if options.deal is None:
        return _random_game(options)
    if options.deal == STANDARD_INPUT:
        raise ParseError("The moves are read from standard input, so give the board as a file")
    sources = Sources([options.deal])
    if sources.count > 1:
        raise ParseError("Give one deal to play, not a range")
    return Game(next(iter(sources)).deal, Rules(options.rules, options.must_play))


def _random_game(options: Namespace) -> Game:
    rules = Rules(options.rules, options.must_play)
    (number,) = pick_deals(options.level, rules, seed=random.getrandbits(64))
    return Game(number, rules)


def _read_keys() -> str:
    """Read a line and return its keys, such as "3d2". At the end of the input, return "q"."""
    if sys.stdin is None:
        return "q"
    with suppress(ImportError):
        import readline  # noqa: F401 - it gives `input` line editing
    try:
        typed = input("> " if sys.stdin.isatty() else "")
    except EOFError:
        return "q"
    keys = "".join(plain_digits(typed).lower().replace(",", " ").split())
    return _KEY_FOR_WORD.get(keys, keys)


def _apply_keys(game: Game, keys: str) -> None:
    """Restart, undo, redo or play moves, as the keys say."""
    if keys == "r":
        game.restart()
    elif set(keys) in ({"u"}, {"y"}):
        step = game.undo if keys[0] == "u" else game.redo
        step()
        with suppress(GolfError):  # If there are too many keys, go as far as possible.
            for _ in keys[1:]:
                step()
    else:
        game.play(keys)


def _new_game_lines(game: Game) -> Iterator[str]:
    yield f"\n{game}"
    yield f"Par is {par(game.deal, game.rules)}."


def _position_lines(game: Game) -> Iterator[str]:
    """Yield the current position, followed by the result if the hole is over."""
    yield f"\n{game.position}"
    if game.position.is_over:
        usual, best = par(game.deal, game.rules), best_score(game.positions[0])
        yield f"Par is {usual} and the best possible {best}. Moves: {game.moves}"
        yield "n deals again, u undoes, q quits."


def _hint(game: Game) -> str:
    if game.position.is_over:
        return "The game is over."
    advice = hint(game, level=listed_level(game.deal.number, game.rules))
    return f"Hint: {advice.plan}. {advice.reason}"
