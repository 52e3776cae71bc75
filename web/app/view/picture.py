"""The table as plain data, which either Python or the boot script can put on the page."""

from typing import TypeAlias

from golf_core.game.position import COLUMN_MOVES, Status

from .cards import CardView
from .page import View

TEXT, MARKUP = "text", "markup"

# By an element's selector and then, after a space, TEXT, MARKUP or the name of an attribute.
# None leaves the attribute out.
Fields: TypeAlias = dict[str, str | None]


def fields(view: View) -> Fields:
    """All of the table but its cards."""
    settings = view.settings
    # The winning picture lies over the columns, and a focus ring would cut through it.
    tab_index = "-1" if view.status == Status.WON else None
    return {
        **{f"#pile-{move} aria-label": name for move, name in view.pile_names.items()},
        **{f"#pile-{move} tabindex": tab_index for move in COLUMN_MOVES},
        "#waste aria-label": view.waste_name,
        "#felt data-outcome": view.status,
        "#felt data-stock": str(view.stock_left),
        "#felt data-named": _flag(view.names_piles),
        "#felt data-par-made": _flag(view.makes_par),
        "#felt data-guided": _flag(view.is_guided),
        "#run-count data-mark": view.run_mark,
        "#undo aria-disabled": str(not view.can_undo).lower(),
        "#redo aria-disabled": str(not view.can_redo).lower(),
        "#hint aria-disabled": str(not view.can_hint).lower(),
        "#hint hidden": _flag(not view.has_hint),
        "#par-line hidden": _flag(not view.par),
        "#counter hidden": _flag(not view.counter),
        "#title text": view.title,
        "#subtitle text": view.subtitle,
        "#cards-left text": str(view.cards_left),
        "#stock-left text": str(view.stock_left),
        "#run text": str(view.run),
        "#par text": view.par,
        "#goal-words text": view.goal,
        "#talk-words markup": view.talk_words,
        "#talk-actions markup": view.talk_actions,
        "#counter markup": view.counter,
        "html data-four-colour": _flag(settings.four_colour),
        "html data-left-handed": _flag(settings.left_handed),
        "html data-deal": view.deal,
        "html data-moves": view.moves,
    }


def plain_card(card: CardView) -> list[object]:
    return [card.face and str(card.face), *card[1:]]


def saved_picture(view: View) -> dict[str, object]:
    """For the next visit's first paint. It has no advice, and no markup that must be trusted."""
    cards = (
        card._replace(mark=None, order=None) if card.mark == "hint" else card for card in view.cards
    )
    plain = fields(view._replace(is_guided=False))
    return {
        "hole": view.hole_id,
        "cards": list(map(plain_card, cards)),
        "fields": {key: value for key, value in plain.items() if not key.endswith(MARKUP)},
    }


def _flag(is_on: bool) -> str | None:
    return "" if is_on else None
