"""Pictures of places with a few words on them, for the menu, the Tour and the puzzles."""

from ..model import Command
from .markup import Content, Markup, join, tag
from .parts import button


def scenery(title: str, detail: str, *in_the_sky: Content) -> Markup:
    """Return the contents of a picture. The element around them names its place in `data-look`."""
    green = tag("svg", tag("use", href="#green"), viewBox="0 0 200 44", aria_hidden="true")
    words = tag("span", tag("b", title), " ", tag("small", detail), class_="words")
    return join(tag("span", green, class_="scenery"), words, " ", *in_the_sky)


def poster(
    look: str, does: Command, title: str, detail: str, step: str, medal: Markup | None = None
) -> Markup:
    """Return a picture that is a button. One that has a `step`, such as "Play", stands out."""
    pill = tag("span", step, class_="pill primary") if step else None
    return button(does, scenery(title, detail, pill, medal), class_="poster", data_look=look)


def posters(items: Content) -> Markup:
    return tag("div", items, class_="posters")


def banner(look: str, title: str, detail: str, medal: Markup | None = None) -> Markup:
    """Return a wide picture for the top of a dialog, which is read out as the dialog opens."""
    picture = scenery(title, detail, medal)
    return tag("div", picture, id="banner", class_="poster banner", data_look=look)
