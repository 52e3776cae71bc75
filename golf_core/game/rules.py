"""The rules of Golf. Everything else asks this module and restates none of them."""

import re
from dataclasses import dataclass
from enum import StrEnum

from .. import problems
from ..errors import ParseError, quote, wrong_type
from .cards import Rank

COLUMNS = 7
COLUMN_HEIGHT = 5
STOCK_SIZE = 16


class RuleSet(StrEnum):
    STANDARD = "standard"
    DEAD_KING = "dead-king"
    PUTT_PUTT = "putt-putt"


def _ranks_after(rule_set: RuleSet, top: Rank) -> tuple[Rank, ...]:
    if rule_set is RuleSet.DEAD_KING and top is Rank.KING:
        return ()
    gaps = (1, Rank.KING - Rank.ACE) if rule_set is RuleSet.PUTT_PUTT else (1,)
    return tuple(rank for rank in Rank if abs(rank - top) in gaps)


_RANKS_AFTER = {
    rule_set: {top: _ranks_after(rule_set, top) for top in Rank} for rule_set in RuleSet
}


@dataclass(frozen=True, slots=True, init=False)
class Rules:
    """A rule set, given as a `RuleSet` or by name, and the must-play option."""

    rule_set: RuleSet
    must_play: bool

    def __init__(self, rule_set: RuleSet | str = RuleSet.STANDARD, must_play: bool = False) -> None:
        if not isinstance(rule_set, str):
            raise wrong_type("a RuleSet or its name", rule_set)
        if isinstance(must_play, str | bytes):  # "no" would count as true.
            raise wrong_type("True or False for must_play", must_play)
        if rule_set not in _RANKS_AFTER:
            raise ParseError(
                problems.UNKNOWN_RULES, given=quote(rule_set), choices=", ".join(RuleSet)
            )
        object.__setattr__(self, "rule_set", RuleSet(rule_set))
        object.__setattr__(self, "must_play", bool(must_play))

    def ranks_after(self, top: Rank) -> tuple[Rank, ...]:
        """The ranks that may be played on a waste card of rank `top`, lowest first."""
        try:
            return _RANKS_AFTER[self.rule_set][top]
        except (KeyError, TypeError):
            raise wrong_type("a Rank", top) from None

    def ranks_before(self, rank: Rank) -> tuple[Rank, ...]:
        """The ranks that a card of this rank may be played on, lowest first."""
        self.ranks_after(rank)  # It refuses what is not a rank.
        return tuple(top for top in Rank if rank in self.ranks_after(top))

    def __str__(self) -> str:
        return f"{self.rule_set}+must-play" if self.must_play else str(self.rule_set)


STANDARD = Rules()
ALL_RULES = tuple(Rules(rule_set, must_play) for must_play in (False, True) for rule_set in RuleSet)


def as_rules(rules: Rules | str) -> Rules:
    """A name is the reverse of `str(rules)`."""
    if isinstance(rules, Rules):
        return rules
    if not isinstance(rules, str):
        raise wrong_type("Rules or their name", rules)
    if re.fullmatch("[1-7d]+", rules):
        raise ParseError(problems.MOVES_AS_RULES, given=quote(rules))
    rule_set = rules.removesuffix("+must-play")
    return Rules(rule_set, must_play=rule_set != rules)


def hole_score(cards_left: int, stock_left: int) -> int:
    """A point for each card left in the columns; with none, minus one for each in the stock."""
    return cards_left or -stock_left


def is_winning(score: int) -> bool:
    """Whether a finished hole with this score was won."""
    return score <= 0
