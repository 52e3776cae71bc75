"""The set of tries, with the indexes that find those at one game or on some cards."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime

from ..game import Deal
from ..text.notation import format_pack
from .records import Record, Scorecard
from .rounds import Round
from .tries import End, Try, by_time
from .values import DealKey, deal_from_key


class History:
    """Some or all of a player's tries. The order in which they are added makes no difference."""

    def __init__(self, tries: Iterable[Try] = ()) -> None:
        self.tries: set[Try] = set()
        self.records: dict[str, Record] = {}  # By the game's id.
        self._by_deal: defaultdict[DealKey, list[Try]] = defaultdict(list)
        self.add(tries)

    def add(self, tries: Iterable[Try]) -> None:
        for each in tries:
            if each not in self.tries:
                self.tries.add(each)
                self._by_deal[each.deal].append(each)
                if each.end is not End.SEEN:
                    known = self.records.get(each.game)
                    self.records[each.game] = Record([*known.tries, each] if known else [each])

    def on_deal(self, deal: DealKey) -> list[Try]:
        """Return the tries on a deal, under any rules, the earliest first."""
        return sorted(self._by_deal.get(deal, ()), key=by_time)

    def on_cards(self, deal: Deal, since: datetime) -> list[Try]:
        """Return the tries since a time on these cards, whether they were numbered or typed in."""
        keys = {deal.number, format_pack(deal)}
        if deal.number is None:  # Only dealing a number can tell whether it gives these cards.
            recent = {each.deal for each in self.tries if each.when >= since}
            keys = {key for key in recent if deal_from_key(key) == deal}
        return [each for key in keys if key for each in self.on_deal(key) if each.when >= since]

    def scorecard(self, round_: Round) -> Scorecard:
        """Return a round's scorecard. The hole on which it was given up has no result there."""
        records = map(self.records.get, round_.game_ids)
        return Scorecard(
            round_, tuple(r if r and r.best.end is not End.GIVEN_UP else None for r in records)
        )
