"""The files that run Python in the page: PyScript, Pyodide, the standard library and the game."""

import json
from dataclasses import dataclass

from .archives import zipped
from .bytecode import compiled
from .node import node_modules
from .sources import Files, game_sources
from .stdlib import trimmed_stdlib

# PyScript loads its plug-in for errors even to turn it off.
PYSCRIPT_MODULES = ["core.js", "core-*.js", "error-*.js"]


@dataclass(frozen=True)
class Runtime:
    modules: Files
    """JavaScript modules, which import each other by name."""
    data: Files
    """What those modules fetch, by the name that they ask for."""


def gather_runtime() -> Runtime:
    pyodide, pyscript = node_modules() / "pyodide", node_modules() / "@pyscript/core/dist"
    modules = [pyodide / "pyodide.mjs", pyodide / "pyodide.asm.mjs"]
    modules += [path for pattern in PYSCRIPT_MODULES for path in pyscript.glob(pattern)]
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    game = game_sources()
    return Runtime(
        modules={path.name: path.read_bytes() for path in modules},
        data={
            "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
            "pyodide-lock.json": json.dumps({"info": lock["info"], "packages": {}}).encode(),
            "python_stdlib.zip": zipped(compiled(trimmed_stdlib(game))),
            # The sources go too, for tracebacks. Python checks the bytecode against them.
            "golf.zip": zipped(game | compiled(game)),
        },
    )
