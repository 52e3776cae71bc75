"""Make archives and compressed files. The same content always gives the same bytes."""

import io
import zipfile
import zlib

from .cache import cached_bytes, digest
from .sources import Files


def zipped(files: Files) -> bytes:
    """Return an uncompressed zip of these files."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def deflated(content: bytes) -> bytes:
    """Compress a file for the page to unpack.

    It is not gzip, because some hosts label every gzip file so that the browser unpacks it first.
    """
    return cached_bytes(f"deflate-{digest(content)}", lambda: zlib.compress(content, level=9))
