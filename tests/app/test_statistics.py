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


def opened(history):
    player = Player("", MemoryStorage(history))
    player.open("statistics")
    return player


@pytest.mark.parametrize(
    ("opener", "turn_to", "count"),
    [(do.OpenRound, do.ListRounds, 50), (do.OpenResult, do.ListChallenges, 25)],
)
def test_the_pages_of_a_list_have_every_one_once(history, opener, turn_to, count):
    player, last, listed = opened(history), count // 5 - 1, []
    for page in range(last + 1):
        player.do(turn_to(page))
        neighbours = [turn_to(each) for each in (page + 1, page - 1) if 0 <= each <= last]
        assert commands(player, turn_to) == neighbours
        listed += commands(player, opener)
    assert len(listed) == len(set(map(repr, listed))) == count


def test_back_from_a_round_keeps_the_page_and_the_filter(history):
    player = opened(history)
    player.do(do.Edit("unassisted", True))
    player.do(do.ListRounds(7))
    listed = commands(player, do.OpenRound)
    player.do(listed[0])
    player.do(do.Back())
    assert (commands(player, do.OpenRound), player.app.screen.forms.unassisted) == (listed, True)


@pytest.mark.parametrize(
    "steps", [[do.Edit("unassisted", True)], [do.Close(), do.Open(do.Section.STATISTICS)]]
)
def test_another_filter_or_opening_begins_with_the_latest(history, steps):
    player = opened(history)
    latest = commands(player, do.OpenRound)
    for step in (do.ListRounds(7), *steps):
        player.do(step)
    assert commands(player, do.OpenRound) == latest


def test_the_best_round_of_each_length_is_found_among_those_that_are_not_listed():
    player = Player("course=1&level=easy")
    for _ in range(9):
        player.play_out(best_line)
        card = player.session.history.scorecard(player.session.round)
        player.do(do.NextHole())
    for query in ("course=2", "course=3", "course=4&holes=18", "course=5", "course=6"):
        player = Player(query, player.storage, clock=player.clock)
        while player.session.round:
            player.do(do.NextHole())
    player.open("statistics")
    assert "Course 1" not in player.panel
    assert f"Best round of 9 −{-card.to_par(False)} Best round of 18 +" in player.panel
