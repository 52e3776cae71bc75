"""The picture that chat programs show in their preview of a link to the site."""

import html

from .owner import Owner
from .sources import STATIC, Files

PICTURE = "preview.png"


def preview_files(folder: str, owner: Owner) -> Files:
    """Return the preview's picture, if the site's address is known. An owner's icon replaces it.

    It is not kept offline, because only chat programs fetch it.
    """
    picture = owner.icon.content if owner.icon else (STATIC / PICTURE).read_bytes()
    return {PICTURE: picture} if folder else {}


def with_preview(markup: str, folder: str, owner: Owner) -> str:
    """Return the markup with the tags for a preview, if the site's address is known.

    Chat programs need the picture's full address. There is no og:url or canonical address, because
    either would make them drop a link's query.
    """
    if not folder:
        return markup
    card = "summary" if owner.icon else "summary_large_image"
    tags = (
        f'<meta property="og:image" content="{html.escape(folder)}{PICTURE}">\n'
        f'  <meta name="twitter:card" content="{card}">\n  '
    )
    return markup.replace("<title>", f"{tags}<title>", 1)
