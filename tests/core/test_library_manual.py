import doctest

import golf_core
from tests.support import DATA

MANUAL = DATA.parent.parent / "docs/library.md"


def test_the_examples_run_as_shown():
    results = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0


def test_every_public_name_is_described():
    manual = MANUAL.read_text(encoding="utf-8")
    assert [name for name in golf_core.__all__ if name not in manual] == []
