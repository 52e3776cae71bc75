"""Turn a link into the games that it holds, for programs that have no `Session`."""

from datetime import date
from typing import NamedTuple

from .. import problems
from ..deals.levels import Level
from ..deals.puzzles import puzzle_setup
from ..errors import ParseError, wrong_type
from ..game import Game, Rules
from ..steps import finish
from .challenge import to_result
from .link import Link, Puzzle, Series, find_deals, parse_link


class Shared(NamedTuple):
    """The contents of a link.

    `games` holds one game, or one for each hole of a round, with the link's moves already made.
    """

    games: tuple[Game, ...]
    level: Level | None = None
    day: date | None = None
    course: int | None = None
    puzzle: int | None = None
    rival: str | None = None  # The name in a challenge, which may be empty.


def parse_address(address: str, today: date | None) -> Link:
    """Return the link in a whole address or in its query. It must name some cards."""
    if not isinstance(address, str):
        raise wrong_type("a link as a string", address)
    if not isinstance(today, date | None):
        raise wrong_type("a date for today", today)
    before, _, after = address.partition("?")
    link = parse_link((address if "=" in before else after).partition("#")[0], today)
    if link is None or link.target is None:
        raise ParseError(problems.NO_CARDS_IN_LINK)
    return link


def read_link(address: str, today: date | None = None) -> Shared:
    """Return the contents of a link, given either the whole address or only its query.

    `today` is needed only for a link that says `daily=today`.
    """
    link = parse_address(address, today)
    target = link.target
    return Shared(
        games_in_link(link, link.effective_rules().face_down),
        link.level,
        day=target if isinstance(target, date) else None,
        course=(target.number or 1) if isinstance(target, Series) else None,
        puzzle=target.number if isinstance(target, Puzzle) else None,
        rival=link.challenge.name if link.challenge else None,
    )


def games_in_link(link: Link, rules: Rules) -> tuple[Game, ...]:
    if isinstance(link.target, Puzzle):
        return (puzzle_setup(link.target.number).game(),)
    deals = finish(find_deals(link))
    if link.challenge:
        played = zip(deals, to_result(link.challenge, deals, rules).attempts, strict=True)
        return tuple(Game(deal, rules, attempt.moves) for deal, attempt in played)
    return tuple(Game(deal, rules, link.moves) for deal in deals)
