"""The ways in which a file reaches a page: as an asset beside it, or inside it."""

import base64
import mimetypes
import re
from collections.abc import Callable
from pathlib import Path

from .cache import digest
from .node import node_modules
from .owner import read_owners_file
from .sources import WEB, Files, read_asset

Publish = Callable[[str, bytes], str]
"""Makes a file available to the page, given its name and content, and returns its address."""

_BUILT_IN_TYPES = mimetypes.MimeTypes()


class Assets:
    """Files whose address changes with their content, so that they can be cached for ever."""

    def __init__(self) -> None:
        self.files: Files = {}

    def add(self, name: str, content: bytes) -> str:
        """Add a file, and return its address."""
        stem, _, suffixes = name.partition(".")
        address = f"assets/{stem}-{digest(content)}.{suffixes}"
        self.files[address] = content
        return address

    def add_beside(self, name: str, content: bytes) -> str:
        """Add a file, and return its address as another asset would name it."""
        return self.add(name, content).removeprefix("assets/")

    def add_folder(self, name: str, files: Files) -> str:
        """Add files in a folder that is named after their content, and return its address."""
        folder = f"assets/{name}-{digest(*files.values())}/"
        self.files |= {folder + file: content for file, content in files.items()}
        return folder


def media_type(name: str) -> str:
    """Return the content type that a browser expects, ignoring this machine's table of types."""
    known = {".js": "text/javascript", ".mjs": "text/javascript", ".webp": "image/webp"}
    known |= {".wasm": "application/wasm", ".woff2": "font/woff2"}
    guess = known.get(Path(name).suffix) or _BUILT_IN_TYPES.guess_type(name)[0]
    return guess or "application/octet-stream"


def data_url(name: str, content: bytes) -> str:
    return f"data:{media_type(name)};base64,{base64.b64encode(content).decode()}"


def publish_file(path: Path, publish: Publish) -> str:
    """Publish one of Golf's files, an npm package's or the owner's, and return its address."""
    whole = path.resolve()
    if whole.is_relative_to(WEB / "node_modules"):
        content = read_asset(node_modules() / whole.relative_to(WEB / "node_modules"))
    else:
        content = read_asset(whole) if whole.is_relative_to(WEB) else read_owners_file(path)
    return publish(re.sub(r"[^a-z0-9.-]", "_", path.name.lower()), content)
