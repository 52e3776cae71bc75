from collections import Counter
from itertools import permutations

from golf_core.dice import Dice, scatter


def rolls(*seeds):
    dice = Dice(*seeds)
    return [dice.roll(1000) for _ in range(5)]


def test_scatter_is_splitmix64():
    assert [scatter(1), scatter(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_the_rolls_never_change():
    assert rolls(1) == [110, 439, 611, 570, 182]


def test_every_seed_and_its_place_count():
    seeds = [(), (0,), (0, 0), (1,), (-2,), (1, 2), (2, 1), (2**40,)]
    assert len({tuple(rolls(*each)) for each in seeds}) == len(seeds)


def test_a_sample_favours_no_order():
    orders = Counter(tuple(Dice(seed).sample("abc", 3)) for seed in range(3000))
    assert orders.keys() == set(permutations("abc"))
    assert all(430 < count < 570 for count in orders.values())
