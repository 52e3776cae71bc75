"""Imports run one way: rules, then advice, then the session, then the page, then the browser."""

import ast
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
ENGINE = sorted((ROOT / "golf_core").glob("*.py"))
APP = sorted((ROOT / "web/app").rglob("*.py"))

GAME = {"errors", "steps", "cards", "rules", "deal", "position", "game", "notation", "decoding"}
LASTING = {"par", "schedule", "record", "rounds", "hole", "stats", "settings", "links"}
LASTING |= {"save", "store", "locker", "backup", "session"}
OUTERMOST = {"__init__", "__main__", "cli"}
IO_MODULES = {"os", "sys", "io", "pathlib", "time", "subprocess", "socket", "argparse"}


def imports(path):
    """Relative ones keep their leading dots."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = [node.module] if node.module else [alias.name for alias in node.names]
            yield from ("." * node.level + name for name in names)


def layer(module):
    if module in GAME:
        return 0
    return 2 if module in LASTING else 3 if module in OUTERMOST else 1


@pytest.mark.parametrize("path", ENGINE, ids=lambda path: path.stem)
def test_the_engine_imports_only_downwards_and_the_standard_library(path):
    for name in imports(path):
        if name.startswith("."):
            assert layer(name[1:]) <= layer(path.stem), name
        else:
            assert name.partition(".")[0] in sys.stdlib_module_names, name
            assert path.stem in OUTERMOST or name not in IO_MODULES, name


@pytest.mark.parametrize("path", APP, ids=lambda path: str(path.relative_to(ROOT)))
def test_only_the_adapters_know_the_browser(path):
    roots = {name.lstrip(".").partition(".")[0] for name in imports(path)}
    assert "build" not in roots
    if path.parent.name != "dom" and path.stem != "main":
        assert not roots & {"js", "pyodide", "pyscript", "dom"}
