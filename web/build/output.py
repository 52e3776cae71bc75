"""Writes the site to a folder, and removes nothing but what an earlier build wrote there."""

from pathlib import Path

from .errors import BuildError
from .sources import Files, read_text

INVENTORY = ".golf-site"  # The file that lists what a build wrote.


def check_output(folder: Path) -> None:
    """Raise BuildError unless the folder is missing, is empty or holds an earlier build."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is not a folder")
    if folder.exists() and any(folder.iterdir()) and not (folder / INVENTORY).exists():
        raise BuildError(f"{folder} holds files that Golf did not build; choose another --out")


def write_output(folder: Path, files: Files) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    inventory = folder / INVENTORY
    earlier = set(read_text(inventory).splitlines()) if inventory.exists() else set()
    inventory.write_text("\n".join(files), encoding="utf-8")
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)

    stale = earlier - files.keys()
    for path in sorted(folder.rglob("*")):
        if path.relative_to(folder).as_posix() in stale:
            path.unlink()
            if not any(path.parent.iterdir()):
                path.parent.rmdir()
