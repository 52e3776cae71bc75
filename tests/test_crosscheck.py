from dataclasses import replace

import pytest

from golf_core import Rules, solve
from golf_core.game.rules import ALL_RULES
from tests import crosscheck
from tests.plain_search import plain_best_score, wander

# Few positions can be reached in this deal under these rules, so it is quick to walk.
DEAL, RULES = "971", Rules("dead-king")


@pytest.fixture
def one_rule(monkeypatch):
    monkeypatch.setattr(crosscheck, "ALL_RULES", [RULES])


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_the_walk_agrees_with_a_plain_search(rules):
    for deal in range(1, 7):
        position = wander(deal, rules, stock_left=deal)
        assert crosscheck.walked_best_score(position) == plain_best_score(position)


@pytest.mark.usefixtures("one_rule")
def test_a_right_solver_passes(capsys):
    assert crosscheck.main([DEAL]) == 0
    assert capsys.readouterr().out == "Up to deal 971: 1 checked, 0 wrong\n"


@pytest.mark.usefixtures("one_rule")
@pytest.mark.parametrize(
    ("fault", "report"),
    [
        ({"score": 30}, "the solver scores 30, and the walk 29"),
        ({"moves": ""}, "the solver's line does not end the hole with 29"),
    ],
)
def test_a_wrong_solver_fails(monkeypatch, capsys, fault, report):
    monkeypatch.setattr(crosscheck, "solve", lambda start: replace(solve(start), **fault))
    assert crosscheck.main([DEAL]) == 1
    assert f"Deal 971, dead-king: {report}\n" in capsys.readouterr().out


@pytest.mark.parametrize("deals", ["0", "3-2", "1-", "many"])
def test_a_bad_range_is_refused(deals):
    with pytest.raises(SystemExit, match="2"):
        crosscheck.main([deals])
