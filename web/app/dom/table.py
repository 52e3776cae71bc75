"""Writes a view to the page, and only what has changed since the last one."""

from js import document, matchMedia

from golf_core.game.cards import PACK
from golf_core.game.position import COLUMN_MOVES, DRAW, Status

from ..view.cards import CardView
from ..view.faces import face
from ..view.page import View
from .browser import Element, element, to_browser
from .focus import focus

_SHAKE = [{"translate": f"{shift}% 0"} for shift in (0, -9, 8, -6, 4, 0)]
_SHAKE_MS = 240
_POP = [{"scale": 1.35}, {"scale": 1}]
_POP_MS = 160
_NOWHERE = CardView(None, "", -1)


class TableElements:
    def __init__(self) -> None:
        holder = element("cards")
        holder.innerHTML = '<div class="card"><div class="face"></div></div>' * len(PACK)
        self.cards: list[Element] = list(holder.children)
        self.exposed: dict[str, int] = {}
        self._drawn = [_NOWHERE] * len(PACK)
        self._run = 0
        self._written: dict[tuple[str, str], object] = {}

    def draw(self, view: View) -> None:
        for slot, card in enumerate(view.cards):
            if card != self._drawn[slot]:
                self._draw_card(slot, card)
        self.exposed = view.exposed
        for move, name in view.pile_names.items():
            self._attribute(f"pile-{move}", "aria-label", name)
        self._attribute("waste", "aria-label", view.waste_name)
        self._attribute("felt", "data-stock", view.stock_left)
        self._attribute("felt", "data-named", view.names_piles)
        self._attribute("felt", "data-par-made", view.makes_par)
        self._attribute("run-count", "data-mark", view.run_mark)
        self._attribute("undo", "aria-disabled", str(not view.can_undo).lower())
        self._attribute("redo", "aria-disabled", str(not view.can_redo).lower())
        self._attribute("hint", "aria-disabled", str(not view.can_hint).lower())
        self._attribute("par-line", "hidden", not view.par)
        self._attribute("counter", "hidden", not view.counter)
        texts = {
            "title": view.title,
            "subtitle": view.subtitle,
            "cards-left": view.cards_left,
            "stock-left": view.stock_left,
            "run": view.run,
            "par": view.par,
            "goal-words": view.goal,
        }
        for element_id, text in texts.items():
            if self._is_new(element_id, "text", text):
                element(element_id).textContent = str(text)
        markups = {
            "talk-words": view.talk_words,
            "talk-actions": view.talk_actions,
            "counter": view.counter,
        }
        for element_id, markup in markups.items():
            if self._is_new(element_id, "markup", markup):
                replace_markup(element(element_id), markup, element(f"pile-{DRAW}"))
        self._draw_run(view.run)
        self._draw_column_focus(is_won=view.status == Status.WON)
        self._draw_root(view)

    def shake(self, move: str) -> None:
        if move in self.exposed:
            _animate(self.cards[self.exposed[move]], _SHAKE, _SHAKE_MS)

    def _draw_run(self, run: int) -> None:
        if run > self._run:
            _animate(element("run-count"), _POP, _POP_MS)
        self._run = run

    def _draw_column_focus(self, is_won: bool) -> None:
        """The winning picture lies over the columns, and a focus ring would cut through it."""
        for move in COLUMN_MOVES:
            self._attribute(f"pile-{move}", "tabindex", -1 if is_won else None)
        if is_won and element("columns").contains(document.activeElement):
            focus(element(f"pile-{DRAW}"))

    def _draw_card(self, slot: int, card: CardView) -> None:
        node, before = self.cards[slot], self._drawn[slot]
        self._drawn[slot] = card
        if card.face != before.face:
            node.firstChild.innerHTML = face(card.face) if card.face else ""
        if (card.i, card.j) != (before.i, before.j):
            node.style.cssText = f"--i:{card.i};--j:{card.j}"
        for name in ("place", "covered", "mark", "order"):
            if getattr(card, name) != getattr(before, name):
                _set_attribute(node, f"data-{name}", getattr(card, name))

    def _draw_root(self, view: View) -> None:
        """The status comes last: whoever waits for it then finds the whole table drawn."""
        settings = view.settings
        attributes = {
            "data-theme": settings.theme != "system" and settings.theme,
            "data-four-colour": settings.four_colour,
            "data-left-handed": settings.left_handed,
            "data-deal": view.deal,
            "data-moves": view.moves,
            "data-status": view.status,
        }
        for name, value in attributes.items():
            if self._is_new("", name, value):
                _set_attribute(document.documentElement, name, value)

    def _attribute(self, element_id: str, name: str, value: object) -> None:
        if self._is_new(element_id, name, value):
            _set_attribute(element(element_id), name, value)

    def _is_new(self, element_id: str, name: str, value: object) -> bool:
        is_new = self._written.get((element_id, name)) != value
        self._written[element_id, name] = value
        return is_new


def replace_markup(holder: Element, markup: str, fallback: Element) -> None:
    """A button that had the focus hands it to the one in its place, or else to `fallback`."""
    active = document.activeElement
    had_focus = holder.contains(active)
    before = list(holder.querySelectorAll("button")) if had_focus else []
    holder.innerHTML = markup
    if had_focus:
        after = holder.querySelectorAll("button")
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
