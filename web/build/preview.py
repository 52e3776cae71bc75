"""The picture that chat programs show in their preview of a link to the site."""

import html
import re

from .errors import BuildError
from .sources import STATIC, Files

PICTURE = "preview.png"


def preview_files(address: str) -> Files:
    """Return the preview's picture, if the site's address is known.

    It is not kept offline, because only chat programs fetch it.
    """
    return {PICTURE: (STATIC / PICTURE).read_bytes()} if address else {}


def with_preview(markup: str, address: str) -> str:
    """Return the markup with the tags for a preview, if the site's address is known.

    Chat programs need the picture's full address. There is no og:url tag, because it would make
    them drop a link's query.
    """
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
