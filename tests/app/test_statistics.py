"""The lists of rounds and challenges in Statistics."""

import pytest

from tests.app.player import Player, buttons_in
from tests.benchmarks.keen_player import long_history
from tests.support import MemoryStorage, best_line
from web.app.model import commands as do


@pytest.fixture(scope="module")
def history():
    """It has 50 rounds and 25 challenges."""
    return long_history(2000)


def commands(player, kind):
    return [command for _, command in buttons_in(player.markup) if isinstance(command, kind)]


@pytest.mark.parametrize(
    ("opener", "lengthen", "lengths"),
    [
        (do.OpenRound, do.ListMoreRounds, [3, 23, 43, 50]),
        (do.OpenResult, do.ListMoreChallenges, [3, 23, 25]),
    ],
)
def test_a_list_grows_until_it_has_every_one(history, opener, lengthen, lengths):
    player = Player("", MemoryStorage(history))
    player.open("statistics")
    lists = [commands(player, opener)]
    while commands(player, lengthen):
        player.do(lengthen())
        lists.append(commands(player, opener))
    assert lists == [lists[-1][:length] for length in lengths]
    assert len(set(map(repr, lists[-1]))) == lengths[-1]
    player.do(do.Close())
    player.open("statistics")
    assert commands(player, opener) == lists[0]


def test_the_best_round_of_each_length_is_found_among_those_that_are_not_listed():
    player = Player("course=1&level=easy")
    for _ in range(9):
        player.play_out(best_line)
        card = player.session.history.scorecard(player.session.round)
        player.do(do.NextHole())
    for query in ("course=2", "course=3", "course=4&holes=18", "course=5"):
        player = Player(query, player.storage, clock=player.clock)
        while player.session.round:
            player.do(do.NextHole())
    player.open("statistics")
    assert "Course 1" not in player.panel
    assert f"Best round of 9 −{-card.to_par(False)} Best round of 18 +" in player.panel
