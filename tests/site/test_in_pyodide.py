"""Runs Python in the runtime that players get: 32-bit, with a trimmed standard library."""

import re
from pathlib import Path

import pytest

from web.build.node import node_modules, run_in_pyodide
from web.build.sources import ROOT

SITE_PACKAGES = Path(pytest.__file__).parent.parent


@pytest.fixture
def run_as_shipped(shipped_zip, tmp_path):
    (tmp_path / "stdlib.zip").write_bytes(shipped_zip("python_stdlib"))
    (tmp_path / "golf.zip").write_bytes(shipped_zip("golf"))
    mounts = {
        "/shipped": tmp_path,
        "/pyodide": node_modules() / "pyodide",
        "/project": ROOT,
        "/tools": SITE_PACKAGES,
    }
    prelude = "import sys; sys.path.insert(0, '/shipped/golf.zip')\n"
    return lambda code: run_in_pyodide(prelude + code, mounts, stdlib=tmp_path / "stdlib.zip")


def test_what_python_loads_on_demand_is_shipped(run_as_shipped):
    printed = run_as_shipped("""
import traceback
for codec in "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp437 latin-1".split():
    assert "é".encode(codec).decode(codec) == "é"
import golf_core.game.cards
try:
    golf_core.game.card
except AttributeError:
    print(traceback.format_exc())
print(golf_core.game.cards.__file__)
""")
    assert "Did you mean" in printed
    assert "/shipped/golf.zip/golf_core/game/cards.pyc" in printed


def test_the_engine_passes_its_own_tests(run_as_shipped):
    printed = run_as_shipped((Path(__file__).parent / "pytest_in_pyodide.py").read_text())
    assert re.search(r"\d+ passed", printed), printed
