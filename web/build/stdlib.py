"""Trims Python's standard library to the modules that the page can reach."""

import ast
import sys
from collections.abc import Iterable, Iterator

from .archives import unzipped
from .cache import cached_bytes, digest
from .errors import BuildError
from .node import LOCK_FILE, node_modules, run_in_pyodide
from .sources import Files, source_path

COMMAND_LINE = ("golf_core/cli", "golf_core/__main__")

# Python loads these on demand, so no import statement names them.
LOADED_ON_DEMAND = [
    "from encodings import ascii, cp437, latin_1, utf_8_sig",
    "from encodings import utf_16, utf_16_be, utf_16_le, utf_32, utf_32_be, utf_32_le",
]

LIST_LOADED_FILES = """
import sys
for module in list(sys.modules.values()):
    spec = getattr(module, "__dict__", {}).get("__spec__")
    print(str(spec and spec.origin).partition(".zip/")[2])
"""


def trimmed_stdlib(game: Files) -> Files:
    """Return the sources that Pyodide, PyScript and the game import."""
    for name, source in game.items():
        _check_syntax(name, source)
    sources = {name: code for name, code in game.items() if not name.startswith(COMMAND_LINE)}
    statements = {*LOADED_ON_DEMAND, *library_imports(sources | _pyscript_package())}
    library = unzipped((node_modules() / "pyodide/python_stdlib.zip").read_bytes())
    return {name: library[name] for name in _files_loaded_by(statements)}


def library_imports(sources: Files) -> Iterator[str]:
    """Yield a statement for each import of the standard library or `pyodide`, even a nested one."""
    library = {*sys.stdlib_module_names, "pyodide"}
    for node in (node for source in sources.values() for node in ast.walk(ast.parse(source))):
        match node:
            case ast.Import(names):
                imports = {alias.name: f"import {alias.name}" for alias in names}
            case ast.ImportFrom(str(module), level=0):
                imports = {module: ast.unparse(node)}
            case _:
                imports = {}
        yield from (line for name, line in imports.items() if name.partition(".")[0] in library)


def _pyscript_package() -> Files:
    """Return the sources of the `pyscript` package, which PyScript installs in the page."""
    folder = node_modules() / "@pyscript/core/src/stdlib/pyscript"
    return {f"pyscript/{path.name}": path.read_bytes() for path in folder.glob("*.py")}


def _check_syntax(name: str, source: bytes) -> None:
    try:
        compile(source, name, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise BuildError(f"{source_path(name)}, line {error.lineno}: {error.msg}") from error


def _files_loaded_by(statements: Iterable[str]) -> list[str]:
    """Return the standard library's files that Pyodide has loaded after running these imports."""
    # A __future__ import is only legal first, so each statement is compiled alone.
    code = f"for statement in {sorted(statements)}: exec(statement, {{}})\n{LIST_LOADED_FILES}"
    key = digest(code.encode(), LOCK_FILE.read_bytes())
    listed = cached_bytes(f"imports-{key}", lambda: run_in_pyodide(code, {}).encode())
    return listed.decode().split()
