"""What worked with each release still does.

`record(1)` ran at commit 619d5d3 and `record(2)` at commit 9a415d4. Their answers are in
data/released-N.json, which are never edited. A later release may add to an answer, but not change
it. The caddie's choices are not promised, and nor is the wording of an error.
"""

import contextlib
import inspect
import io
import json
from itertools import count
from pathlib import Path
from typing import NamedTuple

import pytest

import golf_core
from golf_core.cli import main
from tests.app.player import Player

DATA = Path(__file__).parent / "data"
WIN = "3d2d6441d7436d5d126775523463d641d715d5d2dd2713"
PACK = "".join(map(str, golf_core.Deal.from_number(1).cards))


class Uses(NamedTuple):
    """What a program written against one release might ask."""

    expressions: list[str]
    commands: list[str]
    links: list[str]
    messages: list[dict]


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
FIRST = Uses(EXPRESSIONS, COMMANDS, LINKS, MESSAGES)
SECOND = Uses(
    [
        *EXPRESSIONS,
        "[parse_level('Easy'), Level.HARD, graded_deals('medium', 'putt-putt')[-3:]]",
        "[sum(graded_deals(each, Rules(must_play=True))) for each in ('easy', 'medium', 'hard')]",
        "pick_deals(level=Level.EASY, rules='dead-king', count=3, seed=1)",
        "[par(deal, rules='putt-putt') for deal in range(1, 9)] + [par(Deal.from_number(2))]",
        "[daily_deal('2026-12-25', level).number for level in ('easy', 'medium', 'hard')]",
        "[deal.number for deal in course_deals(course=12, holes=18, level='medium')]",
        f"read_link('https://golf.example/?deal=2&rival=Sam&rival-moves={WIN}')",
        "[read_link(address='puzzle=3'), read_link('daily=2026-12-25&level=easy&moves=dd')]",
        "[str(g := Game(2, 'standard+must-play', '3')), str(g.position), best_score(g)]",
        "[review_line(Game(2, moves='3d22')), Rules('putt-putt').ranks_before(Rank.ACE)]",
        *("Game(2).play('31')", "graded_deals('any')", "read_link('level=easy')", "par(None)"),
    ],
    [
        *COMMANDS,
        "rate 2 923216 --rules putt-putt --json",
        "rate 1-2 --jobs 2",
        "pick --level medium --count 3 --seed 1",
        "pick --l easy --s 1 --j",
        "puzzle 3",
        "puzzle 299-300 --json",
        "review deal=2",
    ],
    [
        *LINKS,
        "daily=2026-12-01&level=easy&rules=standard&advice=0&lang=en",
        "course=12&level=medium&must-play=1",
        "puzzle=12",
        f"deal=2&rival=Sam&rival-assisted=1&rival-moves={WIN}",
        "course=3&level=easy&rival-moves=" + "-".join(["ddx"] * 9),
        "DEAL=2&amp;moves=3d).",
    ],
    [
        *MESSAGES,
        {"type": "golf:new", "daily": "2026-12-01", "level": "medium", "rules": "standard"},
        {"type": "golf:new", "course": 12, "holes": 18, "level": "easy", "mustPlay": False},
        {"type": "golf:new", "deal": 2, "moves": "3d2"},
        {"type": "golf:new", "puzzle": 40},
        {"type": "golf:new", "level": "impossible"},
    ],
)
RELEASES = {1: FIRST, 2: SECOND}


def library(uses):
    for name in golf_core.__all__:
        thing = getattr(golf_core, name)
        if inspect.isfunction(thing):
            yield name, dict(zip(inspect.signature(thing).parameters, count()))
        else:
            members = [each for each in dir(thing) if each[0] != "_"]
            yield name, {m: True for m in members if m not in dir(0) + dir("") + dir(OSError)}
    for expression in uses.expressions:
        try:
            yield expression, repr(eval(expression, dict(vars(golf_core))))
        except golf_core.GolfError as error:
            yield expression, type(error).__name__


def commands(uses):
    for command in uses.commands:
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            status = main(command.split())
        yield command, [status, printed.getvalue()]


def lasting(messages):
    """By their order, and without what differs from one run to the next."""
    kept = [{k: v for k, v in each.items() if k not in ("hole", "message")} for each in messages]
    return {str(place): each for place, each in enumerate(kept)}


def links(uses):
    for query in uses.links:
        frame = Player(query, framed=True)
        heard = frame.messages
        yield query, lasting(heard if len(heard) > 1 else frame.send({"type": "golf:get-state"}))


def messages(uses):
    frame = Player("deal=2", framed=True)
    frame.play(WIN)
    yield "a win", lasting(frame.messages)
    for message in uses.messages:
        yield json.dumps(message), lasting(frame.send(message))
        frame.play("d")


PARTS = (library, commands, links, messages)


def record(release):
    return {part.__name__: dict(part(RELEASES[release])) for part in PARTS}


def within(now, then):
    """`now`, without what has been added since."""
    if isinstance(now, list) and isinstance(then, list) and now[:1] == then[:1] == [0]:
        return [0, now[1][: len(then[1])]]  # A command may print further lines.
    if not (isinstance(now, dict) and isinstance(then, dict)):
        return now
    return {key: within(value, then[key]) for key, value in now.items() if key in then}


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("part", PARTS)
def test_it_answers_as_the_release_did(part, release):
    then = json.loads((DATA / f"released-{release}.json").read_text("utf-8"))[part.__name__]
    assert within(dict(part(RELEASES[release])), then) == then
