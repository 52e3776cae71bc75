import doctest
import re

import pytest

import golf_core
from tests.support import DATA

MANUAL = DATA.parent.parent / "docs/library.md"


@pytest.mark.slow
def test_the_examples_run_as_shown():
    results = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0


def test_every_public_name_is_described():
    """A name counts where it opens a code span in the prose, as in `Deal.from_number`."""
    manual = MANUAL.read_text(encoding="utf-8")
    prose = re.sub("```.*?```", "", manual, flags=re.DOTALL)
    described = re.findall(r"`(\w*)[^`]*`", prose)
    assert [name for name in golf_core.__all__ if name not in described] == []
