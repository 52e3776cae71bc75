"""The games that `golf play` deals: first those that its argument names, and then new ones."""

import random
from argparse import Namespace
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from ..advice.advisers import Adviser
from ..deals.picks import pick_deals
from ..deals.schedule import daily_deal
from ..errors import ParseError
from ..game import STANDARD, Game
from ..links.link import Link, Puzzle
from ..links.shared import games_in_link, parse_address
from .review import adviser_of
from .sources import STANDARD_INPUT, Sources


class Dealt(NamedTuple):
    """A game, and the adviser whose hints the page would give in it."""

    game: Game
    adviser: Adviser
    occasion: str = ""  # Which day's deal or which hole it is, if it is either.
    puzzle: int | None = None
    given_moves: int = 0  # The moves that lead to a puzzle, which cannot be undone.


def deal_games(options: Namespace) -> Iterator[Dealt]:
    """Yield the games that the command line names, and then new deals for ever."""
    word, level, rules = options.deal, options.level, options.rules
    if word == "today":
        game = Game(daily_deal(date.today(), level, rules), rules)
        yield Dealt(game, adviser_of(Link(level=level), game), f"Today's {level} deal")
    elif word is not None and "=" in word:
        if rules != STANDARD:
            raise ParseError("A link has its own rules, so give them there, as in &rules=putt-putt")
        yield from _games_in(word)
    elif word == STANDARD_INPUT:
        raise ParseError("The moves are read from standard input, so give the board as a file")
    elif word is not None:
        if (sources := Sources([word], rules)).count > 1:
            raise ParseError("Give one deal to play, not a range")
        yield from (Dealt(game, adviser_of(Link(), game)) for _, game in sources)
    while True:
        game = Game(pick_deals(level, rules, seed=random.getrandbits(64))[0], rules)
        yield Dealt(game, adviser_of(Link(level=level), game))


def _games_in(address: str) -> Iterator[Dealt]:
    """Yield a link's game, or each hole of its round."""
    link = parse_address(address, date.today())
    # The terminal does not show the stock, so no hint may, whatever the link says.
    games, target = games_in_link(link, link.effective_rules().face_down), link.target
    for number, game in enumerate(games, 1):
        if link.challenge or link.replay:  # The moves are somebody else's.
            game = Game(game.deal, game.rules)
        adviser = adviser_of(link, game)
        if isinstance(target, Puzzle):
            yield Dealt(game, adviser, puzzle=target.number, given_moves=len(game.moves))
        else:
            yield Dealt(game, adviser, f"Hole {number} of {len(games)}" if games[1:] else "")
