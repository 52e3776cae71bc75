"""Where the site's sources are, in a checkout and in an installed wheel."""

from pathlib import Path

import golf_core

Files = dict[str, bytes]
"""File contents by relative path, with forward slashes."""

WEB = Path(__file__).resolve().parent.parent
STATIC = WEB / "static"
BOOT = WEB / "boot"
LOCALES = WEB / "locales"
# The wheel carries index.html, netlify.toml and LICENSE inside this package.
ROOT = WEB if (WEB / "index.html").exists() else WEB.parent
# The folders of the engine and the app, by the names under which the browser imports them.
PACKAGES = {"golf_core": Path(golf_core.__file__).parent, "golf_app": WEB / "app"}


def source_path(name: str) -> Path:
    """Return where a file of `game_sources` is on this machine."""
    package, _, rest = name.partition("/")
    return PACKAGES[package] / rest if package in PACKAGES else Path(name)


def game_sources() -> Files:
    """Return the Python files of the engine and the app, under their names in the browser."""
    return {
        f"{name}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for name, folder in PACKAGES.items()
        for path in sorted(folder.rglob("*.py"))
    }


def read_asset(path: Path) -> bytes:
    """Return a file's content, with the same line endings however it was checked out."""
    return read_text(path).encode() if path.suffix in {".js", ".py", ".svg"} else path.read_bytes()


def read_text(path: Path) -> str:
    return path.read_text(encoding="utf-8")
