"""Joins the boot script's modules with Rollup, so that the first paint waits for one file."""

from pathlib import Path

from .cache import cached_bytes, digest
from .node import LOCK_FILE, node_modules, run_script
from .sources import BOOT, read_asset, read_text

SCRIPT = Path(__file__).with_name("bundle.mjs")


def boot_script() -> str:
    def bundle() -> bytes:
        library = node_modules() / "rollup/dist/es/rollup.js"
        job = {"library": library.as_uri(), "input": str(BOOT / "main.js")}
        return run_script(SCRIPT, job).encode()

    sources = map(read_asset, sorted(BOOT.rglob("*.js")))
    key = digest(*sources, LOCK_FILE.read_bytes(), SCRIPT.read_bytes())
    return _stripped(cached_bytes(f"script-{key}", bundle).decode())


def guard_script() -> str:
    """Return the hosted page's one inline script, which the security policy allows by its hash."""
    return _stripped(read_text(BOOT / "guard.js"))


def _stripped(script: str) -> str:
    """Return a script without indentation or comment lines. Every byte delays the first paint."""
    lines = map(str.strip, script.splitlines())
    return "".join(f"{line}\n" for line in lines if line and not line.startswith("//"))
