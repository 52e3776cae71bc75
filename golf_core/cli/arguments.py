"""The commands and their options.

Each command sets the option `lines` to the function that returns its lines of output.
"""

import argparse
import re
from collections.abc import Callable, Iterable, Sequence
from typing import NoReturn

from .. import __version__
from ..deals.levels import Level, parse_level
from ..errors import ParseError, quote
from ..game import Rules, RuleSet
from .listings import deal_lines, pick_lines, puzzle_lines, tour_lines
from .own_player import PLAYER_CHOICES
from .play import play_lines
from .rate import rate_lines
from .review import hint_lines, review_lines
from .solve import autoplay_lines, solve_lines


class _Parser(argparse.ArgumentParser):
    """An argument parser that raises `ParseError` on bad arguments, instead of exiting."""

    def error(self, message: str) -> NoReturn:
        raise ParseError(f"{message[0].upper()}{message[1:]} (see {self.prog} --help)")


def parse_arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    """Return the options, with `rules` as `Rules` and `level` as a `Level` where there are any."""
    parser = _make_parser()
    options, rest = parser.parse_known_args(argv)
    # argparse does not collect deals that follow an option, as in `solve 1 --json 2`.
    for word in rest:
        if "deals" not in options or re.match("-.", word):
            parser.error(f"Unexpected argument {quote(word)}")
        options.deals.append(word)
    if getattr(options, "level", None) is not None:
        options.level = parse_level(options.level)
    if "rules" in options:
        options.rules = Rules(options.rules, options.must_play)
    return options


def _job_count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text)):
        raise argparse.ArgumentTypeError(f"give a whole number from 1 up, not {quote(text)}")
    return int(text)


def _make_parser() -> _Parser:
    rules, deals, json = (_Parser(add_help=False) for _ in range(3))
    choices = f"{', '.join(RuleSet)} (default: %(default)s)"
    rules.add_argument("--rules", default=RuleSet.STANDARD, metavar="R", help=choices)
    rules.add_argument("--must-play", action="store_true", help="draw only when nothing plays")
    kinds = "a number, a range such as 1-500, a board file, or - for standard input"
    deals.add_argument("deals", nargs="+", metavar="DEAL", help=kinds)
    deals.add_argument("--jobs", type=_job_count, default=1, metavar="N", help="use N processes")
    json.add_argument("--json", action="store_true", help="print one JSON object a line")

    parser = _Parser(prog="golf", description="Deal, solve and play Golf solitaire.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def add(name: str, lines: Callable[..., Iterable[str]], job: str, *shared: _Parser) -> _Parser:
        command = commands.add_parser(name, parents=shared, help=job)
        command.set_defaults(lines=lines)
        return command

    play = add("play", play_lines, "play here, with undo and hints", rules)
    kinds = "a number, a board file, a link in quotes, or today"
    play.add_argument("deal", nargs="?", metavar="DEAL", help=kinds)
    play.add_argument("--level", default="easy", metavar="L", help="of new deals (default: easy)")

    hint = add("hint", hint_lines, "advise on a table in play", rules, json)
    hint.add_argument("file", metavar="FILE", help="the table as text, or - for standard input")
    hint.add_argument("--level", default="any", metavar="L", help="the deal's level, if known")

    review = add("review", review_lines, "review the moves in a shared link", json)
    review.add_argument("link", metavar="LINK", help="in quotes")
    review.add_argument("--choices", action="store_true", help="a line for each move that mattered")

    deal = add("deal", deal_lines, "print a numbered deal's board")
    deal.add_argument("number", metavar="NUMBER")

    add("solve", solve_lines, "find the best possible score", deals, rules, json)

    auto = add("autoplay", autoplay_lines, "play without seeing the stock", deals, rules, json)
    who, players = auto.add_mutually_exclusive_group(), f"{PLAYER_CHOICES} (default: caddie)"
    who.add_argument("--player", default="caddie", metavar="P", help=players)
    who.add_argument("--level", metavar="L", help="play as Hint would on a deal of this level")

    pick = add("pick", pick_lines, "pick deals of a level", rules, json)
    pick.add_argument("--level", required=True, metavar="L", help=", ".join(Level))
    pick.add_argument("--count", type=int, default=1, metavar="N", help="default: %(default)s")
    pick.add_argument("--seed", type=int, metavar="S", help="the same seed picks the same deals")

    add("rate", rate_lines, "give par and the best score", deals, rules, json)

    puzzle = add("puzzle", puzzle_lines, "print numbered puzzles and their answers", json)
    puzzle.add_argument("deals", nargs="+", metavar="NUMBER", help="or a range such as 1-20")

    add("tour", tour_lines, "list the courses of the Tour", json)
    return parser
