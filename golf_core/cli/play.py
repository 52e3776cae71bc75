"""`golf play`: a game in the terminal, a line of keys at a time."""

import random
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress

from ..advice.coach import find_tip
from ..deals.levels import parse_level
from ..deals.picks import pick_deals
from ..errors import GolfError, ParseError
from ..game.game import Game
from ..game.rules import Rules
from ..scoring.club_par import par
from ..search.solver import best_score
from ..steps import finish
from ..text.digits import plain_digits
from .runs import cards_of, explain, plan_of
from .sources import STANDARD_INPUT, Sources

_RULE = "Clear the columns: play a column's last card if it is one rank from the waste's."
_KEYS = "1-7 play a column, d draws, u undoes, y redoes, h hints, r restarts, n deals, q quits."
_WORDS = {"draw": "d", "undo": "u", "redo": "y", "hint": "h", "restart": "r", "new": "n"}
_WORDS |= {"quit": "q", "exit": "q", "help": "?"}


def play_lines(options: Namespace) -> Iterator[str]:
    game = _first_game(options)
    yield from (_RULE, _KEYS, *_introduced(game))
    while (keys := _read_keys()) != "q":
        try:
            if keys == "n":
                game = _picked_game(options)
                yield from _introduced(game)
            elif keys == "h":
                yield _hint(game)
            elif keys == "?":
                yield from (_RULE, _KEYS)
            else:
                _move(game, keys)
                yield from _shown(game)
        except GolfError as error:
            yield f"{error}."


def _first_game(options: Namespace) -> Game:
    parse_level(options.level)  # A slip in it should not wait for the second deal.
    if options.deal is None:
        return _picked_game(options)
    if options.deal == STANDARD_INPUT:
        raise ParseError("The moves are read from standard input, so give the board as a file")
    sources = Sources([options.deal])
    if sources.count > 1:
        raise ParseError("Give one deal to play, not a range")
    return Game(next(iter(sources)).deal, Rules(options.rules, options.must_play))


def _picked_game(options: Namespace) -> Game:
    rules = Rules(options.rules, options.must_play)
    (number,) = pick_deals(options.level, rules, seed=random.getrandbits(64))
    return Game(number, rules)


def _read_keys() -> str:
    """The end of the input quits."""
    if sys.stdin is None:
        return "q"
    with suppress(ImportError):
        import readline  # noqa: F401 - it gives `input` line editing
    try:
        typed = input("> " if sys.stdin.isatty() else "")
    except EOFError:
        return "q"
    keys = "".join(plain_digits(typed).lower().replace(",", " ").split())
    return _WORDS.get(keys, keys)


def _move(game: Game, keys: str) -> None:
    if keys == "r":
        game.restart()
    elif set(keys) in ({"u"}, {"y"}):
        step = game.undo if keys[0] == "u" else game.redo
        step()
        with suppress(GolfError):  # Too many go as far as they can.
            for _ in keys[1:]:
                step()
    else:
        game.play(keys)


def _introduced(game: Game) -> Iterator[str]:
    yield f"\n{game}"
    yield f"Par is {par(game.deal, game.rules)}."


def _shown(game: Game) -> Iterator[str]:
    yield f"\n{game.position}"
    if game.position.is_over:
        usual, best = par(game.deal, game.rules), best_score(game.positions[0])
        yield f"Par is {usual} and the best possible {best}. Moves: {game.moves}"
        yield "n deals again, u undoes, q quits."


def _hint(game: Game) -> str:
    position = game.position
    if position.is_over:
        return "The hole is over."
    tip = finish(find_tip(position))
    hint = f"Hint: {plan_of(position, tip.run)}."
    if tip.reason is None:
        return hint
    why = explain(position, tip.run, tip.other, tip.reason)
    return f"{hint} That beats {cards_of(position, tip.other)}. {why}"
