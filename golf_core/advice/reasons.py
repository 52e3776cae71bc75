"""Say why one run is better than another, by the habit that decides between them.

Each reason states a fact that the player can check on the table, from where the two runs begin.
"""

from collections.abc import Callable, Mapping
from itertools import product
from typing import NamedTuple

from ..game import Card, Position, Rank, cards_moved
from ..search.sight import Sight
from ..simulated import habits
from ..simulated.habit_players import HabitPlayer
from ..simulated.habits import Habit, Measure, Stop
from . import wordings
from .wordings import Wording

_SCARCE = 4  # A card with more than this many to go on is in no trouble. It began with eight.


class Reason(NamedTuple):
    """A habit, and its sentences with the values for their blanks."""

    habit: Habit | None  # None if the reason is where the best play leads.
    wording: Wording
    values: Mapping[str, object] = {}


CLOSE_CALL = Reason(None, wordings.CLOSE_CALL)


class _Way:
    """One of the two runs, and the table that it leaves."""

    def __init__(self, start: Position, run: str) -> None:
        self.start, self.cards, self.end = start, cards_moved(start, run), start.after(run)
        self.stop = Stop(Sight.from_position(start), tuple(map(len, self.end.columns)))
        self.left = [card for column in self.end.columns for card in reversed(column)]
        self.free = [column[-1] for column in self.end.columns if column]
        # The cards that each card covers at the start, the nearest last.
        self.covered = {card: cards[:n] for cards in start.columns for n, card in enumerate(cards)}

    def only(self, other: "_Way") -> list[Card]:
        """Return the cards that this run plays and the other does not, in order."""
        return [card for card in self.cards if card not in other.cards]

    def fits(self, card: Card, top: Card) -> bool:
        return top.rank in self.stop.bases[card.rank]

    def stock_for(self, rank: Rank) -> int:
        """Return how many cards in the stock a card of this rank goes on."""
        return sum(map(self.stop.in_stock, self.stop.bases[rank]))

    def needs(self, other: "_Way") -> list[tuple[Card, Card]]:
        """Return each card that only this run keeps, with each that could be played on it."""
        return [
            (card, needy)
            for card, needy in product(other.only(self), other.left)
            if needy in self.left and self.fits(needy, card)
            # In one column, only the very next card can follow.
            if needy not in self.covered[card][:-1] and card not in self.covered[needy]
        ]

    def pairs(self) -> list[tuple[Card, Card]]:
        """Return the cards that are left ready to play together: both free, or one on the other."""
        stacked = [(column[-1], column[-2]) for column in self.end.columns if len(column) > 1]
        pairs = [(a, b) for a in self.free for b in self.free if self.fits(a, b)]
        pairs += [(upper, lower) for upper, lower in stacked if self.fits(lower, upper)]
        return [(min(pair), max(pair)) for pair in pairs]


_Fact = tuple[Wording, Mapping[str, object]] | None


def find_reason(
    start: Position, better_run: str, other_run: str, player: HabitPlayer
) -> Reason | None:
    """Return why this player prefers the better run, or None if its habits do not.

    The habit named is the last one without which the player would not prefer it.
    """
    better, other = _Way(start, better_run), _Way(start, other_run)
    measures = player.measures if start.stock and better.left else [habits.FEW_CARDS]
    gains = {
        measure: weight * (measure.points(better.stop) - measure.points(other.stop))
        for measure, weight in zip(measures, player.weights, strict=False)
    }
    lead, deciding = 0, None
    for habit in Habit:
        was_ahead = lead > 0
        lead += sum(gain for measure, gain in gains.items() if measure.habit is habit)
        deciding = (deciding if was_ahead else habit) if lead > 0 else None
    if deciding is None:
        return None
    is_held_back = better.end.plays and len(better_run) < len(other_run)
    if is_held_back and deciding is not Habit.COUNTING:
        return reason_to_keep(start, better_run, other_run)
    in_favour = (each for each in gains if each.habit is deciding and gains[each] > 0)
    for measure in sorted(in_favour, key=gains.__getitem__, reverse=True):
        if fact := _FACTS[measure](better, other):
            return Reason(deciding, *fact)
    return reason_to_keep(start, better_run, other_run)


