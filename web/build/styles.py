"""Joins a page's stylesheets, and has Lightning CSS rewrite them for the oldest browsers."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from .cache import cached_bytes, digest
from .errors import BuildError
from .node import LOCK_FILE, node_modules, run_script
from .owner import Owner, Stylesheet
from .publishing import Publish, publish_file
from .sources import STATIC, read_text

# guard.js turns away browsers that are older still.
OLDEST_BROWSERS = {"chrome": (112, 0), "firefox": (115, 0), "safari": (16, 4), "ios_saf": (16, 4)}
SCRIPT = Path(__file__).with_name("lower_css.mjs")

STYLESHEET_LINK = re.compile(r'[ \t]*<link rel="stylesheet" href="web/static/([^"]+)">\n?')
# The colour that lowered CSS gives the felt. Of a light and a dark one, it finds the light.
_FELT = re.compile(
    r"--felt: ?(?:var\(--lightningcss-light, ?)?(#\w+|(?!var\b)[a-z]+(?:\([^()]*\))?)"
)


class Lowered(NamedTuple):
    """Minified CSS without nesting or `light-dark()`. In it, "golf-file-0" is `files[0]`."""

    code: str
    files: list[str]


def join_stylesheets(markup: str, owner: Owner, publish: Publish) -> str:
    """Return the page's stylesheets and then the owner's as one, and publish their files."""
    paths = [STATIC / name for name in STYLESHEET_LINK.findall(markup)]
    sheets = [*map(_own_sheet, paths), *filter(None, [owner.stylesheet])]
    pairs = zip(sheets, lowered(sheets), strict=True)
    joined = "\n".join(_with_files(sheet.path, result, publish) for sheet, result in pairs)
    return joined.replace("</", "<\\/")  # In golf.html, nothing may close the <style> element.


def felt_colour(owner: Owner) -> str:
    """Return the colour of the usual felt, for the browser's bar and an app's splash screen."""
    sheets = [*filter(None, [owner.stylesheet]), _own_sheet(STATIC / "css/looks.css")]
    return next(found[1] for each in lowered(sheets) if (found := _FELT.search(each.code)))


def lowered(sheets: Sequence[Stylesheet]) -> list[Lowered]:
    """Return each stylesheet as the oldest browsers need it. Raise BuildError if one is wrong."""
    targets = {name: major << 16 | minor << 8 for name, (major, minor) in OLDEST_BROWSERS.items()}
    job = {"sheets": [(path.name, text) for path, text in sheets], "targets": targets}

    def lower() -> bytes:
        library = node_modules() / "lightningcss-wasm/wasm-node.mjs"
        return run_script(SCRIPT, job | {"library": library.as_uri()}).encode()

    key = digest(json.dumps(job).encode(), LOCK_FILE.read_bytes(), SCRIPT.read_bytes())
    results = json.loads(cached_bytes(f"styles-{key}", lower))
    for (path, _), result in zip(sheets, results, strict=True):
        if "error" in result:
            raise BuildError(f"{path} is not valid CSS at {result['error']}")
        if re.match(r"(@charset[^;]*;)?@import", result["code"]):
            raise BuildError(f"{path} uses @import: put those rules in the file itself")
    return [Lowered(**result) for result in results]


def _own_sheet(path: Path) -> Stylesheet:
    return Stylesheet(path, read_text(path))


def _with_files(path: Path, sheet: Lowered, publish: Publish) -> str:
    """Return a sheet's code with the address of each file that it refers to."""

    def address(marker: re.Match[str]) -> str:
        url = urlsplit(sheet.files[int(marker[1])])
        if url.scheme or url.netloc or url.path.startswith("/"):
            raise BuildError(f"{path} refers to {url.geturl()}: name a file beside it instead")
        file = path.parent / unquote(url.path)
        if file.parent.resolve() == STATIC / "places":  # They must be there in the first paint.
            return f"data:image/svg+xml,{quote(read_text(file), safe='/:=,')}"
        return publish_file(file, publish)

    return re.sub(r"golf-file-(\d+)", address, sheet.code)
