"""The pieces of a form. A field's name is that of the dialog's attribute which it edits."""

from collections.abc import Mapping

from ..model.command import Command
from .markup import Content, Markup, tag
from .parts import button


def form(*contents: Content) -> Markup:
    """Return a form. Enter in one of its fields presses its first button."""
    return tag("form", *contents, novalidate="")


def entry(label: str, name: str, action: str, command: Command, **attributes: object) -> Markup:
    """Return a one-line text field, with a button labelled `action` that runs `command`."""
    field = tag("label", label, " ", tag("input", name=name, autocomplete="off", **attributes))
    return tag("div", field, button(command, action, class_="pill primary"), class_="entry")


def segments(label: str, name: str, choices: Mapping[str, str]) -> Markup:
    """Return a row of radio buttons. `choices` gives the label for each value."""
    options = (
        tag("label", tag("input", type="radio", name=name, value=value), tag("span", text))
        for value, text in choices.items()
    )
    return tag("div", options, class_="segments", role="radiogroup", aria_label=label)


def choice(label: str, name: str, options: Content) -> Markup:
    """Return a labelled drop-down list."""
    return tag("label", tag("span", label), tag("select", options, name=name), class_="choice")


def switch(label: str, name: str, remark: str = "") -> Markup:
    small = tag("small", remark) if remark else None
    control = tag("input", type="checkbox", role="switch", name=name)
    return tag("label", tag("span", label, small), control, class_="choice")
