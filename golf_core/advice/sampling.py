"""What each place to stop is worth, estimated from shuffles of the unseen cards.

One backward sweep tells, for one shuffle, which stops can reach a target score. Each shuffle
is solved with foresight, so the figures rank the stops but overstate their chances.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import compress
from math import sqrt
from operator import mul, sub

from ..game.cards import Rank
from ..search.layout import Heights, Layout
from ..search.sweep import BackwardSweep
from ..steps import Steps, paced
from .endgame import WIN_BONUS, Worth

# About a quarter of a second in CPython: 25 samples of a full layout, hundreds of a small one.
_MOST_WORK = 2_500_000_000
_MOST_SAMPLES = 360
_FEWEST_SAMPLES = 24
_SAMPLES_PER_CHECK = 12

# Two samples in three aim at a win. The third aims at a score that is reached about half the
# time. It stands for the three scores around it, and decides when a win is hopeless or sure.
_MEDIAN_EVERY = 3
_MEDIAN_STROKES = 3 * _MEDIAN_EVERY
_WIN_STROKES = WIN_BONUS * _MEDIAN_EVERY // (_MEDIAN_EVERY - 1)

# Successes are whole numbers, because sums of floats differ between versions of Python.
_CERTAIN = 1000

_STANDARD_ERRORS = 2
_NEGLIGIBLE_STROKES = 0.1


def estimating(
    layout: Layout, stock: Sequence[Rank], stops: Collection[Heights]
) -> Steps[list[Worth]]:
    """Sample until one stop is as good as any, or the work allowed for a decision is spent."""
    sweep = BackwardSweep(layout, stops)
    rewards: list[list[int]] = [[] for _ in stops]
    # A first guess: each stock card clears about two cards from the columns.
    median = max(0, min(map(sum, stops)) - 2 * len(stock))
    for count, order in enumerate(_shuffles(stock), 1):
        at_median = count % _MEDIAN_EVERY == 1
        target = median if at_median else 0
        successes = yield from _sampling(sweep, order, target)
        if at_median:
            median += -1 if 2 * max(successes) >= _CERTAIN else 1
            median = max(median, 1 - len(stock))
        for history, success in zip(rewards, successes, strict=True):
            history.append(success * (_MEDIAN_STROKES if target else _WIN_STROKES))
        if sweep.work > _MOST_WORK or count == _MOST_SAMPLES:
            break
        if count >= _FEWEST_SAMPLES and count % _SAMPLES_PER_CHECK == 0:
            worths = yield from _averaging(rewards)
            if _is_settled(worths):
                return worths
    return (yield from _averaging(rewards))


def _sampling(sweep: BackwardSweep, order: Sequence[Rank], target: int) -> Steps[list[int]]:
    """How surely each stop scores `target` or better with the stock in this order."""
    to_spare = max(-target, 0)
    yield from sweep.aiming(max(target, 0), order[1 : len(order) - to_spare])
    # Most of the noise comes from the first card, and the sweep has answered for every rank.
    # Averaging over them is worth twice the samples; favouring the true card limits the bias.
    weights = {top: 2 * order.count(top) for top in order}
    weights[order[0]] += len(order)
    whole = sum(weights.values())

    def share(verdicts: Sequence[bool]) -> int:
        return _CERTAIN * sum(compress(weights.values(), verdicts)) // whole

    by_top = yield from paced(sweep.succeeds, weights)
    return list(map(share, zip(*by_top, strict=True)))


def _averaging(rewards: Sequence[Sequence[int]]) -> Steps[list[Worth]]:
    """Every stop met the same shuffles, so its gap to the leader is surer than its mean."""
    leader = max(rewards, key=sum)
    count = len(leader)

    def average(history: Sequence[int]) -> Worth:
        gaps = list(map(sub, leader, history))
        variance = (count * sum(map(mul, gaps, gaps)) - sum(gaps) ** 2) / count**3
        doubt = _STANDARD_ERRORS * sqrt(variance)
        return Worth(sum(history) / count / _CERTAIN, doubt / _CERTAIN)

    return paced(average, rewards)


def _is_settled(worths: Sequence[Worth]) -> bool:
    best = max(worth.strokes for worth in worths)
    return all(worth.strokes + worth.doubt <= best + _NEGLIGIBLE_STROKES for worth in worths)


def _shuffles(stock: Sequence[Rank]) -> Iterator[list[Rank]]:
    """The same endless series for the same cards, on every machine and version of Python."""
    order = list(stock)
    state = int.from_bytes(bytes(order))
    while True:
        for last in range(len(order) - 1, 0, -1):
            # Knuth's 64-bit linear congruential generator. Its high bits are the good ones.
            state = (6364136223846793005 * state + 1442695040888963407) % 2**64
            other = state * (last + 1) >> 64
            order[last], order[other] = order[other], order[last]
        yield order.copy()
