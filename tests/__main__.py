"""`python3 -m tests`: sets up the pinned tools and a browser, then runs every check.

With `--quick` it runs only the tests that need no browser and no build, and leaves out the slowest.
Other arguments go to pytest, so `python3 -m tests -k offline` runs fewer tests.
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - a checkout runs without pip's check
    sys.exit(f"Golf needs Python 3.11 or later, and this is Python {sys.version.split()[0]}.")

import tomllib

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
QUICK = ["--ignore=tests/browser", "--ignore=tests/site", "-m", "not slow"]
TRY_CHROMIUM = "from tests.browser.harness import chromium\nwith chromium(): pass"


def succeeds(*command, quiet=False) -> bool:
    return subprocess.run(command, cwd=ROOT, capture_output=quiet).returncode == 0


def make_environment() -> None:
    """Make .venv, or finish one that an earlier run left without pip."""
    if not (PYTHON.exists() and succeeds(PYTHON, "-m", "pip", "--version", quiet=True)):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")


def install_tools() -> None:
    make_environment()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not succeeds(*pip, *extras["dev"], *extras["build"]):
        sys.exit("Could not install the test tools.")


def install_chromium() -> None:
    def starts() -> bool:
        return succeeds(PYTHON, "-c", TRY_CHROMIUM, quiet=True)

    if starts():
        return
    print("Installing Chromium...", flush=True)
    download = [PYTHON, "-m", "playwright", "install", "--no-shell", "chromium"]
    if succeeds(*download, quiet=True) and starts():
        return
    if shutil.which("apt-get"):
        apt = ["apt-get", "-qq"] if os.geteuid() == 0 else ["sudo", "apt-get", "-qq"]
        succeeds(*apt, "update")
        # One at a time: the second only saves time, and not every distribution has it.
        for package in ("chromium", "chromium-headless-shell"):
            succeeds(*apt, "install", "--yes", "--no-install-recommends", package)
    if not starts():
        sys.exit("The tests need Chromium. Install it, put it on PATH and run them again.")


def main() -> None:
    # Containers often set this. Each worker and subprocess would then compile all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    install_tools()
    arguments = [each for each in sys.argv[1:] if each != "--quick"]
    if "--quick" in sys.argv:
        arguments += QUICK
    else:
        install_chromium()
    in_parallel = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
    checks = {
        "lint": ["ruff", "check"],
        "format": ["ruff", "format", "--check"],
        "types": ["mypy"],
        "tests": ["pytest", *in_parallel, *arguments],
    }
    failed = []
    for name, command in checks.items():
        print("$", *command, flush=True)
        if not succeeds(PYTHON, "-m", *command):
            failed.append(name)
    if failed:
        sys.exit("Failed: " + ", ".join(failed))
    print("All checks passed.")


if __name__ == "__main__":
    main()
