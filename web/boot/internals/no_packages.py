"""Shipped as `pyodide._package_loader`. The page installs no package."""

from collections import UserString

# A snapshot expects Python to hold this.
from pyodide_js import loadedPackages  # type: ignore[import-not-found]  # noqa: F401

# Pyodide calls their `__str__` from JavaScript, which would get a plain string as its own kind.
SITE_PACKAGES = DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    pass
