"""The command in `tools` still writes the lists that ship."""

from itertools import islice
from pathlib import Path

import pytest

from golf_core import Game, Level, graded_deals
from golf_core.deals import lists
from golf_core.dice import Dice
from tools.grading import STANDARDS, belongs, meets
from tools.write_lists import RECIPES, module_text, passing_deals

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", RECIPES)
def test_a_list_starts_and_ends_with_deals_that_pass(name):
    level, rules = RECIPES[name]
    listed = graded_deals(level, rules)
    assert tuple(islice(passing_deals(level, rules), 2)) == listed[:2]
    assert belongs(listed[-1], level, rules)


def test_the_shipped_module_is_as_the_command_writes_it():
    assert lists.LISTS.keys() == RECIPES.keys()
    assert Path(lists.__file__).read_text(encoding="utf-8") == module_text(lists.LISTS)


@pytest.mark.parametrize("player", ["careful", "novice"])
def test_the_club_player_does_not_decide_alone(player):
    easy, start = STANDARDS[Level.EASY], Game(272313).position
    assert meets(easy, start, Dice(1))
    assert not meets(easy._replace(**{f"{player}_least": 1.1}), start, Dice(1))
