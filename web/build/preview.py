"""The title and the picture with which a link to the site unfolds in a chat."""

import html
import re

from .errors import BuildError
from .sources import STATIC, Files

PICTURE = "preview.png"


def preview_files(address: str) -> Files:
    """Outside the offline copy, since only chat programs fetch it."""
    return {PICTURE: (STATIC / PICTURE).read_bytes()} if address else {}


def with_preview(markup: str, address: str) -> str:
    """Chats need the picture's whole address. An og:url would make them drop a link's query."""
    if not address:
        return markup
    if not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", address):
        raise BuildError(f'"{address}" is not an address such as https://example.com/golf/')
    folder = address.removesuffix("index.html").rstrip("/")
    tags = (
        f'<meta property="og:image" content="{html.escape(folder)}/{PICTURE}">\n'
        '  <meta name="twitter:card" content="summary_large_image">\n  '
    )
    return markup.replace("<title>", f"{tags}<title>", 1)
