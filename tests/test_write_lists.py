"""The command in `tools` still writes the lists that ship."""

from pathlib import Path

import pytest

from golf_core import Game, Level
from golf_core.deals import lists
from golf_core.deals.graded import parse_gaps, read_list
from golf_core.dice import Dice
from tools.grading import STANDARDS, meets
from tools.write_lists import RECIPES, format_gaps, module_text

pytestmark = pytest.mark.slow


def test_gaps_are_read_as_they_were_written():
    assert format_gaps([1, 27, 29]) == "BbAC"
    numbers = (25, 51, 727, 728, 2**31 - 1)
    assert parse_gaps(format_gaps(numbers)) == numbers


@pytest.mark.parametrize("name", RECIPES)
def test_a_sample_of_each_list_is_graded_the_same_again(name):
    recipe, listed = RECIPES[name], read_list(name)
    assert len(listed) == recipe.length
    # Listed deals can be very far apart, so only the numbers just before each one are tried.
    for place in (0, Dice(1).roll(len(listed)), len(listed) - 1):
        reach = 20 if "hard" in name else 100
        tried = range(max(1, listed[place] - reach), listed[place] + 1)
        assert list(filter(recipe.passes, tried)) == [each for each in listed if each in tried]


def test_the_shipped_module_is_as_the_command_writes_it():
    assert lists.LISTS.keys() == RECIPES.keys()
    assert Path(lists.__file__).read_text(encoding="utf-8") == module_text(lists.LISTS)


@pytest.mark.parametrize("player", ["careful", "novice"])
def test_the_club_player_does_not_decide_alone(player):
    easy, start = STANDARDS[Level.EASY], Game(272313).position
    assert meets(easy, start, Dice(1))
    assert not meets(easy._replace(**{f"{player}_least": 1.1}), start, Dice(1))
