"""Build HTML safely. Every string is escaped unless it is already `Markup`."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias


class Markup(str):
    """A string that is already HTML. Every other string is escaped."""

    __slots__ = ()


Content: TypeAlias = "str | int | Iterable[Content] | None"


def join(*contents: Content) -> Markup:
    return Markup("".join(map(_html, contents)))


def tag(name: str, /, *contents: Content, **attributes: object) -> Markup:
    """Return an HTML element with these contents and attributes.

    `class_` is written as `class` and `data_move` as `data-move`. An attribute of None is left out.
    """
    written = ""
    for key, value in attributes.items():
        if value is not None:
            written += f' {key.rstrip("_").replace("_", "-")}="{escape(str(value))}"'
    if name in ("input", "link", "meta"):  # These have no content and no end tag.
        return Markup(f"<{name}{written}>")
    return Markup(f"<{name}{written}>{''.join(map(_html, contents))}</{name}>")


def _html(content: Content) -> str:
    if content is None:
        return ""
    if isinstance(content, Markup):
        return content
    if isinstance(content, (str, int)):
        return escape(str(content))
    return join(*content)
