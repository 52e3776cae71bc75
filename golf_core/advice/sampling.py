"""Estimate what each stop is worth, from random shuffles of the unseen cards.

A stop is a state of the columns in which a run may end. For one shuffle, a single backward sweep (a
pass through the stock from its end) tells which stops can reach a target score. Each shuffle is
solved with its order known, so the figures rank the stops but overstate their chances.

The limits and weights below are tuned. `python -m tests.benchmarks.caddie` measures a change.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import compress
from math import prod, sqrt
from operator import mul, sub

from ..dice import Dice
from ..game import Rank
from ..search.layout import Heights, Layout
from ..search.sweep import BackwardSweep
from ..steps import Steps, map_in_steps
from .endgame import WIN_BONUS, Worth

# The work allowed for one estimate, counted in bits of the sweep's sets. It is enough for about 25
# samples of a full layout, and for hundreds of a small one.
_BUDGET = 2_550_000_000
# About how many passes a sweep makes over a set for each stock card, by the number of pairs of
# ranks in which one goes on the other. These three were measured, and other rules use the nearest.
_PASSES_BY_PAIRS = {23: 19, 24: 22, 26: 30}
_MUST_PLAY_PASSES = 10
# The interpreter's overhead for a pass and for reading one stop's answer, in the budget's units.
_PASS_OVERHEAD = 12_000
_LOOKUP_COST = 3_000
_MOST_SAMPLES = 360  # This ends a near tie on a small layout, where sweeps are cheap.
_FEWEST_SAMPLES = 24  # A few samples can agree by chance, and so show no margin of error.
_SAMPLES_PER_CHECK = 12  # A check reads every sample. A multiple of 3 keeps the mix of targets.

# Two samples in three aim at a win. That cannot tell stops apart when a win is hopeless or sure,
# so the third aims at the median: a score that the best stop reaches about half of the time.
_MEDIAN_EVERY = 3
# Reaching the median counts as this many strokes, since the scores next to it are not sampled.
_MEDIAN_WORTH = 3
# Each reward is divided by its share of the samples, so that it counts in full in a plain mean.
_MEDIAN_STROKES = _MEDIAN_WORTH * _MEDIAN_EVERY
_WIN_STROKES = WIN_BONUS * _MEDIAN_EVERY // (_MEDIAN_EVERY - 1)

# Chances are whole thousandths, because sums of floats differ between versions of Python.
_CERTAIN = 1000

# The weight of the mean over all possible first cards, where the shuffle's own first card has 1.
# More cuts the noise, and adds bias.
_ANY_FIRST_CARD_WEIGHT = 2

# Sampling ends once no stop, with its margin of error, leads by more than a negligible amount. The
# margin is taken on the gap to the leader over the same shuffles, where shared luck cancels.
_STANDARD_ERRORS = 2
_NEGLIGIBLE_STROKES = 0.1


def estimate_worths(
    layout: Layout, stock: Sequence[Rank], stops: Collection[Heights]
) -> Steps[list[Worth]]:
    """Return the estimated worth of each stop.

    Sampling ends once the leading stop is known to be about as good as any other, or when the
    samples allowed have been used.
    """
    sweep = BackwardSweep(layout, stops)
    rewards: list[list[int]] = [[] for _ in stops]
    # A first guess: each stock card clears about two cards from the columns.
    median = max(0, min(map(sum, stops)) - 2 * len(stock))
    dice = Dice(*stock)
    for_wins, for_medians = _latin_square_shuffles(stock, dice), _latin_square_shuffles(stock, dice)
    for count in range(1, samples_allowed(layout, stock, len(stops)) + 1):
        at_median = count % _MEDIAN_EVERY == 1
        order = next(for_medians if at_median else for_wins)
        target = median if at_median else 0
        successes = yield from _try_shuffle(sweep, order, target)
        if at_median:
            # Aim a stroke lower after a success and higher after a failure, to track the median.
            median += -1 if 2 * max(successes) >= _CERTAIN else 1
            # No score is better than a win on the very next card.
            median = max(median, 1 - len(stock))
        for history, success in zip(rewards, successes, strict=True):
            history.append(success * (_MEDIAN_STROKES if target else _WIN_STROKES))
        if count >= _FEWEST_SAMPLES and count % _SAMPLES_PER_CHECK == 0:
            worths = yield from _average_rewards(rewards)
            if _is_settled(worths):
                return worths
    return (yield from _average_rewards(rewards))


def samples_allowed(layout: Layout, stock: Sequence[Rank], stops: int) -> int:
    """Return the most shuffles that may be tried for a problem of this size.

    No clock or count of work is used, so the advice is the same on every machine, and a faster
    sweep cannot change it.
    """
    rules, tableaus = layout.rules, prod(height + 1 for height in layout.heights)
    pairs = sum(len(rules.ranks_after(top)) for top in Rank)
    nearest = min(_PASSES_BY_PAIRS, key=lambda measured: abs(measured - pairs))
    passes = _PASSES_BY_PAIRS[nearest] + rules.must_play * _MUST_PLAY_PASSES
    card_cost = passes * (tableaus + _PASS_OVERHEAD) + stops * _LOOKUP_COST
    return min(_BUDGET // (card_cost * len(stock)) + 1, _MOST_SAMPLES)


def _try_shuffle(sweep: BackwardSweep, order: Sequence[Rank], target: int) -> Steps[list[int]]:
    """Return each stop's chance, in thousandths, of scoring `target` or better on this shuffle."""
    # A score below zero is a win with that many stock cards to spare.
    to_spare = max(-target, 0)
    yield from sweep.aim_for(max(target, 0), order[1 : len(order) - to_spare])
    # The first card matters most, and the sweep has answered for any rank in its place, so a mean
    # over the unseen ranks cuts the noise for free. But another rank there makes a stock that
    # cannot occur, so the shuffle's own first card gets extra weight to limit that bias.
    weights = {top: _ANY_FIRST_CARD_WEIGHT * order.count(top) for top in order}
    weights[order[0]] += len(order)
    total_weight = sum(weights.values())

    def success_rate(succeeded: Sequence[bool]) -> int:
        return _CERTAIN * sum(compress(weights.values(), succeeded)) // total_weight

    by_top = yield from map_in_steps(sweep.succeeds, weights)
    return list(map(success_rate, zip(*by_top, strict=True)))


