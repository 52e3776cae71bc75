"""The small parts of the menu, the settings and the help that depend on state."""

from golf_core.game.cards import Rank
from golf_core.game.rules import Rules
from golf_core.session.hole import Hole
from golf_core.text.notation import parse_card

from ..keys import BINDINGS
from ..model.screen import Action, Command
from ..text import words
from .faces import face
from .markup import Markup, join, tag
from .parts import actions, button, icon, note, row, rows

_EXAMPLE_RUN = ("7S", "8H", "9C", "8D", "9S")


def waiting(holes: list[Hole], in_doubt: str = "") -> Markup:
    """`in_doubt` is the id of a hole that the player has asked to give up."""
    items = (_doubt_row(hole) if hole.id == in_doubt else _waiting_row(hole) for hole in holes)
    return join(tag("h3", "Unfinished"), rows(items)) if holes else Markup()


def _waiting_row(hole: Hole) -> Markup:
    name, chosen = words.hole_name(hole), {"hole": hole.id}
    where = f"Course {hole.round.course}" if hole.round else words.rules_name(hole.game.rules)
    left = f"{hole.game.position.cards_left} left"
    resume = tag("span", "Continue", class_="pill primary")
    giving_up = Command("ask-give-up", chosen)
    return join(
        row(Command("resume", chosen), name, f"{where} · {left}", resume),
        button(giving_up, icon("bin"), class_="round", aria_label=f"Give up {name}"),
    )


def _doubt_row(hole: Hole) -> Markup:
    return join(
        tag("span", f"Give up this {'round' if hole.round else 'hole'}?", class_="row"),
        button(Command("give-up", {"hole": hole.id}), "Give up", class_="pill mistake"),
        button(Command("open", {"dialog": "menu"}), "Keep", class_="pill"),
    )


def daily(rules: Rules, streak: int) -> Markup:
    run = (
        f"Your streak is {words.count(streak, 'day')}"
        if streak
        else "Finish today’s to start a streak"
    )
    return note(f"Rules: {words.rules_name(rules)}. {run}. Past dates do not count towards it.")


def unreadable(any_kept: bool) -> Markup:
    download = Action("Download the unreadable save", Command("download-unreadable"))
    return join(actions(download, lead=False) if any_kept else None)


def example(rules: Rules) -> Markup:
    cards = [parse_card(name) for name in _EXAMPLE_RUN]
    said = "A run: " + ", ".join(card.rank.word for card in cards)
    ends = ", and ".join(
        f"{words.wanted(rules, top) or 'nothing'} goes on {top.with_article}"
        for top in (Rank.KING, Rank.ACE)
    )
    return join(
        tag("div", map(face, cards), class_="example", role="img", aria_label=said),
        tag("p", f"A run can go up and down. In these rules {ends}."),
    )


def keys() -> Markup:
    lines = (
        tag("div", tag("dt", binding.does), tag("dd", (tag("kbd", key) for key in binding.shown)))
        for binding in BINDINGS
    )
    return tag("dl", lines, class_="keys")
