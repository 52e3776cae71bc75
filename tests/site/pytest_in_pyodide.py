"""Runs inside Pyodide, which has started on the shipped library. See test_in_pyodide.py.

pytest needs more of the standard library than the page ships, so the rest is lent to it. The
engine may not borrow: any import made on its behalf must be of a shipped module.
"""

import builtins
import os
import sys
import zipimport
from importlib.machinery import PathFinder

SHIPPED, FULL = "/lib/python314.zip", "/pyodide/python_stdlib.zip"


def module_names(archive):
    paths = [path.rpartition(".")[0] for path in zipimport._read_directory(archive)]
    return {path.removesuffix("/__init__").replace("/", ".") for path in paths}


LENT = module_names(FULL) - module_names(SHIPPED) - set(sys.modules) - {""}


class Lender:
    """Finds a module in the full library once every other finder has failed."""

    @staticmethod
    def find_spec(name, path=None, target=None):
        folder = "/".join([FULL, *name.split(".")[:-1]])
        return PathFinder.find_spec(name, [folder]) if name in LENT else None


def called_by_engine(frame):
    """Whether the engine is the nearest caller outside the standard library."""
    while frame:
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        if package not in sys.stdlib_module_names:
            return package == "golf_core"
        frame = frame.f_back
    return False


def checked_import(name, globals=None, locals=None, fromlist=(), level=0):
    if not level and name in LENT and called_by_engine(sys._getframe(1)):
        raise ModuleNotFoundError(f"the engine needs {name}, which the page does not ship")
    return builtins_import(name, globals, locals, fromlist, level)


builtins_import, builtins.__import__ = builtins.__import__, checked_import
sys.meta_path.append(Lender)
sys.path += ["/tools", "/project"]
sys.dont_write_bytecode = True
os.environ |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "HYPOTHESIS_NO_PLUGINS": "1"}

import pytest  # noqa: E402 - only now can it be found

options = "-q --capture=sys -p no:cacheprovider -p no:faulthandler -o pythonpath="
tests = ["/project/tests/core", "/project/tests/properties/test_play.py"]
command_line = [f"--ignore=/project/tests/core/test_{name}.py" for name in ("cli", "cli_play")]
status = pytest.main([*options.split(), "-m", "not slow", *tests, *command_line])
assert status == 0, status
assert sys.modules["golf_core"].__file__.startswith("/shipped/")
