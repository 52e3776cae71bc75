"""The `golf` command, which is `python3 -m golf_core` in a checkout."""

import argparse
import io
import json
import os
import re
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, NoReturn

from .advice.caddie import ADVISERS, autoplaying
from .errors import GolfError, ParseError, quote
from .game.deal import Deal
from .game.position import DRAW, Position
from .game.rules import Rules, RuleSet, is_winning
from .search.solver import solve
from .steps import finish
from .text.decoding import decode_text
from .text.notation import MAX_BOARD_SIZE, format_board, parse_board, parse_deal_number

_SOLVER = "solver"
_STANDARD_INPUT = "-"
_WRITE_FAILED, _BAD_INPUT = 1, 2
# What a shell reports for a program ended by Ctrl+C, and by a closed pipe.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


class _Board(NamedTuple):
    name: str
    deal: Deal


class _Hole(NamedTuple):
    """A deal played to its end. `name` is its number, or the file that it came from."""

    name: int | str
    player: str
    start: Position
    moves: str
    score: int


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # File names can hold anything.
    try:
        _run(_parse_arguments(argv))
    except GolfError as error:
        _complain(str(error))
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python would try again at exit to write what is left, and report that too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        _complain(f"Cannot write the output: {error.strerror}")
        return _WRITE_FAILED
    return 0


def _complain(message: str) -> None:
    print("golf:", "".join(c if c.isprintable() else "?" for c in message), file=sys.stderr)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ParseError(f"{message[0].upper()}{message[1:]} (see {self.prog} --help)")


