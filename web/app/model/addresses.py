"""Links that give a friend the same cards, whatever rules and level the friend plays by."""

from golf_core.deals.levels import Level
from golf_core.links.link import Course, Link, format_link
from golf_core.scoring.rounds import Round
from golf_core.session import Hole


def deal_link(hole: Hole) -> Link:
    if hole.day:
        return Link(hole.day, hole.game.rules, level=hole.level)
    return Link(hole.game.deal, hole.game.rules)


def course_link(round_: Round) -> Link:
    level = None if round_.level is Level.ANY else round_.level
    return Link(Course(round_.course, round_.length), round_.rules, level=level)


def address(site: str, link: Link) -> str:
    """Return the full URL of a link."""
    return f"{site}?{format_link(link)}"
