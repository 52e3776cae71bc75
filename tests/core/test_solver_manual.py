import doctest
import re

from golf_core.advice import caddie, endgame, review, sampling
from golf_core.search import sweep
from tests.support import DATA

MANUAL = DATA.parent.parent / "docs/solver.md"


def test_the_worked_example_runs_as_shown():
    results = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert (results.attempted > 0, results.failed) == (True, 0)


def test_the_constants_are_those_of_the_code():
    modules = {
        module.__name__.rpartition(".")[2]: vars(module)
        for module in (caddie, endgame, review, sampling, sweep)
    }
    rows = re.findall(r"\| `(\w+)\.(\w+)` \| ([\d,.]+) \|", MANUAL.read_text(encoding="utf-8"))
    shown = {(module, name): float(value.replace(",", "")) for module, name, value in rows}
    assert shown == {(module, name): modules[module][name] for module, name in shown}
    for name in filter(re.compile("_[A-Z_]+").fullmatch, vars(sampling)):
        assert f"| `sampling.{name}` |" in MANUAL.read_text(encoding="utf-8")
