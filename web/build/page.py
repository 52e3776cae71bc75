"""Turns the markup in index.html into a page that runs."""

import base64
import json
import mimetypes
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from .node import node_modules
from .opening import early_plan
from .runtime import INTERPRETER, Runtime
from .scripts import guard_script
from .sources import STATIC, WEB, read_asset, read_text
from .styles import lowered

Publish = Callable[[str, bytes], str]
"""Makes a file available to the page, given its name and content, and returns its address."""

STYLESHEET = re.compile(r'[ \t]*<link rel="stylesheet" href="web/static/([^"]+)">\n?')
INCLUDE = re.compile(r"<!-- include web/static/(\S+) -->")
STATIC_REFERENCE = re.compile(r'(?<=")web/static/([^"]+)(?=")')
CSS_REFERENCE = re.compile(r'(?<=url\()(?!["#])[^)]+')  # Minified, a path has no quotation marks.

# boot.js reports errors in the page's own words.
UNUSED_PLUGINS = ["deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"]
NO_PLUGINS = {"plugins": [f"!{name}" for name in UNUSED_PLUGINS]}
# PyScript loads every plug-in for MicroPython unless it is told not to, even with no such script.
MICROPYTHON_CONFIG = f'<mpy-config translate="no" hidden>{json.dumps(NO_PLUGINS)}</mpy-config>'

START_GAME = "from golf_app.main import start\nstart()"


def drop_section(markup: str, marker: str) -> str:
    """Return the markup without the parts between <!-- marker --> and <!-- /marker -->."""
    return re.sub(rf"<!-- {marker} -->.*?<!-- /{marker} -->", "", markup, flags=re.DOTALL)


def join_stylesheets(markup: str, publish: Publish) -> str:
    """Return the page's stylesheets as one, rewritten for older browsers.

    The files that they refer to are published.
    """

    def resolve(name: str, css: str) -> str:
        folder = (STATIC / name).parent
        return CSS_REFERENCE.sub(lambda url: _publish_file(folder / url[0], publish), css)

    sheets = lowered({name: read_text(STATIC / name) for name in STYLESHEET.findall(markup)})
    return "\n".join(resolve(name, css) for name, css in sheets.items())


def render_page(markup: str, publish: Publish, *, style: str, boot: str = "") -> str:
    """Return the finished page, with `boot` added and `style` in place of its stylesheet links."""
    markup = drop_section(markup, "unbuilt")
    markup = STYLESHEET.sub("", markup)
    markup = STATIC_REFERENCE.sub(lambda url: _publish_file(STATIC / url[1], publish), markup)
    markup = INCLUDE.sub(lambda include: read_text(STATIC / include[1]), markup)
    # The style comes last, because a script waits for any stylesheet before it.
    markup = markup.replace("</head>", f"{boot}\n{style}\n</head>", 1)
    return markup.replace("</body>", f"{MICROPYTHON_CONFIG}\n</body>") if boot else markup


def boot_markup(plan: Mapping[str, object], runtime: Runtime, *, folder: str, script: str) -> str:
    """Return PyScript's own tag, the plan that boot.js follows, the guard and then `script`.

    `folder` is the address from which the runtime's modules are imported.
    """
    config = {"interpreter": folder + INTERPRETER, **NO_PLUGINS}
    plan = {
        **plan,
        **early_plan(),
        "entry": folder + "core.js",
        "imports": [folder + name for name in runtime.modules],
        "lockFile": runtime.lock_file,
    }
    # Escape "</", so that no text in the plan can close its <script> element.
    whole = json.dumps(plan, separators=(",", ":"), ensure_ascii=False)
    plan_text = whole.replace("</", "<\\/")
    # Without a target, PyScript would add an output element of its own to the page.
    return (
        f'<script type="py" target="loading-text" config=\'{json.dumps(config)}\'>\n'
        f"{START_GAME}\n</script>\n"
        f'<script type="application/json" id="boot-plan">{plan_text}</script>\n'
        f"<script>{guard_script()}</script>\n{script}"
    )


def media_type(name: str) -> str:
    """Return the content type that a browser expects, ignoring this machine's table of types."""
    known = {".js": "text/javascript", ".mjs": "text/javascript"}
    known |= {".wasm": "application/wasm", ".woff2": "font/woff2"}
    guess = known.get(Path(name).suffix) or _BUILT_IN_TYPES.guess_type(name)[0]
    return guess or "application/octet-stream"


def data_url(name: str, content: bytes) -> str:
    return f"data:{media_type(name)};base64,{base64.b64encode(content).decode()}"


def _publish_file(path: Path, publish: Publish) -> str:
    path = path.resolve()
    if path.is_relative_to(WEB / "node_modules"):
        path = node_modules() / path.relative_to(WEB / "node_modules")
    return publish(path.name, read_asset(path))


_BUILT_IN_TYPES = mimetypes.MimeTypes()
