"""Writes a view to the page, and only what has changed since the last one."""

from collections.abc import Sequence

from js import document, matchMedia

from golf_core.game.cards import PACK
from golf_core.game.position import DRAW, Status

from ..view.cards import CardView
from ..view.faces import face
from ..view.page import View
from ..view.picture import MARKUP, TEXT, fields, plain_card
from .browser import Element, element, to_browser
from .focus import focus

_SHAKE = [{"translate": f"{shift}% 0"} for shift in (0, -9, 8, -6, 4, 0)]
_SHAKE_MS = 240
_POP = [{"scale": 1.35}, {"scale": 1}]
_POP_MS = 160
_CONTROLS = "button, select"


class TableElements:
    def __init__(self, early_cards: Sequence[list[object]]) -> None:
        """The boot script has made the cards, and `early_cards` is what it drew on them."""
        self.cards: list[Element] = list(element("cards").children)
        self.exposed: dict[str, int] = {}
        self._drawn: list[CardView | None] = [None] * len(PACK)
        self._early = dict(enumerate(early_cards))
        self._run = len(PACK)
        self._written: dict[str, str | None] = {}

    def draw(self, view: View) -> None:
        for slot, card in enumerate(view.cards):
            if card != self._drawn[slot]:
                self._draw_card(slot, card)
        self.exposed = view.exposed
        theme = view.settings.theme
        # The status comes last: whoever waits for it then finds the whole table drawn.
        wanted = fields(view) | {
            "html data-theme": None if theme == "system" else theme,
            "html data-status": view.status,
        }
        for key, value in wanted.items():
            if key not in self._written or self._written[key] != value:
                _write(key, value)
        self._written = wanted
        self._draw_run(view.run)
        if view.status == Status.WON and element("columns").contains(document.activeElement):
            focus(element(f"pile-{DRAW}"))

    def shake(self, move: str) -> None:
        if move in self.exposed:
            _animate(self.cards[self.exposed[move]], _SHAKE, _SHAKE_MS)

    def _draw_run(self, run: int) -> None:
        if run > self._run:
            _animate(element("run-count"), _POP, _POP_MS)
        self._run = run

    def _draw_card(self, slot: int, card: CardView) -> None:
        node, before = self.cards[slot], self._drawn[slot]
        self._drawn[slot] = card
        if not before and plain_card(card) == self._early.get(slot):
            return
        if not before or card.face != before.face:
            node.firstChild.innerHTML = face(card.face) if card.face else ""
        if not before or (card.i, card.j) != (before.i, before.j):
            node.style.cssText = f"--i:{card.i};--j:{card.j}"
        for name in ("place", "covered", "mark", "order"):
            if not before or getattr(card, name) != getattr(before, name):
                _set_attribute(node, f"data-{name}", getattr(card, name))


def _write(key: str, value: str | None) -> None:
    selector, name = key.split()
    node = document.querySelector(selector)
    if name == TEXT:
        node.textContent = value
    elif name == MARKUP:
        replace_markup(node, value or "", element(f"pile-{DRAW}"))
    else:
        _set_attribute(node, name, value)


def replace_markup(holder: Element, markup: str, fallback: Element) -> None:
    """A control that had the focus hands it to the one in its place, or else to `fallback`."""
    active = document.activeElement
    had_focus = holder.contains(active)
    before = list(holder.querySelectorAll(_CONTROLS)) if had_focus else []
    holder.innerHTML = markup
    if had_focus:
        after = holder.querySelectorAll(_CONTROLS)
        same = active in before and after.length == len(before)
        focus(after[before.index(active)] if same else fallback)


def _animate(node: Element, frames: object, milliseconds: int) -> None:
    if not matchMedia("(prefers-reduced-motion: reduce)").matches:
        node.animate(to_browser(frames), milliseconds)


def _set_attribute(node: Element, name: str, value: object) -> None:
    if value is None or value is False:
        node.removeAttribute(name)
    else:
        node.setAttribute(name, "" if value is True else str(value))
