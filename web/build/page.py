"""Turns the markup in index.html into a page that runs."""

import html
import json
import re
from collections.abc import Mapping

from .opening import early_plan
from .owner import Owner, with_name
from .publishing import Publish, publish_file
from .runtime import INTERPRETER, Runtime
from .scripts import guard_script
from .sources import STATIC, read_text
from .styles import STYLESHEET_LINK, felt_colour

INCLUDE = re.compile(r"<!-- include web/static/(\S+) -->")
STATIC_REFERENCE = re.compile(r'(?<=")web/static/([^"]+)(?=")')
ICON_REFERENCE = re.compile(r'(?<=")web/static/icon(\.svg|-\d+\.png)(?=")')

# boot.js reports errors in the page's own words.
UNUSED_PLUGINS = ["deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"]
NO_PLUGINS = {"plugins": [f"!{name}" for name in UNUSED_PLUGINS]}
# PyScript loads every plug-in for MicroPython unless it is told not to, even with no such script.
MICROPYTHON_CONFIG = f'<mpy-config translate="no" hidden>{json.dumps(NO_PLUGINS)}</mpy-config>'

START_GAME = "from golf_app.main import start\nstart()"


def drop_section(markup: str, marker: str) -> str:
    """Return the markup without the parts between <!-- marker --> and <!-- /marker -->."""
    return re.sub(rf"<!-- {marker} -->.*?<!-- /{marker} -->", "", markup, flags=re.DOTALL)


def render_page(markup: str, owner: Owner, publish: Publish, *, style: str, boot: str = "") -> str:
    """Return the finished page, with `boot` added and `style` in place of its stylesheet links."""
    markup = STYLESHEET_LINK.sub("", drop_section(markup, "unbuilt"))
    if owner.icon:
        markup = ICON_REFERENCE.sub(publish("icon.png", owner.icon.content), markup)
    markup = STATIC_REFERENCE.sub(lambda url: publish_file(STATIC / url[1], publish), markup)
    markup = INCLUDE.sub(lambda include: read_text(STATIC / include[1]), markup)
    colour = f'<meta name="theme-color" content="{html.escape(felt_colour(owner))}">'
    markup = with_name(markup.replace("<title>", f"{colour}\n  <title>", 1), owner.name)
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
