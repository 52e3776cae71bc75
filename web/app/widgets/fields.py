"""The pieces of a form. A field's name is that of the dialog's attribute which it edits."""

from collections.abc import Mapping

from ..model import Command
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
    return radios(label, name, {k: tag("span", text) for k, text in choices.items()}, "segments")


def radios(label: str, name: str, choices: Mapping[str, Markup], style: str) -> Markup:
    items = (
        tag("label", tag("input", type="radio", name=name, value=value), shown)
        for value, shown in choices.items()
    )
    return tag("div", items, class_=style, role="radiogroup", aria_label=label)


def options(label: str, name: str, choices: Mapping[str, tuple[str, str]]) -> Markup:
    """Return a list of radio buttons. `choices` gives a label and a remark for each value."""
    items = (
        _labelled(*said, tag("input", type="radio", name=name, value=value))
        for value, said in choices.items()
    )
    return tag("div", items, role="radiogroup", aria_label=label)


def choice(label: str, name: str, items: Content) -> Markup:
    """Return a labelled drop-down list."""
    return _labelled(label, "", tag("select", items, name=name))


def switch(label: str, name: str, remark: str = "") -> Markup:
    return _labelled(label, remark, tag("input", type="checkbox", role="switch", name=name))


def _labelled(label: str, remark: str, control: Markup) -> Markup:
    small = tag("small", remark) if remark else None
    return tag("label", tag("span", label, small), control, class_="choice")
