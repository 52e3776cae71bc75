"""`golf play`, which plays a game in the terminal, reading one line of keys at a time."""

import sys
import textwrap
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import suppress

from ..advice.advisers import turn_at
from ..advice.coach import find_decisions
from ..deals.pars import par
from ..errors import GolfError
from ..game.drawing import title
from ..hints import explain_tip, format_plan
from ..search.solver import best_score
from ..steps import finish
from ..text.notation import plain_digits
from .dealing import Dealt, deal_games
from .review import describe_review
from .screen import table_lines

_WIDTH = 79
_HELP = (
    "Clear the columns: play a column's last card if it is one rank from the waste's.",
    "1-7 play a column, d draws, u undoes, y redoes, h hints, r restarts, n deals,\n"
    "v reviews a finished game, q quits.",
)
_KEY_FOR_WORD = {"draw": "d", "undo": "u", "redo": "y", "hint": "h", "restart": "r", "new": "n"}
_KEY_FOR_WORD |= {"review": "v", "quit": "q", "exit": "q", "help": "?"}


def play_lines(options: Namespace) -> Iterator[str]:
    """Read the player's keys until they quit, and yield the lines to print in reply."""
    games = deal_games(options)
    dealt = next(games)
    yield from (*_wrapped(_HELP), *_new_game_lines(dealt))
    while (keys := _read_keys()) != "q":
        try:
            if keys == "n":
                dealt = next(games)
                yield from _new_game_lines(dealt)
            elif keys == "h":
                yield from _wrapped([_hint(dealt)])
            elif keys == "v":
                yield from _wrapped(_review(dealt))
            elif keys == "?":
                yield from _wrapped(_HELP)
            else:
                _apply_keys(dealt, keys)
                yield from ("", *_position_lines(dealt))
        except GolfError as error:
            yield from _wrapped([f"{error}."])


def _wrapped(texts: Iterable[str]) -> Iterator[str]:
    """Yield the texts in lines that fit a narrow terminal. A long line keeps its indent."""
    for line in "\n".join(texts).splitlines():
        indent = line.removesuffix(line.lstrip())
        yield textwrap.fill(line, _WIDTH, subsequent_indent=indent)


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


def _apply_keys(dealt: Dealt, keys: str) -> None:
    """Restart, undo, redo or play moves, as the keys say."""
    game = dealt.game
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
    game.seek(max(len(game.moves), dealt.given_moves))


def _new_game_lines(dealt: Dealt) -> Iterator[str]:
    game = dealt.game
    yield ""
    yield from [dealt.occasion] if dealt.occasion else []
    yield f"Puzzle {dealt.puzzle}" if dealt.puzzle else title(game.deal.number, game.rules)
    yield from _position_lines(dealt)
    if not (dealt.puzzle or game.position.is_over):
        yield f"Par is {par(game.deal, game.rules)}."


def _position_lines(dealt: Dealt) -> Iterator[str]:
    """Yield the current position, followed by the result if the game is over."""
    game = dealt.game
    yield from table_lines(game.position)
    if game.position.is_over and dealt.puzzle:
        yield "r tries again, n deals a game, q quits."
    elif game.position.is_over:
        usual, best = par(game.deal, game.rules), best_score(game.positions[0])
        yield f"Par is {usual} and the best possible {best}."
        yield f"Moves: {game.moves}"
        yield "v reviews your choices, n deals again, u undoes, q quits."


def _hint(dealt: Dealt) -> str:
    game = dealt.game
    if game.position.is_over:
        return "The game is over."
    tip = finish(dealt.adviser.find_tip(turn_at(game, len(game.moves))))
    return f"Hint: {format_plan(game.position, tip.run)}. {explain_tip(game.position, tip)}"


def _review(dealt: Dealt) -> Iterable[str]:
    if dealt.puzzle:
        return ["A puzzle has no review."]
    if not dealt.game.position.is_over:
        return ["A game can be reviewed once it is over."]
    return describe_review(dealt.game, finish(find_decisions(dealt.adviser, dealt.game)))
