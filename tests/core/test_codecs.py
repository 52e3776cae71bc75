"""Every field of every saved type comes back as it was written."""

import json
import re
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from random import Random
from types import NoneType, UnionType
from typing import Annotated, NamedTuple, Union, get_args, get_origin

import pytest

import golf_core.session  # noqa: F401 - it declares the rows
from golf_core import Game, GolfError, Rules
from golf_core.game.rules import ALL_RULES
from golf_core.history.friends import Friend
from golf_core.history.tries import Try
from golf_core.history.values import deal_key
from golf_core.store import packs
from golf_core.store.codecs import codec_for, field_types
from golf_core.store.rows import ROWS
from golf_core.store.shelf import Summary
from tests.support import BOARD_LINK, WIN

SAVED = {"try": Try, "friend": Friend, "summary": Summary} | {
    name: row.kind for name, row in ROWS.items()
}
TEXTS = ["a1-b", "3d2", BOARD_LINK.removeprefix("board="), "Zoë 雪"]


def undone_game(random):
    game = Game(2, moves=WIN[:20])
    game.seek(random.randrange(20))
    return game


PLAIN = {
    bool: lambda random: random.random() < 0.5,
    int: lambda random: random.randint(1, 9),
    str: lambda random: random.choice(TEXTS),
    NoneType: lambda _: None,
    frozenset[int]: lambda random: frozenset(random.sample(range(1, 301), 20)),
    Rules: lambda random: random.choice(ALL_RULES),
    date: lambda random: date(2026, 12, random.randint(1, 31)),
    datetime: lambda random: datetime(2026, 12, 25, 9, 30, random.randrange(60)),
    frozenset[date]: lambda random: frozenset(
        {date(2024, 12, 31), date(2027, 1, random.randint(1, 9))}
    ),
    Game: undone_game,
}


def example(kind, random):
    """Return a random value of a type. It knows no field by name, so a new one is covered too."""
    origin, arguments = get_origin(kind), get_args(kind)
    if kind in PLAIN:
        return PLAIN[kind](random)
    if origin is Annotated and isinstance(arguments[1], str):
        return random.choice([text for text in TEXTS if re.fullmatch(arguments[1], text)])
    if origin is Annotated:
        return random.choice(arguments[1][:19])
    if origin in (Union, UnionType):
        return example(random.choice(arguments), random)
    if origin is tuple:
        return (example(arguments[0], random),)
    if origin is dict:
        keys = (
            arguments[0] if issubclass(arguments[0], StrEnum) else [example(arguments[0], random)]
        )
        return {key: example(arguments[1], random) for key in keys}
    if issubclass(kind, StrEnum):
        return random.choice(list(kind))
    while True:
        made = kind(**{name: example(each, random) for name, each in field_types(kind).items()})
        if getattr(made, "is_valid", True):
            return made


def spelt_out(value):
    """Return a value in a form that compares types too, and a game by all that it holds."""
    if isinstance(value, Game):
        return deal_key(value.deal), value.rules, value.line, value.moves
    if hasattr(value, "_fields") or hasattr(value, "__dataclass_fields__"):
        return type(value), [spelt_out(getattr(value, name)) for name in field_types(type(value))]
    return type(value), value


@pytest.mark.parametrize("name", SAVED)
def test_every_field_of_a_saved_type_comes_back(name):
    codec, random = ROWS[name].codec if name in ROWS else codec_for(SAVED[name]), Random(1)
    for _ in range(40):
        value = example(SAVED[name], random)
        read = codec.read(json.loads(json.dumps(codec.write(value))), name)
        assert spelt_out(read) == spelt_out(value)


def test_every_field_of_a_try_comes_back_from_a_pack():
    random = Random(1)
    tries = [example(Try, random) for _ in range(60)]
    assert packs.read_pack(packs.pack_entry(tries)[1]) == tries


def test_a_new_field_needs_only_a_default_and_an_unknown_one_is_ignored():
    @dataclass
    class Later:
        name: str
        hints: int = 0
        runs: dict[int, int] = field(default_factory=dict)

    assert codec_for(Later).read({"name": "a", "gone": 1}, "") == Later("a")
    assert codec_for(Later).write(Later("a", 2, {3: 1})) == {
        "name": "a",
        "hints": 2,
        "runs": {"3": 1},
    }


def test_a_field_that_cannot_be_saved_is_refused_at_once():
    class Later(NamedTuple):
        seconds: float

    with pytest.raises(TypeError, match="float"):
        codec_for(Later)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"deal": 0}, "Bad deal"),
        ({"score": True}, "Bad score"),
        ({"moves": "8"}, "Bad moves"),
        ({"when": "2026-13-01T00:00:00"}, "Bad when"),
        ({"rules": "chess"}, "Unknown rules"),
        ({"level": None}, "No level given"),
        ({"played_for": {"number": 1}}, "No round given"),
    ],
)
def test_a_wrong_value_is_named(change, cause):
    codec = codec_for(Try)
    with pytest.raises(GolfError, match=cause):
        codec.read(json.loads(json.dumps(codec.write(example(Try, Random(1))) | change)), "try")
