"""Have the boot script paint the changes to the table, and save a picture for the next visit."""

from pyscript import document, window

from golf_core.game import COLUMN_MOVES, DRAW

from ..view.page import View
from ..view.picture import BLANK, MARKUP, Fields, Picture
from .browser import Element, element, to_browser
from .focus import focus, replace_markup

_SHAKE = [{"translate": f"{shift}% 0"} for shift in (0, -9, 8, -6, 4, 0)]
_SHAKE_MS = 240


class TableElements:
    def __init__(self) -> None:
        self._place = "", ""
        self._painted = BLANK
        self._kept = BLANK, ""
        self._deals = 0

    def draw(self, view: View) -> None:
        # These are no part of a picture, because the boot script sets them in its own way.
        fields, theme = dict(view.picture.fields), view.settings.theme
        fields["html data-theme"] = None if theme == "system" else theme
        fields |= {"html data-look": view.settings.look, "html data-status": view.position.status}
        before, self._painted = self._painted, Picture(view.picture.cards, fields)
        changed = self._painted.since(before)
        was_on_button = document.activeElement.matches("#talk button")
        for key in [key for key in changed.fields if key.endswith(MARKUP)]:
            holder = document.querySelector(key.removesuffix(MARKUP))
            replace_markup(holder, str(changed.fields.pop(key)), self._focus_fallback(view))
        changed = changed._replace(fields=self._dealing(view) | changed.fields)
        window.golfTable.paint(to_browser(changed.plain()))
        # An ending hides the piles, and a puzzle's column takes the focus only once it is shown.
        is_ending = view.picture.fields["#felt data-ending"]
        lost = ".column, #pile-d" if is_ending else "body" if was_on_button else ""
        if lost and document.activeElement.matches(lost):
            focus(self._focus_fallback(view))
        self._place = view.hole_id, view.moves
        if view.is_saved and (self._painted, view.hole_id) != self._kept:
            self._kept = self._painted, view.hole_id
            window.golfTable.keepPicture(view.hole_id)

    def shake(self, move: str) -> None:
        card = window.golfTable.exposedCard(move)
        if card and not window.matchMedia("(prefers-reduced-motion: reduce)").matches:
            card.animate(to_browser(_SHAKE), _SHAKE_MS)

    def _focus_fallback(self, view: View) -> Element:
        """Return the element to focus when the focused button has been removed.

        If no card has moved, that is the status line, so that a second press of Enter does not draw
        a card. Otherwise, or if the status line has no words, it is a pile.
        """
        position, words = view.position, view.picture.fields["#talk-words markup"]
        if position.is_over or (words and self._place == (view.hole_id, view.moves)):
            return element("talk")
        filled = (move for move, cards in zip(COLUMN_MOVES, position.columns, strict=True) if cards)
        return element(f"pile-{DRAW if position.stock else next(filled)}")

    def _dealing(self, view: View) -> Fields:
        """Return the field that deals a new hole's cards, or that ends that at the next change."""
        if self._place == (view.hole_id, view.moves):
            return {}
        is_new_deal = self._place[0] not in ("", view.hole_id) and not view.moves
        self._deals += is_new_deal
        return {"#cards data-dealt": self._deals % 2 if is_new_deal else None}
