"""Rewrites modern CSS, with Lightning CSS, for the oldest browsers that can run the game."""

import json
from pathlib import Path

from .cache import cached_bytes, digest
from .node import LOCK_FILE, node_modules, run_script

# guard.js turns away browsers that are older still.
OLDEST_BROWSERS = {"chrome": (112, 0), "firefox": (115, 0), "safari": (16, 4), "ios_saf": (16, 4)}
SCRIPT = Path(__file__).with_name("lower_css.mjs")


def lowered(sheets: dict[str, str]) -> dict[str, str]:
    """Return each stylesheet by name, minified and rewritten without nesting or `light-dark()`."""
    targets = {name: major << 16 | minor << 8 for name, (major, minor) in OLDEST_BROWSERS.items()}
    job = {"sheets": sheets, "targets": targets}

    def lower() -> bytes:
        library = node_modules() / "lightningcss-wasm/wasm-node.mjs"
        return run_script(SCRIPT, job | {"library": library.as_uri()}).encode()

    key = digest(json.dumps(job).encode(), LOCK_FILE.read_bytes(), SCRIPT.read_bytes())
    result: dict[str, str] = json.loads(cached_bytes(f"styles-{key}", lower))
    return result
