"""Trims Python's standard library to the modules that the page can reach."""

import ast
import sys
from collections.abc import Iterable, Iterator

from .archives import unzipped
from .cache import cached_bytes, digest
from .node import LOCK_FILE, node_modules, run_in_pyodide
from .sources import Files

COMMAND_LINE = ("golf_core/cli", "golf_core/__main__")

# Python loads these on demand, so no import statement names them.
LOADED_ON_DEMAND = [
    "import _strptime",
    "from encodings import ascii, cp437, cp1252, latin_1, utf_8_sig",
    "from encodings import utf_16, utf_16_be, utf_16_le, utf_32, utf_32_be, utf_32_le",
]

LIST_LOADED_FILES = """
import sys
for module in list(sys.modules.values()):
    path = str(getattr(module, "__dict__", {}).get("__file__"))
    print(path.partition(".zip/")[2])
"""


def trimmed_stdlib(game: Files) -> Files:
    """The sources that Pyodide loads to start, and to run PyScript's and the game's imports."""
    pyscript = (node_modules() / "@pyscript/core/src/stdlib/pyscript").glob("*.py")
    sources = {f"pyscript/{path.name}": path.read_bytes() for path in pyscript}
    sources |= {name: code for name, code in game.items() if not name.startswith(COMMAND_LINE)}
    statements = {*LOADED_ON_DEMAND, *library_imports(sources)}
    library = unzipped((node_modules() / "pyodide/python_stdlib.zip").read_bytes())
    return {name: library[name] for name in _files_loaded_by(statements)}


def library_imports(sources: Files) -> Iterator[str]:
    """Each import of the standard library or Pyodide's, at any depth, as a statement."""
    library = {*sys.stdlib_module_names, "pyodide"}
    for name, source in sources.items():
        for node in ast.walk(ast.parse(source, name)):
            if isinstance(node, ast.Import):
                modules = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                modules = [node.module]
            else:
                continue
            if any(module.partition(".")[0] in library for module in modules):
                yield ast.unparse(node)


def _files_loaded_by(statements: Iterable[str]) -> list[str]:
    # A __future__ import is only legal first, so each statement is compiled alone.
    code = f"for statement in {sorted(statements)}: exec(statement, {{}})\n{LIST_LOADED_FILES}"
    key = digest(code.encode(), LOCK_FILE.read_bytes())
    listing = cached_bytes(f"imports-{key}", lambda: run_in_pyodide(code, {}).encode())
    return listing.decode().split()
