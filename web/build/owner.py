"""What makes a site its owner's: a name, a stylesheet and an icon."""

import html
import re
import struct
import sys
import unicodedata
from pathlib import Path
from typing import NamedTuple

from golf_core.text.characters import decode_text

from .errors import BuildError

USUAL_NAME = "Golf solitaire"
LONGEST_NAME = 60
LARGEST_FILE = 2**20

_PNG_START, _PNG_END = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"IEND\xaeB`\x82"
_SMALLEST_APP_ICON = 192


class Icon(NamedTuple):
    content: bytes
    width: int
    height: int


class Stylesheet(NamedTuple):
    path: Path
    text: str


class Owner(NamedTuple):
    """An owner's choices. What is left out stays as it is in Golf itself."""

    name: str = ""
    stylesheet: Stylesheet | None = None
    icon: Icon | None = None


NO_OWNER = Owner()


def read_owner(name: str | None, css: Path | None, icon: Path | None) -> Owner:
    """Return the choices that the command line names. Raise BuildError if one is wrong."""
    return Owner(
        "" if name is None else _checked_name(name),
        Stylesheet(css, decode_text(read_owners_file(css))) if css else None,
        _read_icon(icon) if icon else None,
    )


def read_owners_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BuildError(f"cannot read {path}: {error.strerror}") from None
    if len(content) > LARGEST_FILE:
        raise BuildError(f"{path} is larger than 1 MB, and every visitor would download it")
    return content


def as_html(text: str) -> str:
    """Return an owner's text as HTML that is safe in text and in an attribute.

    Slashes and braces are escaped too, because later steps look for paths and blanks in a page.
    """
    return re.sub("[/{}]", lambda mark: f"&#{ord(mark[0])};", html.escape(text))


def with_name(markup: str, name: str) -> str:
    """Return one of Golf's pages under this name, which no language translates."""
    if not name:
        return markup
    written = as_html(name)
    return (
        markup.replace(f'"{USUAL_NAME}"', f'"{written}"')
        .replace(f">{USUAL_NAME}<", f' translate="no">{written}<')
        .replace("</head>", f'<meta name="application-name" content="{written}">\n</head>', 1)
    )


def _checked_name(given: str) -> str:
    name = given.strip()
    if not 0 < len(name) <= LONGEST_NAME:
        raise BuildError(f"--name must have 1 to {LONGEST_NAME} characters, not {len(name)}")
    if any(unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") for char in name):
        raise BuildError("--name must be one line of plain text")
    return name


def _read_icon(path: Path) -> Icon:
    content = read_owners_file(path)
    if not (content.startswith(_PNG_START) and _PNG_END in content[len(_PNG_START) + 8 :]):
        raise BuildError(f"{path} is not a whole PNG picture")
    icon = Icon(content, *struct.unpack_from(">II", content, len(_PNG_START)))
    if icon.width != icon.height or icon.width < _SMALLEST_APP_ICON:
        print(
            f"golf-web: {path} is {icon.width} by {icon.height}. To install the site as an app,"
            f" a browser wants a square of {_SMALLEST_APP_ICON} or more.",
            file=sys.stderr,
        )
    return icon