def _parse_arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    shared = _Parser(add_help=False)
    shared.add_argument(
        "deals",
        nargs="+",
        metavar="DEAL",
        help="a number, a range such as 1-500, a board file, or - for standard input",
    )
    shared.add_argument(
        "--rules",
        default=RuleSet.STANDARD,
        metavar="R",
        help=f"{', '.join(RuleSet)} (default: %(default)s)",
    )
    shared.add_argument("--must-play", action="store_true", help="draw only when nothing plays")
    shared.add_argument("--json", action="store_true", help="print one JSON object a deal")

    parser = _Parser(prog="golf", description="Deal, solve and play Golf solitaire.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    deal = commands.add_parser("deal", help="print a numbered deal's board")
    deal.add_argument("number", metavar="NUMBER")
    best = commands.add_parser("solve", parents=[shared], help="find the best possible score")
    best.set_defaults(player=_SOLVER)
    play = commands.add_parser("autoplay", parents=[shared], help="play without seeing the stock")
    play.add_argument("--player", choices=ADVISERS, default="caddie", help="default: %(default)s")

    # argparse leaves over any deals that follow an option, as in `solve 1 --json 2`.
    options, rest = parser.parse_known_args(argv)
    for word in rest:
        if options.command == "deal" or re.match("-.", word):
            parser.error(f"Unexpected argument {quote(word)}")
        options.deals.append(word)
    return options


def _run(options: argparse.Namespace) -> None:
    if options.command == "deal":
        print(format_board(Deal.from_number(parse_deal_number(options.number))), end="", flush=True)
        return
    rules = Rules(options.rules, options.must_play)
    # Every argument is read before any work, so a slip in the last does not waste a long run.
    sources = list(map(_read_source, options.deals))
    count = sum(len(source) if isinstance(source, range) else 1 for source in sources)
    holes = _show_progress(_play(sources, rules, options.player), count)
    lines: Iterator[str]
    if options.json:
        lines = map(_as_json, holes)
    elif count == 1:
        lines = _as_steps(next(holes))
    else:
        lines = _as_table(holes, name_width=max(map(len, ["Deal", *options.deals])))
    for line in lines:
        print(line, flush=True)


def _read_source(word: str) -> range | _Board:
    if span := re.fullmatch("([0-9]+)[-–]([0-9]+)", word):
        first, last = map(parse_deal_number, span.groups())
        if first > last:
            raise ParseError(f"The range {word} runs backwards: write {last}-{first}")
        return range(first, last + 1)
    if re.fullmatch("[-#]?[0-9]+", word):
        number = parse_deal_number(word)
        return range(number, number + 1)
    place = "Standard input" if word == _STANDARD_INPUT else word
    try:
        return _Board(word, _read_board(word))
    except FileNotFoundError:
        raise ParseError(f'"{word}" is not a deal number, a range or a file') from None
    except OSError as error:
        raise ParseError(f"{place}: {error.strerror}") from None
    except ParseError as error:
        raise ParseError(f"{place}: {error}") from None


def _read_board(name: str) -> Deal:
    is_file = name != _STANDARD_INPUT
    with open(name if is_file else 0, "rb", closefd=is_file) as file:
        data = file.read(MAX_BOARD_SIZE + 1)
    if len(data) > MAX_BOARD_SIZE:
        raise ParseError(f"A board may take up to {MAX_BOARD_SIZE // 1024} KB")
    return parse_board(decode_text(data))


def _line_of(player: str, start: Position) -> str:
    if player == _SOLVER:
        return solve(start).moves
    return finish(autoplaying(start, ADVISERS[player]))


def _play(sources: Sequence[range | _Board], rules: Rules, player: str) -> Iterator[_Hole]:
    def hole(name: int | str, deal: Deal) -> _Hole:
        start = Position.from_deal(deal, rules)
        moves = _line_of(player, start)
        return _Hole(name, player, start, moves, start.after(moves).score)

    for source in sources:
        if isinstance(source, range):
            yield from (hole(number, Deal.from_number(number)) for number in source)
        else:
            yield hole(*source)


def _show_progress(holes: Iterator[_Hole], count: int) -> Iterator[_Hole]:
    """Pass the holes on, with a line on the terminal while each is being played."""
    started = time.monotonic()
    for done in range(count):
        status = f"Deal {done + 1} of {count}"
        if done:
            seconds = round((time.monotonic() - started) / done * (count - done))
            status += f", about {seconds // 60}:{seconds % 60:02} left"
        with _status_line(status if count > 1 else ""):
            hole = next(holes)
        yield hole


@contextmanager
def _status_line(text: str) -> Iterator[None]:
    if not (text and sys.stderr and sys.stderr.isatty()):
        yield
        return
    try:
        print(text, end="", file=sys.stderr, flush=True)
        yield
    finally:
        blank = " " * len(f"{text}^C")
        print(f"\r{blank}\r", end="", file=sys.stderr, flush=True)


def _as_json(hole: _Hole) -> str:
    rules = hole.start.rules
    return json.dumps(
        {
            "deal": hole.name,
            "rules": rules.rule_set,
            "must_play": rules.must_play,
            "score": hole.score,
            "won": is_winning(hole.score),
            "moves": hole.moves,
        }
    )


def _as_steps(hole: _Hole) -> Iterator[str]:
    title = "Board" if isinstance(hole.name, str) else f"Deal {hole.name}"
    score = "best possible score" if hole.player == _SOLVER else f"{hole.player}'s score"
    yield f"{title} ({hole.start.rules}): {_result(hole)}, {score} {hole.score}\n"
    position = hole.start
    for turn, run in enumerate(hole.moves.split(DRAW)):
        position = position.after(DRAW) if turn else position
        step = f"{'Draw ' if turn else 'Start'} {position.top}"
        plays = []
        for move in run:
            position = position.after(move)
            plays.append(f"{position.top} ({move})")
        yield f"{step}  play {', '.join(plays)}" if plays else step
    yield f"\nColumns are in brackets. Moves: {hole.moves}"


def _as_table(holes: Iterator[_Hole], name_width: int) -> Iterator[str]:
    def row(name: int | str, score: int | str, result: str, moves: str) -> str:
        return f"{name:>{name_width}}  {score:>5}  {result:6}  {moves}"

    yield row("Deal", "Score", "Result", "Moves")
    count = wins = total = 0
    for hole in holes:
        count, wins, total = count + 1, wins + is_winning(hole.score), total + hole.score
        yield row(hole.name, hole.score, _result(hole), hole.moves)
    yield f"\nWon {wins} of {count} ({wins / count:.1%}), mean score {total / count:z.2f}"


def _result(hole: _Hole) -> str:
    return "won" if is_winning(hole.score) else "lost"
