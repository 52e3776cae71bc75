"""The files that run Python in the page: PyScript, Pyodide, the standard library and the game."""

import json
from dataclasses import dataclass

from .archives import zipped
from .bytecode import compiled
from .node import node_modules
from .sources import BOOT, Files, game_sources, read_asset
from .stdlib import trimmed_stdlib

INTERPRETER = "interpreter.js"
PYODIDE_MODULES = ["pyodide.mjs", "pyodide.asm.mjs"]
# PyScript loads its plug-in for errors even to turn it off.
PYSCRIPT_MODULES = ["core.js", "core-*.js", "error-*.js"]


@dataclass(frozen=True)
class Runtime:
    modules: Files
    """JavaScript modules, which import each other by name."""
    data: Files
    """What those modules fetch, by the name that they ask for."""
    lock_file: dict[str, object]
    """Pyodide's list of the packages that can be installed, which is empty."""


def gather_runtime(*, compile_game: bool = True) -> Runtime:
    """Gather the files. Without `compile_game` that is much quicker, but the page starts slowly."""
    pyodide, pyscript = node_modules() / "pyodide", node_modules() / "@pyscript/core/dist"
    # Some hosts have no type for .mjs, so every module's name ends in .js.
    modules = {f"{name}.js": (pyodide / name).read_bytes() for name in PYODIDE_MODULES}
    modules[INTERPRETER] = read_asset(BOOT / "internals" / INTERPRETER)
    for pattern in PYSCRIPT_MODULES:
        modules |= {path.name: path.read_bytes() for path in pyscript.glob(pattern)}
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    game = game_sources()
    engine = {name: source for name, source in game.items() if name.startswith("golf_core/")}
    return Runtime(
        modules=modules,
        data={
            "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
            "python_stdlib.zip": zipped(compiled(trimmed_stdlib(game))),
            # The engine's sources go too, and Python checks their bytecode against them.
            "golf.zip": zipped(engine | compiled(game) if compile_game else game),
        },
        lock_file={"info": lock["info"], "packages": {}},
    )
