"""Codecs, which turn values into JSON and back. Each is made from a type, so none can miss a field.

A named tuple or a dataclass becomes an object with a member for each field. A member that is absent
is read as the field's default, so a new field needs no migration. If the class has the property
`is_valid`, a value for which that is false is refused.
"""

import re
from collections.abc import Callable, Container
from contextlib import suppress
from dataclasses import fields, is_dataclass
from datetime import date, datetime
from enum import StrEnum
from functools import cache
from itertools import groupby
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Generic,
    NamedTuple,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from ..errors import GolfError
from ..game import Game, Rules
from ..game.rules import as_rules
from ..history.values import Count, DealKey, Moves, deal_from_key, deal_key
from ..text.json_values import bad_field, typed

_T = TypeVar("_T")


class Codec(NamedTuple, Generic[_T]):
    # `read` takes a JSON value and its name, and raises GolfError if the value is invalid.
    read: Callable[[object, str], _T]
    write: Callable[[_T], object] = lambda value: value


@cache
def codec_for(kind: Any) -> Codec[Any]:
    """Return the codec of a type. Raise TypeError if values of that type cannot be saved."""
    origin, arguments = get_origin(kind), get_args(kind)
    if kind in _SAVED_AS:
        return _converted(*_SAVED_AS[kind])
    if kind in (bool, int, str):
        return Codec(lambda value, name: typed(value, kind, name))
    if origin is Annotated:
        return _limited(*arguments)
    if origin in (Union, UnionType):
        return _union(arguments)
    if origin is tuple and arguments[1:] == (...,):
        return _sequence(codec_for(arguments[0]))
    if origin is dict:
        key, item = arguments
        return _mapping(_NUMBER_KEY if key is int else codec_for(key), codec_for(item))
    if isinstance(kind, type) and issubclass(kind, StrEnum):
        return _converted(str, {member.value: member for member in kind}.__getitem__, str)
    if _has_fields(kind):
        return _object(kind)
    raise TypeError(f"A value of the type {kind} cannot be saved")


def forgiving_codec_for(kind: Any) -> Codec[Any]:
    """Return the codec of a named tuple in which a field with a wrong value gets its default."""
    codecs = {name: codec_for(each) for name, each in field_types(kind).items()}

    def read(value: object, name: str) -> object:
        known = {}
        for key, item in typed(value, dict, name).items():
            with suppress(GolfError, KeyError):
                known[key] = codecs[key].read(item, key)
        return kind(**known)

    return Codec(read, codec_for(kind).write)


def field_types(kind: Any) -> dict[str, Any]:
    """Return the type of each field of a named tuple or a dataclass, by the field's name."""
    names = [each.name for each in fields(kind)] if is_dataclass(kind) else kind._fields
    types = get_type_hints(kind, include_extras=True)
    return {name: types[name] for name in names}


def _has_fields(kind: Any) -> bool:
    return is_dataclass(kind) or hasattr(kind, "_fields")


def _limited(kind: type, allowed: Container[object] | str) -> Codec[Any]:
    """Return a codec for the values that are in `allowed`, or that match it if it is a pattern."""
    fits: Any = re.compile(allowed).fullmatch if isinstance(allowed, str) else allowed.__contains__

    def read(value: object, name: str) -> object:
        if type(value) is not kind or not fits(value):
            raise bad_field(name, value)
        return value

    return Codec(read)


def _converted(
    saved_as: Any, parse: Callable[[Any], _T], unparse: Callable[[_T], Any]
) -> Codec[_T]:
    """Return a codec for a value that is saved as one of another type."""
    read_saved, write_saved = codec_for(saved_as)

    def read(value: object, name: str) -> _T:
        try:
            return parse(read_saved(value, name))
        except GolfError:
            raise
        except (KeyError, ValueError):
            raise bad_field(name, value) from None

    return Codec(read, lambda value: write_saved(unparse(value)))


def _sequence(items: Codec[_T]) -> Codec[tuple[_T, ...]]:
    return Codec(
        lambda value, name: tuple(items.read(item, name) for item in typed(value, list, name)),
        lambda value: list(map(items.write, value)),
    )


def _mapping(keys: Codec[Any], items: Codec[_T]) -> Codec[dict[Any, _T]]:
    def read(value: object, name: str) -> dict[Any, _T]:
        pairs = typed(value, dict, name).items()
        return {keys.read(key, name): items.read(item, name) for key, item in pairs}

    return Codec(read, lambda value: {keys.write(k): items.write(v) for k, v in value.items()})


