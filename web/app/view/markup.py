"""HTML built so that text can only ever be text."""

from collections.abc import Iterable
from typing import TypeAlias

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


class Markup(str):
    """A string that is already HTML. Every other string is escaped."""

    __slots__ = ()


Content: TypeAlias = "str | int | Iterable[Content] | None"


def join(*contents: Content) -> Markup:
    return Markup("".join(map(_html, contents)))


def tag(name: str, /, *contents: Content, **attributes: object) -> Markup:
    """`class_` is `class`, `data_move` is `data-move`, and None leaves an attribute out."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{str(value).translate(_ESCAPES)}"'
        for key, value in attributes.items()
        if value is not None
    )
    if name == "input":  # It has no content and no end tag.
        return Markup(f"<input{written}>")
    return Markup(f"<{name}{written}>{join(*contents)}</{name}>")


def _html(content: Content) -> str:
    if content is None:
        return ""
    if isinstance(content, Markup):
        return content
    if isinstance(content, str | int):
        return str(content).translate(_ESCAPES)
    return join(*content)
