import doctest

from tests.support import DATA

MANUAL = DATA.parent.parent / "docs/solver.md"


def test_the_worked_example_runs_as_shown():
    results = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert (results.attempted > 0, results.failed) == (True, 0)
