"""Work out who has won a challenge, from the player's tries and their friends' results.

A challenge compares first finishes. Cards that were last played more than `MEMORY` before a
friend's result arrived are played afresh.
"""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from .friends import Cards, Friend, Result, attempt_of
from .history import History
from .records import Scorecard
from .tries import End, Try
from .values import MEMORY, deal_key


class Contest(NamedTuple):
    """The player's result on some cards, and every friend who is compared with it."""

    own: Result | None  # None until the player has finished them.
    friends: list[Friend]  # The latest last.

    @property
    def ranking(self) -> list[Friend]:
        """The friends, with the best first."""
        return sorted(self.friends, key=lambda friend: friend.result.total)

    def place_of(self, result: Result) -> int:
        """Return a result's place among them all. Equal scores share a place."""
        results = filter(None, (self.own, *(friend.result for friend in self.friends)))
        return 1 + sum(each.total < result.total for each in results)


class _Outing(NamedTuple):
    """A try at a single deal, or a round."""

    tries: list[Try]
    result: Result | None  # None if it was not finished.

    @property
    def start(self) -> datetime:
        return min(each.when for each in self.tries)

    @property
    def end(self) -> datetime:
        return max(each.when for each in self.tries)

    def holds(self, result: Result) -> bool:
        """Return whether the player made all of a result's moves in it."""
        made = {each.moves for each in self.tries}
        return all(attempt.moves in made for attempt in result.attempts)


class OwnPlay:
    """All that the player has done on some cards."""

    def __init__(self, history: History, cards: Cards) -> None:
        self._cards = cards
        tries = [
            each
            for each in history.on_deal(cards.deals[0])
            if each.rules.face_down == cards.rules.face_down and each.end is not End.SEEN
        ]
        if cards.is_round:
            rounds = dict.fromkeys(each.place.round for each in tries if each.place)
            same = (each for each in rounds if tuple(map(deal_key, each.deals)) == cards.deals)
            self._outings = [self._round(history.scorecard(each)) for each in same]
        else:
            self._outings = [_Outing([t], self._result([t]) if t.finished else None) for t in tries]
        self._outings = [outing for outing in self._outings if outing.tries]

    def first_finish(self, when: datetime) -> Result | None:
        """Return the result that is compared with a friend's which arrives at this time."""
        remembered = when
        for outing in reversed(self._outings):
            if outing.end >= remembered - MEMORY:
                remembered = min(remembered, outing.start)
        results = (each.result for each in self._outings if each.start >= remembered)
        return next(filter(None, results), None)

    def has_made(self, result: Result, by: datetime) -> bool:
        """Return whether a result is the player's own, as one that matches an earlier try is."""
        return any(outing.start <= by and outing.holds(result) for outing in self._outings)

    def contests(self, friends: Iterable[Friend]) -> list[Contest]:
        """Return these friends, who all played the same cards, beside the player's result.

        There is more than one contest only if the cards were played afresh, or a friend's side is
        fixed `against` another result.
        """
        contests: dict[Result | None, Contest] = {}
        for friend in _merged(friends):
            if friend.against or not self.has_made(friend.result, friend.when):
                own = friend.against or self.first_finish(friend.when)
                contests.setdefault(own, Contest(own, [])).friends.append(friend)
        return list(contests.values())

    def _round(self, card: Scorecard) -> _Outing:
        records = list(filter(None, card.records))
        result = self._result([each.first for each in records]) if card.is_complete else None
        return _Outing([each for record in records for each in record.tries], result)

    def _result(self, tries: list[Try]) -> Result:
        return Result("", tuple(attempt_of(each, self._cards.rules) for each in tries))


def _merged(friends: Iterable[Friend]) -> list[Friend]:
    """Return one friend for each line of moves, as it first arrived but with its latest name."""
    by_moves: dict[str, Friend] = {}
    for later in sorted(friends, key=lambda friend: (friend.when, repr(friend))):
        first = by_moves.setdefault(later.result.moves, later)
        by_moves[later.result.moves] = first._replace(
            result=first.result._replace(name=later.result.name or first.result.name),
            has_answered=first.has_answered or later.has_answered,
            against=first.against or later.against,
        )
    return list(by_moves.values())
