"""What worked with the first release still does.

`record()` ran at commit 619d5d3 and wrote data/released-1.json, which is never edited. A later
release may add to an answer, but not change it. The caddie's choices are not promised, and nor
is the wording of an error.
"""

import contextlib
import inspect
import io
import json
from pathlib import Path

import pytest

import golf_core
from golf_core.cli import main
from tests.app.player import Player

DATA = Path(__file__).parent / "data"
WIN = "3d2d6441d7436d5d126775523463d641d715d5d2dd2713"
PACK = "".join(map(str, golf_core.Deal.from_number(1).cards))

EXPRESSIONS = [
    "Game(2, Rules('dead-king', must_play=True), moves='3d').position",
    "Game(deal=Deal.from_number(617), rules=Rules(RuleSet.PUTT_PUTT)).position.legal_moves",
    f"[(g := Game(2, moves='{WIN}')).longest_run, g.seek(3), g.undo(), g.moves, g.line, g]",
    "Position.from_deal(Deal.from_number(2), Rules(must_play=1)).after(['3']).plays",
    "Deal.from_piles((d := Deal.from_number(5)).columns, d.starter, d.stock) == d",
    "[Card(Rank.TEN, Suit.HEARTS).name, Rank.ACE.word, str(Rules()), Status.WON]",
    "parse_board(format_board(Deal.from_number(24)).lower()).cards",
    "[solve(p := Game(2).position), solve(position=p).won, best_score(p.after('3d22'))]",
    "[(s := Sight.from_position(Game(2).position)).unseen, s.outs, s.top, s.table.heights]",
    f"advise(sight=Sight.from_position(Game(2, moves='{WIN[:-3]}').position))",
    f"autoplay(Game(2, moves='{WIN[:-3]}').position)",
    "review_line(start=Game(2).position, moves='3d22')",
    "judge_move(Game(2, moves='3d2d6441d7436d5d').position, played='d')",
    *("Game(0)", "Game('2')", "Game(2).play('1')", "Game(2).undo()", "Rules('x')"),
    "parse_board('Talon: 2C')",
]
COMMANDS = [
    "deal 617",
    "solve 2",
    "solve 1-3 10 --rules dead-king --must-play",
    "solve --json 1 --rules putt-putt 2",
    "autoplay --player greedy 1-3",
    "autoplay --player greedy --json 4",
    "solve 0",
]
LINKS = [
    "deal=2&moves=3d2",
    f"deal=2&moves={WIN}&replay=1",
    f"board={PACK}&rules=dead-king&must-play=1&theme=dark&embed=1&unknown=1",
    "daily=2026-12-01",
    "daily=2026-12-01&rules=dead-king",
    "course=12&holes=18&rules=putt-putt",
    "deal=2&course=1",
]
MESSAGES = [
    {"type": "golf:new", "deal": 617, "rules": "putt-putt", "mustPlay": True},
    {"type": "golf:new", "deal": 5},
    {"type": "golf:restart"},
    {"type": "golf:get-state"},
    {"type": "golf:new", "deal": "5"},
]


def library():
    for name in golf_core.__all__:
        thing = getattr(golf_core, name)
        members = [each for each in dir(thing) if each[0] != "_"] if inspect.isclass(thing) else []
        yield name, {each: True for each in members if each not in dir(0) + dir("") + dir(OSError)}
    for expression in EXPRESSIONS:
        try:
            yield expression, repr(eval(expression, dict(vars(golf_core))))
        except golf_core.GolfError as error:
            yield expression, type(error).__name__


def commands():
    for command in COMMANDS:
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            status = main(command.split())
        yield command, [status, printed.getvalue()]


def lasting(messages):
    """By their order, and without what differs from one run to the next."""
    kept = [{k: v for k, v in each.items() if k not in ("hole", "message")} for each in messages]
    return {str(place): each for place, each in enumerate(kept)}


def links():
    for query in LINKS:
        frame = Player(query, framed=True)
        heard = frame.messages
        yield query, lasting(heard if len(heard) > 1 else frame.send({"type": "golf:get-state"}))


def messages():
    frame = Player("deal=2", framed=True)
    frame.play(WIN)
    yield "a win", lasting(frame.messages)
    for message in MESSAGES:
        yield json.dumps(message), lasting(frame.send(message))
        frame.play("d")


PARTS = (library, commands, links, messages)


def record():
    return {part.__name__: dict(part()) for part in PARTS}


def within(now, then):
    """`now`, without what has been added since."""
    if isinstance(now, list) and isinstance(then, list) and now[:1] == then[:1] == [0]:
        return [0, now[1][: len(then[1])]]  # A command may print further lines.
    if not (isinstance(now, dict) and isinstance(then, dict)):
        return now
    return {key: within(value, then[key]) for key, value in now.items() if key in then}


@pytest.mark.parametrize("part", PARTS)
def test_it_answers_as_the_first_release_did(part):
    then = json.loads((DATA / "released-1.json").read_text(encoding="utf-8"))[part.__name__]
    assert within(dict(part()), then) == then