def _object(kind: Any) -> Codec[Any]:
    codecs = {name: codec_for(each) for name, each in field_types(kind).items()}
    readers = [(name, codec.read) for name, codec in codecs.items()]

    def read(value: object, name: str) -> object:
        given = typed(value, dict, name)
        known = {key: read_field(given[key], key) for key, read_field in readers if key in given}
        try:
            made = kind(**known)
        except TypeError:  # A field that has no default is absent. Those come first.
            raise bad_field(next(key for key in codecs if key not in given), None) from None
        if not getattr(made, "is_valid", True):
            raise bad_field(name, value)
        return made

    return Codec(read, lambda value: {k: c.write(getattr(value, k)) for k, c in codecs.items()})


def _union(kinds: tuple[Any, ...]) -> Codec[Any]:
    """Return a codec for any of these types. If several have fields, `type` names the class."""
    codecs = {kind: codec_for(kind) for kind in kinds if kind is not NoneType}
    by_class = {get_args(k)[0] if get_origin(k) is Annotated else k: c for k, c in codecs.items()}
    classes = {kind.__name__: codec for kind, codec in codecs.items() if _has_fields(kind)}
    is_tagged = len(classes) > 1
    *earlier, last = codecs.values()

    def read(value: object, name: str) -> object:
        if value is None and NoneType in kinds:
            return None
        # An object goes straight to its class, because trying each other type costs an error.
        if is_tagged or (classes and type(value) is dict):
            tag = typed(value, dict, name).get("type") if is_tagged else min(classes)
            if not isinstance(tag, str) or tag not in classes:
                raise bad_field(name, tag)
            return classes[tag].read(value, name)
        for codec in earlier:
            try:
                return codec.read(value, name)
            except GolfError:
                continue
        return last.read(value, name)

    def write(value: object) -> object:
        written: Any = None if value is None else by_class[type(value)].write(value)
        has_tag = is_tagged and value is not None
        return {"type": type(value).__name__, **written} if has_tag else written

    return Codec(read, write)


class _SavedGame(NamedTuple):
    deal: DealKey
    rules: Rules
    line: Moves
    cursor: Count  # How many of the line's moves are made.


def _replayed(saved: _SavedGame) -> Game:
    game = Game(deal_from_key(saved.deal), saved.rules, saved.line)
    game.seek(saved.cursor)
    return game


def _saved_game(game: Game) -> _SavedGame:
    return _SavedGame(deal_key(game.deal), game.rules, game.line, len(game.moves))


def _from_bits(text: str) -> frozenset[int]:
    """Return the numbers that are saved as a hexadecimal number whose lowest bit stands for 1."""
    return frozenset(n for n, bit in enumerate(reversed(f"{int(text, 16):b}"), 1) if bit == "1")


def _as_bits(numbers: frozenset[int]) -> str:
    return f"{sum(1 << number - 1 for number in numbers):x}"


def _from_years(years: dict[str, frozenset[int]]) -> frozenset[date]:
    """Return the days that are saved as the numbers of each year's days."""
    return frozenset(
        date.fromordinal(date(int(year), 1, 1).toordinal() + number - 1)
        for year, numbers in years.items()
        for number in numbers.intersection(range(367))
    )


def _by_year(days: frozenset[date]) -> dict[str, set[int]]:
    years = groupby(sorted(days), lambda day: f"{day.year:04}")
    return {year: {day.timetuple().tm_yday for day in some} for year, some in years}


_DATE = "[0-9]{4}-[0-9]{2}-[0-9]{2}"
# Far from the ends of the calendar, so that a week can be added to a time or taken from it.
_TIME = f"(?!000|999){_DATE}[T ][0-9]{{2}}:[0-9]{{2}}:[0-9]{{2}}"
# The types that are saved as another type, with the functions that convert from it and to it.
_SAVED_AS: dict[object, tuple[Any, Callable[[Any], Any], Callable[[Any], Any]]] = {
    date: (Annotated[str, _DATE], date.fromisoformat, date.isoformat),
    datetime: (Annotated[str, _TIME], datetime.fromisoformat, datetime.isoformat),
    Rules: (str, cache(as_rules), str),
    frozenset[int]: (Annotated[str, "[0-9a-f]{1,2000}"], _from_bits, _as_bits),
    Game: (_SavedGame, _replayed, _saved_game),
    frozenset[date]: (dict[Annotated[str, "[0-9]{4}"], frozenset[int]], _from_years, _by_year),
}
_NUMBER_KEY = _converted(Annotated[str, "-?[0-9]{1,3}"], int, str)
