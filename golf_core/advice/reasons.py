"""Say why one run is better than another, by the habit that decides between them.

Each sentence is made beside the facts that it states. In them "it" is the better run, and whoever
shows a sentence must show both runs.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from ..game.cards import Card, Rank
from ..game.position import Position
from ..messages import Counted, Sentence
from ..search.sight import Sight
from ..simulated import habits
from ..simulated.habit_players import HabitPlayer
from ..simulated.habits import Habit, Measure, Stop

# Translators: In these reasons "it" is the better run, and "the other way" is the worse one.
_CLEARS = Sentence("It clears the table.")
_MORE_CARDS = Counted(
    "It plays {count} card. The other way plays {other}.",
    "It plays {count} cards. The other way plays {other}.",
)
_ANY_CARDS = Counted(
    "It plays {count} card. The other way plays none.",
    "It plays {count} cards. The other way plays none.",
)
_DIGS = Counted(
    "It takes the {card.sign} from a column of {count} card. The other way leaves it there.",
    "It takes the {card.sign} from a column of {count} cards. The other way leaves it there.",
)
_MORE_RANKS = Counted(
    "Then {count} rank will give you a play. The other way, only {other}.",
    "Then {count} different ranks will give you a play. The other way, only {other}.",
)
_PAIR = Sentence("It leaves {low.with_article} and {high.with_article} ready to play together.")
_AWKWARD = Sentence("It gets rid of the {card.sign}, which goes only on {base.with_article}.")
_SCARCE = Counted(
    "It gets rid of the {card.sign}. The other way leaves it, with {count} card to play it on.",
    "It gets rid of the {card.sign}. The other way leaves it, with {count} cards to play it on.",
)
_KEEPS = Sentence("It keeps the {card.sign}. You may need it for the {needy.sign}.")
_MORE_OUTS = Counted(
    "Then {count} card in the stock will help you. The other way, only {other}.",
    "Then {count} cards in the stock will help you. The other way, only {other}.",
)


HABIT_NAMES = {
    Habit.LONGEST_RUN: Sentence("Longest run"),
    Habit.TALL_COLUMNS: Sentence("Tall columns"),
    Habit.OPTIONS: Sentence("Open options"),
    Habit.KINGS_AND_ACES: Sentence("Kings and Aces"),
    Habit.HOLD_BACK: Sentence("Holding back"),
    Habit.COUNTING: Sentence("Counting"),
}


class Reason(NamedTuple):
    """A habit, and a sentence with the values for its blanks."""

    habit: Habit | None  # None if the reason is where the best play leads, and compares nothing.
    sentence: Sentence | Counted
    values: Mapping[str, object] = {}


class _Ending(NamedTuple):
    """Where one of the two runs ends."""

    position: Position
    stop: Stop

    def cards_kept_from(self, other: "_Ending") -> dict[Card, int]:
        """Return each card that the other run plays and this one leaves, with its height."""
        columns = zip(self.position.columns, other.position.columns, strict=True)
        return {
            card: height
            for mine, theirs in columns
            for height, card in enumerate(mine, 1)
            if height > len(theirs)
        }


def find_reason(
    start: Position, better_run: str, other_run: str, player: HabitPlayer
) -> Reason | None:
    """Return why this player prefers the better run, or None if its habits do not.

    The habit named is the last one without which the player would not prefer it.
    """
    comparison = _Comparison(start, better_run, other_run, player)
    lead, deciding = 0, None
    for habit in Habit:
        was_ahead = lead > 0
        lead += sum(gain for measure, gain in comparison.gains.items() if measure.habit is habit)
        deciding = (deciding if was_ahead else habit) if lead > 0 else None
    return comparison.strongest_reason(each for each in comparison.gains if each.habit is deciding)


def find_any_reason(start: Position, better_run: str, other_run: str) -> Reason | None:
    """Return the strongest fact in the better run's favour, whatever speaks against it."""
    comparison = _Comparison(start, better_run, other_run, HabitPlayer(Habit.COUNTING))
    return comparison.strongest_reason(comparison.gains)


