"""Codecs, which turn values into JSON and back. One declaration gives both directions."""

from collections.abc import Callable, Container
from typing import Any, Generic, NamedTuple, TypeVar

from ...text.json_values import bad_field, matching, number_in, typed

_T = TypeVar("_T")
_U = TypeVar("_U")


class Codec(NamedTuple, Generic[_T]):
    # `read` takes a JSON value and its name, and raises GolfError if the value is invalid.
    read: Callable[[object, str], _T]
    write: Callable[[_T], object] = lambda value: value


FLAG = Codec(lambda value, name: typed(value, bool, name))
TEXT = Codec(lambda value, name: typed(value, str, name))


def number(allowed: Container[int]) -> Codec[int]:
    return Codec(lambda value, name: number_in(value, allowed, name))


def text_like(pattern: str) -> Codec[str]:
    return Codec(lambda value, name: matching(value, pattern, name))


def converted(
    codec: Codec[_T], parse: Callable[[_T], _U], unparse: Callable[[_U], _T]
) -> Codec[_U]:
    """Return a codec for a value that is saved as one of another type."""
    return Codec(
        lambda value, name: parse(codec.read(value, name)),
        lambda value: codec.write(unparse(value)),
    )


def optional(codec: Codec[_T], default: _U) -> Codec[_T | _U]:
    """Return a codec that reads null, or a field that is absent, as `default`."""
    write: Callable[[Any], object] = codec.write
    return Codec(
        lambda value, name: default if value is None else codec.read(value, name),
        lambda value: None if value is None else write(value),
    )


def list_of(codec: Codec[_T]) -> Codec[list[_T]]:
    return Codec(
        lambda value, name: [codec.read(item, name) for item in typed(value, list, name)],
        lambda items: list(map(codec.write, items)),
    )


def as_tuple(codec: Codec[list[_T]]) -> Codec[tuple[_T, ...]]:
    return converted(codec, tuple, list)


def tuple_of(make: Callable[..., _T], *items: Codec[Any]) -> Codec[_T]:
    """Return a codec for a named tuple that is saved as a list, with a codec for each item."""

    def read(value: object, name: str) -> _T:
        given = typed(value, list, name)
        if len(given) != len(items):
            raise bad_field(name, value)
        return make(*(codec.read(item, name) for codec, item in zip(items, given, strict=True)))

    def write(value: Any) -> object:
        return [codec.write(item) for codec, item in zip(items, value, strict=True)]

    return Codec(read, write)


def dict_of(keys: Codec[_T], values: Codec[_U]) -> Codec[dict[_T, _U]]:
    """Return a codec for a dictionary. The keys must be saved as text."""

    def read(value: object, name: str) -> dict[_T, _U]:
        items = typed(value, dict, name).items()
        return {keys.read(key, name): values.read(item, name) for key, item in items}

    return Codec(read, lambda items: {keys.write(k): values.write(v) for k, v in items.items()})


def object_of(make: Callable[..., _T], **fields: Codec[Any]) -> Codec[_T]:
    """Return a codec for an object whose attributes are saved as fields of the same names."""

    def read(value: object, name: str) -> _T:
        given = typed(value, dict, name)
        return make(**{key: codec.read(given.get(key), key) for key, codec in fields.items()})

    def write(value: _T) -> object:
        return {key: codec.write(getattr(value, key)) for key, codec in fields.items()}

    return Codec(read, write)
