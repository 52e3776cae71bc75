"""Compiles Python ahead of time, which saves the page most of its start-up."""

import os
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from .archives import unzipped, zipped
from .cache import cached_bytes, digest
from .node import LOCK_FILE, run, run_in_pyodide
from .sources import Files

PYODIDE_PYTHON = (3, 14)
# Leave out column numbers, which compress badly. Tracebacks keep their lines but lose the carets.
WITHOUT_COLUMNS = {"PYTHONNODEBUGRANGES": "1"}

COMPILE_IN_PYODIDE = """
import py_compile, zipfile
from pathlib import Path

options = {"optimize": 2, "invalidation_mode": py_compile.PycInvalidationMode.CHECKED_HASH}
with zipfile.ZipFile("/job/code.zip") as archive:
    sources = {name: archive.read(name) for name in archive.namelist()}
with zipfile.ZipFile("/job/code.zip", "w") as archive:
    for name, source in sources.items():
        Path("module.py").write_bytes(source)
        py_compile.compile("module.py", "module.pyc", name, doraise=True, **options)
        archive.write("module.pyc", name + "c")
"""


def compiled(sources: Files) -> Files:
    """Return a `.pyc` file for each `.py` file. Only Pyodide's version of Python can make them."""
    native = sys.version_info[:2] == PYODIDE_PYTHON and find_spec("pyodide_build")
    compile_in_place = _compile_with_pyodide_build if native else _compile_under_node
    tool = "pyodide-build" if native else "Pyodide under Node"
    source_archive = zipped(sources)

    def compile_sources() -> bytes:
        print(f"Compiling {len(sources)} modules with {tool}...", file=sys.stderr)
        with tempfile.TemporaryDirectory() as folder:
            archive = Path(folder, "code.zip")
            archive.write_bytes(source_archive)
            compile_in_place(archive)
            return archive.read_bytes()

    recipe = LOCK_FILE.read_bytes(), Path(__file__).read_bytes(), tool.encode()
    key = digest(source_archive, *recipe)
    return unzipped(cached_bytes(f"bytecode-{key}", compile_sources))


def _compile_with_pyodide_build(archive: Path) -> None:
    # The same options as above: no docstrings, and the source's hash in place of its time.
    env = {**os.environ, "PYTHONOPTIMIZE": "2", "SOURCE_DATE_EPOCH": "1000000000"}
    run(sys.executable, "-m", "pyodide_cli", "py-compile", str(archive), env=env | WITHOUT_COLUMNS)


def _compile_under_node(archive: Path) -> None:
    run_in_pyodide(COMPILE_IN_PYODIDE, {"/job": archive.parent}, env=WITHOUT_COLUMNS)