class _Comparison:
    """Two runs, with the points by which each of a player's measures favours the better."""

    def __init__(
        self, start: Position, better_run: str, other_run: str, player: HabitPlayer
    ) -> None:
        sight = Sight.from_position(start)
        self._cards = {"count": len(better_run), "other": len(other_run)}
        self._better, self._other = (_end(start, sight, run) for run in (better_run, other_run))
        is_last_run = not (start.stock and self._better.position.cards_left)
        measures = [habits.FEW_CARDS] if is_last_run else player.measures
        self.gains = {
            measure: weight * (measure.points(self._better.stop) - measure.points(self._other.stop))
            for measure, weight in zip(measures, player.weights, strict=False)
        }

    def strongest_reason(self, measures: Iterable[Measure]) -> Reason | None:
        """Return the reason of the measure that favours the better run most, and can be worded."""
        in_favour = (each for each in measures if self.gains[each] > 0)
        for measure in sorted(in_favour, key=self.gains.__getitem__, reverse=True):
            if measure is habits.FEW_CARDS:
                sentence = _MORE_CARDS if self._cards["other"] else _ANY_CARDS
                has_won = not self._better.position.cards_left
                return Reason(measure.habit, _CLEARS if has_won else sentence, self._cards)
            if words := _EXPLAINERS[measure](self._better, self._other):
                is_shorter = self._cards["count"] < self._cards["other"]
                is_holding_back = is_shorter and self._better.position.plays
                return Reason(Habit.HOLD_BACK if is_holding_back else measure.habit, *words)
        return None


def _end(start: Position, sight: Sight, run: str) -> _Ending:
    end = start.after(run)
    return _Ending(end, Stop(sight, tuple(map(len, end.columns))))


_Words = tuple[Sentence | Counted, dict[str, object]]


def _digs(better: _Ending, other: _Ending) -> _Words:
    card, height = max(other.cards_kept_from(better).items(), key=lambda each: each[1])
    return _DIGS, {"card": card, "count": height}


def _more_ranks(better: _Ending, other: _Ending) -> _Words:
    count, fewer = (len(each.stop.helpful_ranks()) for each in (better, other))
    return _MORE_RANKS, {"count": count, "other": fewer}


def _new_pair(better: _Ending, other: _Ending) -> _Words | None:
    """Name two ranks that only the better run leaves as a pair, if there are such."""
    ours, theirs = ({tuple(sorted(pair)) for pair in each.stop.pairs()} for each in (better, other))
    for low, high in sorted(ours - theirs):
        return _PAIR, {"low": low, "high": high}
    return None


def _awkward_card(better: _Ending, other: _Ending) -> _Words:
    rank = max(
        better.stop.awkward_ranks(),
        key=lambda rank: other.stop.in_columns(rank) - better.stop.in_columns(rank),
    )
    return _riddance(better, other, rank)


def _awkward_supply(better: _Ending, other: _Ending) -> _Words:
    return _supply(better, other, better.stop.awkward_ranks())


def _supply(better: _Ending, other: _Ending, ranks: list[Rank] | None = None) -> _Words:
    """Explain the rank whose shortage the better run eases most."""
    rank = max(
        ranks or Rank, key=lambda rank: other.stop.shortage(rank) - better.stop.shortage(rank)
    )
    if better.stop.in_columns(rank) < other.stop.in_columns(rank):
        return _riddance(better, other, rank)
    bases = better.stop.bases[rank]
    kept = next(card for card in better.cards_kept_from(other) if card.rank in bases)
    needy = next(card for column in better.position.columns for card in column if card.rank is rank)
    return _KEEPS, {"card": kept, "needy": needy}


def _riddance(better: _Ending, other: _Ending, rank: Rank) -> _Words:
    """Explain that only the better run plays a card of this rank."""
    card = next(card for card in other.cards_kept_from(better) if card.rank is rank)
    match better.stop.bases[rank]:
        case [base]:
            return _AWKWARD, {"card": card, "base": base}
    return _SCARCE, {"card": card, "count": other.stop.supply(rank)}


def _more_outs(better: _Ending, other: _Ending) -> _Words:
    return _MORE_OUTS, {"count": better.stop.outs(), "other": other.stop.outs()}


_EXPLAINERS: dict[Measure, Callable[[_Ending, _Ending], _Words | None]] = {
    habits.EVEN_COLUMNS: _digs,
    habits.HELPFUL_RANKS: _more_ranks,
    habits.PAIRS: _new_pair,
    habits.FEW_AWKWARD: _awkward_card,
    habits.AWKWARD_SUPPLY: _awkward_supply,
    habits.OUTS: _more_outs,
    habits.EVERY_SUPPLY: _supply,
}
