"""The rules of Golf: the sizes of the piles, which card goes on which, and the score."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

from .. import problems
from ..errors import ParseError, quote, wrong_type
from ..messages import Phrase
from .cards import Rank

COLUMNS = 7
COLUMN_HEIGHT = 5
STOCK_SIZE = 16


class RuleWords(NamedTuple):
    """The page's text for a rule set: its name, a note beside the choice, and a line of help."""

    name: Phrase
    beside_choice: Phrase
    in_help: Phrase


def is_one_apart(card: Rank, top: Rank) -> bool:
    return abs(card - top) == 1


class Variant(StrEnum):
    """The base class of rule sets.

    Each member is declared with its name, a function that says whether a card goes on the waste's
    top card, and optionally its words for the page. The refusals, the solver, the caddie and par
    all follow from that function.
    """

    ranks_after: dict[Rank, tuple[Rank, ...]]
    words: RuleWords

    def __new__(
        cls,
        name: str,
        fits: Callable[[Rank, Rank], bool] = is_one_apart,
        words: RuleWords | None = None,
    ) -> Self:
        member = str.__new__(cls, name)
        member._value_ = name
        member.ranks_after = {top: tuple(card for card in Rank if fits(card, top)) for top in Rank}
        member.words = words or RuleWords(Phrase.term("rule set", name), Phrase(name), Phrase(name))
        return member


class RuleSet(Variant):
    """The rule sets that the game offers."""

    STANDARD = (
        "standard",
        is_one_apart,
        RuleWords(
            Phrase.term("rule set", "Standard"),
            Phrase("Only a Queen goes on a King, and only a 2 on an Ace."),
            Phrase("In these rules only a Queen goes on a King, and only a 2 on an Ace."),
        ),
    )
    DEAD_KING = (
        "dead-king",
        lambda card, top: is_one_apart(card, top) and top is not Rank.KING,
        RuleWords(
            Phrase.term("rule set", "Dead King"),
            Phrase("Nothing goes on a King. This is harder."),
            Phrase("In these rules nothing goes on a King, and a 2 goes on an Ace."),
        ),
    )
    PUTT_PUTT = (
        "putt-putt",
        lambda card, top: is_one_apart(card, top) or {card, top} == {Rank.KING, Rank.ACE},
        RuleWords(
            Phrase.term("rule set", "Putt Putt"),
            Phrase("Kings and Aces connect. This is easier."),
            Phrase("In these rules Kings and Aces go on each other too."),
        ),
    )


def _find_rule_set(name: str) -> RuleSet:
    try:
        return RuleSet(name)
    except ValueError:
        choices = ", ".join(RuleSet)
        raise ParseError(problems.UNKNOWN_RULES, given=quote(name), choices=choices) from None


@dataclass(frozen=True, slots=True, init=False)
class Rules:
    """A rule set, given as a `RuleSet` or by name, and two options.

    Under must-play, a player may draw only when no card can be played. An open stock lies face up,
    which changes no deal and no move, but only what the player knows.
    """

    rule_set: Variant
    must_play: bool
    open_stock: bool

    def __init__(
        self,
        rule_set: Variant | str = RuleSet.STANDARD,
        must_play: bool = False,
        open_stock: bool = False,
    ) -> None:
        if not isinstance(rule_set, str):
            raise wrong_type("a RuleSet or its name", rule_set)
        variant = rule_set if isinstance(rule_set, Variant) else _find_rule_set(rule_set)
        object.__setattr__(self, "rule_set", variant)
        for name, option in ("must_play", must_play), ("open_stock", open_stock):
            if isinstance(option, str | bytes):  # "no" would count as true.
                raise wrong_type(f"True or False for {name}", option)
            object.__setattr__(self, name, bool(option))

    def with_stock(self, is_open: bool) -> "Rules":
        return Rules(self.rule_set, self.must_play, is_open)

    @property
    def face_down(self) -> "Rules":
        """These rules without an open stock. Games are the same cards if these are equal."""
        return self.with_stock(False) if self.open_stock else self

    def ranks_after(self, top: Rank) -> tuple[Rank, ...]:
        """Return the ranks that may be played on a waste card of rank `top`, lowest first."""
        try:
            return self.rule_set.ranks_after[top]
        except (KeyError, TypeError):
            raise wrong_type("a Rank", top) from None

    def ranks_before(self, rank: Rank) -> tuple[Rank, ...]:
        """Return the ranks that a card of this rank may be played on, lowest first."""
        self.ranks_after(rank)  # This raises an error if `rank` is not a rank.
        return tuple(top for top in Rank if rank in self.ranks_after(top))

    def __str__(self) -> str:
        return self.rule_set + "+must-play" * self.must_play + "+open" * self.open_stock


STANDARD = Rules()
ALL_RULES = tuple(Rules(rule_set, must_play) for must_play in (False, True) for rule_set in RuleSet)


def as_rules(rules: Rules | str) -> Rules:
    """Return `Rules`, given rules, a rule set, or their name as `str(rules)` writes it."""
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, Variant):
        return Rules(rules)
    if not isinstance(rules, str):
        raise wrong_type("Rules or their name", rules)
    if re.fullmatch("[1-7d]+", rules):
        raise ParseError(problems.MOVES_AS_RULES, given=quote(rules))
    face_down = rules.removesuffix("+open")
    rule_set = face_down.removesuffix("+must-play")
    return Rules(rule_set, must_play=rule_set != face_down, open_stock=face_down != rules)


def hole_score(cards_left: int, stock_left: int) -> int:
    """Return the score of a hole, where lower is better.

    Each card left in the columns scores 1. If the columns are empty, each card left in the stock
    scores -1.
    """
    return cards_left or -stock_left


def is_winning(score: int) -> bool:
    """Return whether a finished hole with this score was won."""
    return score <= 0
