"""What happens to the table when the player chooses other rules, or turns the stock over."""

from enum import Enum, auto

from ..game import Rules
from .hole import Hole


class RuleChange(Enum):
    SAME_CARDS = auto()
    SAME_DAY = auto()
    NEW_DEAL = auto()
    STOCK_TURNS_UP = auto()
    STOCK_TURNS_DOWN = auto()  # The player has seen the stock, so that counts as help.


def rule_change(hole: Hole, rules: Rules) -> RuleChange | None:
    """Return what these rules would do to this hole, or None if they are its own already."""
    if rules == hole.game.rules:
        return None
    if not hole.is_on(hole.game.deal, rules):
        return _cards_under_other_rules(hole)
    is_unplayed_pick = hole.is_new_deal and not hole.played
    if hole.kind.has_fixed_rules or (is_unplayed_pick and not rules.open_stock):
        return RuleChange.NEW_DEAL
    return RuleChange.STOCK_TURNS_UP if rules.open_stock else RuleChange.STOCK_TURNS_DOWN


def _cards_under_other_rules(hole: Hole) -> RuleChange:
    if hole.is_board:
        return RuleChange.SAME_CARDS
    if hole.game.line or hole.kind.round:
        return RuleChange.NEW_DEAL
    if hole.day:
        return RuleChange.SAME_DAY
    # A picked deal has its level only under the rules that it was picked for.
    return RuleChange.NEW_DEAL if hole.level else RuleChange.SAME_CARDS
