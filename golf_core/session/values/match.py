"""The match, which is a friend's result beside the player's own on the same cards."""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from ...game.game import Game
from ...game.rules import Rules
from ...links.challenge import Result, to_challenge
from ...scoring.record import deal_from_key

MOST_RIVALS = 100
"""How many friends' results are kept for one hole or round."""


class Match(NamedTuple):
    """Two results that never change. A challenge that three friends answer makes three matches."""

    subject_id: str  # The id of the player's hole or round on these cards, which may be unplayed.
    deals: tuple[int | str, ...]  # Each is a deal number, or the pack of an entered board.
    rules: Rules
    rival: Result
    own: Result | None = None  # If None, it is the subject's first finish, once there is one.
    is_reply: bool = False  # Whether the friend has seen both results, and so needs no answer.
    # A save of version 2 lacks these two.
    cards: str = ""  # The query of a link to these cards.
    when: str = ""  # The local time at which it arrived.

    @property
    def id(self) -> str:
        """An id that is the same whenever the same link is opened."""
        answered = to_challenge(self.own) if self.own and self.is_reply else ()
        written = " ".join((*to_challenge(self.rival), *answered))
        return f"{self.subject_id}-{crc32(written.encode()):08x}"

    @property
    def is_round(self) -> bool:
        return len(self.deals) > 1

    @property
    def is_open(self) -> bool:
        """Whether it is played with the stock face up."""
        return "open=1" in self.cards.split("&")

    @property
    def key(self) -> str:
        return cards_key(self.deals, self.rules, self.is_open)

    def replay(self, result: Result, number: int = 1) -> Game:
        """Return hole `number` of one of the two results, at its end."""
        deal = deal_from_key(self.deals[number - 1])
        return Game(deal, self.rules, result.attempts[number - 1].moves)


def cards_key(deals: Sequence[int | str], rules: Rules, is_open: bool) -> str:
    """Return a short hash of some deals and of how they are played."""
    written = f"{list(deals)} {rules}" + (" open" if is_open else "")
    return f"{crc32(written.encode()):08x}"


def join_matches(earlier: list[Match], later: list[Match]) -> list[Match]:
    """Return both lists as one, with the latest last. Beyond `MOST_RIVALS`, the earliest go."""
    by_id: dict[str, Match] = {}
    for match in (*earlier, *later):
        known = by_id.pop(match.id, None)
        by_id[match.id] = known if known and (known.own or not match.own) else match
    return list(by_id.values())[-MOST_RIVALS:]
