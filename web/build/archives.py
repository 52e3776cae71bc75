"""Zip and gzip files that come out the same from the same content."""

import gzip
import io
import zipfile

from .cache import cached_bytes, digest
from .sources import Files


def zipped(files: Files) -> bytes:
    """An uncompressed zip."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def gzipped(content: bytes) -> bytes:
    return cached_bytes(f"gzip-{digest(content)}", lambda: gzip.compress(content, mtime=0))
