"""The pieces that several views share."""

from collections.abc import Iterable, Mapping

from ..model import Action, Command
from .markup import Content, Markup, tag


def button(command: Command | None, *contents: Content, **attributes: object) -> Markup:
    """Return a button that runs a command, or a disabled one if the command is None."""
    if command is None:
        return tag("button", *contents, aria_disabled="true", **attributes)
    data = {f"data_{name}": value for name, value in command.arguments.items()}
    return tag("button", *contents, data_command=command.name, **data, **attributes)


def actions(*offered: Action, lead: bool = True) -> Markup | None:
    """Return a row of buttons, or None if there are none. With `lead`, the first stands out."""
    buttons = [
        button(action.command, action.label, class_="pill primary" if lead and not n else "pill")
        for n, action in enumerate(offered)
    ]
    return tag("div", buttons, class_="actions") if buttons else None


def figures(named: Mapping[str, str | int]) -> Markup:
    """Return a grid of labelled figures."""
    pairs = (tag("div", tag("dt", name), tag("dd", value)) for name, value in named.items())
    return tag("dl", pairs, class_="figures")


def row(command: Command, title: str, detail: str, *aside: Content) -> Markup:
    """Return a list's row as a button, with a title, a smaller detail and `aside` at its end."""
    return button(
        command,
        tag("span", title, " ", tag("small", detail)),
        " ",
        tag("span", *aside, class_="aside"),
        class_="row",
    )


def rows(items: Iterable[Content]) -> Markup:
    return tag("ul", (tag("li", item) for item in items), class_="rows")


def pager(title: Markup, earlier: Action, later: Action) -> Markup:
    """Return a title between two arrow buttons."""
    return tag(
        "div",
        button(earlier.command, icon("back"), class_="round", aria_label=earlier.label),
        title,
        button(later.command, icon("back"), class_="round later", aria_label=later.label),
        class_="pager",
    )


def icon(name: str) -> Markup:
    return tag("svg", tag("use", href=f"#icon-{name}"), class_="icon", aria_hidden="true")


def note(text: str) -> Markup:
    return tag("p", text, class_="note")