def _average_rewards(rewards: Sequence[Sequence[int]]) -> Steps[list[Worth]]:
    """Return each stop's mean reward, and the margin of error on its gap to the leading stop.

    All stops were tried on the same shuffles, so the luck that they share cancels out of the gap.
    """
    leader = max(rewards, key=sum)
    count = len(leader)

    def average(history: Sequence[int]) -> Worth:
        gaps = list(map(sub, leader, history))
        variance = (count * sum(map(mul, gaps, gaps)) - sum(gaps) ** 2) / count**3
        doubt = _STANDARD_ERRORS * sqrt(variance)
        return Worth(sum(history) / count / _CERTAIN, doubt / _CERTAIN)

    return map_in_steps(average, rewards)


def _is_settled(worths: Sequence[Worth]) -> bool:
    """Return whether no stop, even with its margin of error added, notably beats the leader."""
    best = max(worth.strokes for worth in worths)
    return all(worth.strokes + worth.doubt <= best + _NEGLIGIBLE_STROKES for worth in worths)


def _latin_square_shuffles(stock: Sequence[Rank], dice: Dice) -> Iterator[list[Rank]]:
    """Yield shuffles of the stock for ever, in batches of `len(stock)`.

    Each batch is a Latin square: it puts each card in each place once, which reduces the noise.
    """
    size = len(stock)
    while True:
        cards, places = dice.sample(stock, size), dice.sample(range(size), size)
        for turn in dice.sample(range(size), size):
            yield [cards[(place + turn) % size] for place in places]
