"""Imports run one way, and only the outermost code meets the world."""

import ast
import sys
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent

# Lowest first. A name stands for a module, or for a folder and all that is in it.
ENGINE_LAYERS = [
    "messages problems errors steps dice looks",
    "game",
    "text search simulated",
    "advice",
    "deals",
    "history",
    "links hints strategies",
    "store",
    "session",
    "__init__ cli __main__",
]
APP_LAYERS = [
    "__init__ suggestions",
    "text",
    "model",
    "widgets commands",
    "dialogs",
    "view host events",
    "launch loop",
    "dom",
    "main",
]
LAYERS = [
    *([f"golf_core.{name}" for name in layer.split()] for layer in ENGINE_LAYERS),
    *([f"web.app.{name}" for name in layer.split()] for layer in APP_LAYERS),
]
MEETS_THE_WORLD = ("golf_core.cli", "golf_core.__main__", "web.app.dom", "web.app.main")

# Whatever is not named here may do I/O, read a clock or know the browser.
PURE_LIBRARY = {
    *("bisect", "collections", "contextlib", "dataclasses", "datetime", "enum"),
    *("functools", "types", "itertools", "json", "math", "operator", "re", "typing", "unicodedata"),
    *("urllib.parse", "zlib", "random.Random", "html.escape", "copy", "inspect.signature"),
}
BROWSER = {"pyscript", "pyodide"}
IMPURE_BUILTINS = {"open", "print", "input", "eval", "exec", "__import__"}
CLOCK_METHODS = {"now", "utcnow", "today"}


def sources():
    paths = [*(ROOT / "golf_core").rglob("*.py"), *(ROOT / "web/app").rglob("*.py")]
    return {
        ".".join(path.relative_to(ROOT).with_suffix("").parts): path.read_text(encoding="utf-8")
        for path in sorted(paths)
    }


SOURCES = sources()


def is_within(name, prefixes):
    return any(f"{name}.".startswith(f"{prefix}.") for prefix in prefixes)


def layer_of(module):
    """The longest matching name decides, so a folder may hold layers of its own."""
    found = [
        (len(name), height)
        for height, names in enumerate(LAYERS)
        for name in names
        if is_within(module, [name])
    ]
    return max(found)[1] if found else None


def imports(module, source):
    """Full names, such as `golf_core.errors.quote`."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            written = "." * node.level + (node.module or "")
            origin = resolve_name(written, module.rpartition(".")[0])
            yield from (f"{origin}.{alias.name}" for alias in node.names)


def own_module(name):
    """The project's module that an imported name comes from, if any."""
    while name:
        for module in (name, f"{name}.__init__"):
            if module in SOURCES:
                return module
        name = name.rpartition(".")[0]
    return None


def is_behind_a_front(module):
    """Return whether a module is inside one of the engine's folders, and is not its front."""
    package, *path = module.split(".")
    return package == "golf_core" and len(path) > 1 and path[1:] != ["__init__"]


def import_faults(module, source):
    for name in imports(module, source):
        root = name.partition(".")[0]
        if own := own_module(name):
            if module.startswith("web.") and is_behind_a_front(own):
                yield f"imports {own}, from behind a front"
            if layer_of(own) > layer_of(module):
                yield f"imports {own}, from a higher layer"
        elif root not in sys.stdlib_module_names | BROWSER:
            yield f"imports {name}, from outside the standard library"
        elif root in BROWSER and not module.startswith("web.app."):
            yield f"imports {name}, which only the page has"
        elif not is_within(name, PURE_LIBRARY) and not is_within(module, MEETS_THE_WORLD):
            yield f"imports {name}, which meets the world"


def impurities(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(
                ast.Name("datetime" | "date") | ast.Attribute(_, "datetime" | "date")
            ):
                if node.attr in CLOCK_METHODS:
                    yield "reads the clock"
            case ast.Call(ast.Name("Random"), []):
                yield "makes unseeded random numbers"
            case ast.Name(name) if name in IMPURE_BUILTINS:
                yield f"uses {name}"


def habits(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(ast.Name("session") | ast.Attribute(_, "session"), name) if (
                name[0] == "_"
            ):
                yield f"reaches into the session for {name}"


def faults(module, source):
    if layer_of(module) is None:
        return ["is in no layer"]
    pure = not is_within(module, MEETS_THE_WORLD)
    return [*import_faults(module, source), *habits(source), *(impurities(source) if pure else ())]


@pytest.mark.parametrize("module", SOURCES)
def test_a_module_keeps_to_its_layer(module):
    assert faults(module, SOURCES[module]) == []


def in_import_order(sources):
    needs = {
        module: set(filter(None, map(own_module, imports(module, source)))) - {module}
        for module, source in sources.items()
    }
    return list(TopologicalSorter(needs).static_order())


def test_imports_make_no_cycle_within_a_layer():
    order = in_import_order(SOURCES)
    assert order.index("golf_core.game.rules") < order.index("golf_core.game.game")
    with pytest.raises(CycleError):
        in_import_order(SOURCES | {"golf_core.game.rules": "from .game import Game"})


@pytest.mark.parametrize(
    ("module", "source", "fault"),
    [
        ("golf_core.game.rules", "from ..text import notation", "higher layer"),
        ("golf_core.game.rules", "def late():\n    import golf_core.search.solver", "higher layer"),
        ("golf_core.game.rules", "from datetime import date\ndate.today()", "reads the clock"),
        (
            "golf_core.game.rules",
            "import datetime\nclock = datetime.datetime.now",
            "reads the clock",
        ),
        ("golf_core.game.rules", "import time", "meets the world"),
        ("golf_core.search.solver", "from random import shuffle", "meets the world"),
        ("golf_core.search.solver", "from random import Random\nRandom()", "unseeded"),
        ("golf_core.search.solver", "print(1)", "uses print"),
        ("golf_core.cli.rate", "import numpy", "outside the standard library"),
        ("golf_core.cli.rate", "import pyscript", "only the page has"),
        ("golf_core.elsewhere.module", "", "in no layer"),
        ("web.app.commands.play", "import pyscript", "meets the world"),
        ("web.app.commands.play", "from ..dom.browser import element", "higher layer"),
        ("web.app.host", "from golf_core.store.save import Save", "behind a front"),
        ("web.app.host", "from golf_core.game.rules import Rules", "behind a front"),
        ("web.app.host", "from golf_core.session.hole import Hole", "behind a front"),
        ("web.app.host", "app.session._save", "reaches into the session"),
        ("web.app.dom.page", "from ...build import build", "outside the standard library"),
    ],
)
def test_these_checks_can_fail(module, source, fault):
    [found] = faults(module, source)
    assert fault in found
