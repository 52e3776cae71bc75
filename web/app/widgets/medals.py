"""Draw a medal of the Tour."""

from golf_core.deals.tour import Medal

from ..text.tour import MEDALS
from .markup import Markup, tag


def medal_icon(medal: Medal | None) -> Markup:
    """Return a medal, or its empty outline. Its stars tell it apart, as its colour does."""
    if medal is None:
        return tag("span", class_="medal", aria_hidden="true")
    stars = "★" * (list(Medal).index(medal) + 1)
    return tag(
        "span", stars, class_=f"medal {medal.name.lower()}", role="img", aria_label=MEDALS[medal]()
    )
