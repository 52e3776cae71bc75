"""The command in `tools` still writes the puzzles that ship."""

from itertools import islice
from pathlib import Path

import pytest

from golf_core.deals import puzzle_list
from golf_core.deals.puzzles import puzzle_setup
from tools.write_puzzles import COUNT, finding_puzzles, module_text

pytestmark = pytest.mark.slow


def test_the_first_that_it_finds_are_those_that_ship():
    found = dict(islice(finding_puzzles(), 5))
    assert len(found) == 5
    assert found == {number: puzzle_setup(number) for number in found}


def test_the_shipped_module_is_as_the_command_writes_it():
    shipped = Path(puzzle_list.__file__).read_text(encoding="utf-8")
    assert shipped == module_text(map(puzzle_setup, range(1, COUNT + 1)))