def reason_to_keep(start: Position, better_run: str, other_run: str) -> Reason | None:
    """Return why the better run stops while a card fits, or None if it does not."""
    better, other = _Way(start, better_run), _Way(start, other_run)
    held = [better.end.after(move).top for move in better.end.plays]
    if not (held and (needs := better.needs(other))):
        starters = (c for c in held if c in other.cards and better.stock_for(c.rank))
        return next((Reason(Habit.HOLD_BACK, wordings.SAVES, {"card": c}) for c in starters), None)
    # A King or an Ace needs it most, and then the rank with the fewest cards to go on.
    awkward = better.stop.awkward_ranks()
    card, needy = max(
        needs, key=lambda n: (n[1].rank in awkward, n[0] in held, other.stop.shortage(n[1].rank))
    )
    return Reason(Habit.HOLD_BACK, wordings.KEEPS, {"card": card, "needy": needy})


def _longer(better: _Way, other: _Way) -> _Fact:
    pairs = zip(better.cards, (*other.cards, None), strict=False)
    card = next(ours for ours, theirs in pairs if ours != theirs)
    if not (better.left and other.cards):
        return (wordings.FITS if better.left else wordings.CLEARS), {"card": card}
    wording = wordings.LONGER if card == better.cards[0] else wordings.LONGER_LATER
    return wording, {"card": card, "count": len(better.cards), "other": len(other.cards)}


def _taller(better: _Way, other: _Way) -> _Fact:
    heights = {card: len(column) for column in better.start.columns for card in column}
    ours, theirs = better.only(other), other.only(better)
    for card, lower in product(ours, theirs):
        hides_more = len(better.covered[card]) > len(better.covered[lower])
        if heights[card] > heights[lower] and hides_more:
            return wordings.TALLER, {"card": card, "other": lower}
    return (wordings.EVEN, {"card": max(ours, key=heights.__getitem__)}) if ours else None


def _varied(better: _Way, other: _Way) -> _Fact:
    """Name a free card that only the better run gives the stock, if more of the stock helps."""
    helpful = [
        {r for r in way.stop.helpful_ranks() if way.stop.in_stock(r)} for way in (better, other)
    ]
    if len(helpful[0]) > len(helpful[1]) and better.stop.outs() > other.stop.outs():
        for card in better.free:
            if (helpful[0] - helpful[1]).intersection(better.stop.bases[card.rank]):
                return wordings.VARIED, {"card": card}
    return _pair(better, other)


def _pair(better: _Way, other: _Way) -> _Fact:
    for low, high in better.pairs():
        if (low, high) not in other.pairs():
            return wordings.PAIR, {"low": low, "high": high}
    return None


def _awkward(better: _Way, other: _Way) -> _Fact:
    ours, theirs = better.stop, other.stop
    for card in better.only(other):
        is_fewer = ours.in_columns(card.rank) < theirs.in_columns(card.rank)
        if is_fewer and card.rank in ours.awkward_ranks():
            return wordings.AWKWARD, {"card": card, "base": ours.bases[card.rank][0]}
    return None


def _supply(better: _Way, other: _Way, ranks: list[Rank] | None = None) -> _Fact:
    """Explain the rank whose shortage the better run eases most."""
    ours, theirs = better.stop, other.stop
    rank = max(ranks or Rank, key=lambda rank: theirs.shortage(rank) - ours.shortage(rank))
    if ours.in_columns(rank) >= theirs.in_columns(rank):
        needs = ({"card": c, "needy": n} for c, n in better.needs(other) if n.rank is rank)
        return next(((wordings.KEEPS, each) for each in needs), None)
    card = next(card for card in better.only(other) if card.rank is rank)
    if len(ours.bases[rank]) == 1:
        return wordings.AWKWARD, {"card": card, "base": ours.bases[rank][0]}
    if not better.stock_for(rank):
        return wordings.STRANDED, {"card": card}
    if (count := theirs.supply(rank)) <= _SCARCE:
        return wordings.SCARCE, {"card": card, "count": count}
    return _outs(better, other)


def _outs(better: _Way, other: _Way) -> _Fact:
    count, fewer = better.stop.outs(), other.stop.outs()
    return (wordings.OUTS, {"count": count, "other": fewer}) if count > fewer else None


_FACTS: dict[Measure, Callable[[_Way, _Way], _Fact]] = {
    habits.FEW_CARDS: _longer,
    habits.EVEN_COLUMNS: _taller,
    habits.HELPFUL_RANKS: _varied,
    habits.PAIRS: _pair,
    habits.FEW_AWKWARD: _awkward,
    habits.AWKWARD_SUPPLY: lambda ours, theirs: _supply(ours, theirs, ours.stop.awkward_ranks()),
    habits.OUTS: _outs,
    habits.EVERY_SUPPLY: _supply,
}
