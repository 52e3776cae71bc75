"""Fetches the pinned npm packages, and runs scripts and Pyodide under Node."""

import json
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from .cache import cached_folder, digest
from .errors import BuildError
from .sources import WEB

LOCK_FILE = WEB / "package-lock.json"
OLDEST_NODE = 18


def node_modules(*, dev: bool = False) -> Path:
    """Return the folder of pinned npm packages. With `dev`, it includes those that tests use."""
    group = "--include=dev" if dev else "--omit=dev"

    def install(folder: Path) -> None:
        npm = _find("npm")
        print("Fetching the pinned npm packages...", file=sys.stderr)
        shutil.copy(WEB / "package.json", folder)
        shutil.copy(LOCK_FILE, folder)
        run(npm, "ci", group, "--ignore-scripts", "--no-audit", "--cache=downloads", cwd=folder)
        shutil.rmtree(folder / "downloads")

    name = f"npm-{digest(LOCK_FILE.read_bytes(), group.encode())}"
    return cached_folder(name, install) / "node_modules"


def run_in_pyodide(
    code: str,
    mounts: Mapping[str, Path],
    stdlib: Path | None = None,
    env: Mapping[str, str] | None = None,
) -> str:
    """Run `code` with the given folders mounted, and return what it prints."""
    pyodide = node_modules() / "pyodide"
    job = {
        "pyodide": (pyodide / "pyodide.mjs").as_uri(),
        "folder": str(pyodide),
        "stdlib": str(stdlib or pyodide / "python_stdlib.zip"),
        "mounts": {inside: str(folder) for inside, folder in mounts.items()},
        "code": code,
        "env": dict(env or {}),
    }
    return run_script(Path(__file__).with_name("run_pyodide.mjs"), job)


def run_script(script: Path, job: Mapping[str, object]) -> str:
    """Run a Node script with `job` as JSON on its standard input, and return what it prints.

    The job is not passed as an argument, because Windows limits the size of those.
    """
    return run(_find("node"), str(script), stdin=json.dumps(job))


def run(
    *command: str, cwd: Path | None = None, env: Mapping[str, str] | None = None, stdin: str = ""
) -> str:
    """Run a command and return what it prints. Raise BuildError if it fails."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env=env,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise BuildError(f"{Path(command[0]).name} failed:\n{done.stdout}{done.stderr}".strip())
    return done.stdout


def _find(program: str) -> str:
    """Return the path of `node` or `npm`. Raise BuildError if it is missing or Node is too old."""
    need = f"the build needs Node.js {OLDEST_NODE} or later with npm"
    node, path = shutil.which("node"), shutil.which(program)
    if not node or not path:
        raise BuildError(f"{need}, and `{program if node else 'node'}` is not on PATH")
    version = run(node, "--version").strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(f"{need}, and this is {version}")
    return path
