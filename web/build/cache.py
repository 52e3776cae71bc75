"""Keeps the results of slow steps between builds. Several builds may share it at once."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path


def digest(*parts: bytes) -> str:
    """Return a short hash of some content, for use in a name."""
    hashes = b"".join(hashlib.sha256(part).digest() for part in parts)
    return hashlib.sha256(hashes).hexdigest()[:12]


def cached_folder(name: str, fill: Callable[[Path], object]) -> Path:
    """Return the cache's folder of this name, calling `fill` to fill it the first time."""
    folder = _cache_root() / name
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            fill(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():  # Otherwise another build got there first.
                    raise
    return folder


def cached_bytes(name: str, make: Callable[[], bytes]) -> bytes:
    """Return the cached bytes of this name, calling `make` to produce them the first time."""
    folder = cached_folder(name, lambda draft: (draft / "content").write_bytes(make()))
    return (folder / "content").read_bytes()


def _cache_root() -> Path:
    base = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(base).absolute() / "golf-solitaire"
