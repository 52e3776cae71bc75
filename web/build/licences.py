"""Gathers the notices for everything that the site carries."""

import json
from collections import defaultdict

from .node import LOCK_FILE, node_modules
from .sources import ROOT, STATIC, read_text

NOT_SHIPPED = {
    "@types/emscripten",
    "lightningcss-wasm",
    "napi-wasm",
    "ws",
    "rollup",
    "fsevents",
    "pofile",
}
RULE = "\n\n" + "=" * 78 + "\n\n"


def licence_notices() -> str:
    """Return Golf's licence, the runtime's notice and each npm package's licence, as one text.

    Packages whose licences have the same text are listed together.
    """
    names_by_text = defaultdict(set)
    for path, package in json.loads(LOCK_FILE.read_bytes())["packages"].items():
        name = path.rpartition("node_modules/")[2]
        if not name or name in NOT_SHIPPED or package.get("dev"):
            continue
        file = next((node_modules().parent / path).glob("LICENSE*"), None)
        text = read_text(file) if file else f"Licensed under {package['license']}."
        names_by_text[text.strip()].add(f"{name} {package['version']}")

    notices = ["Golf\n\n" + read_text(ROOT / "LICENSE"), read_text(STATIC / "runtime-notice.txt")]
    notices += ["\n".join([*sorted(names), "", text]) for text, names in names_by_text.items()]
    return RULE.join(notice.strip() for notice in notices) + "\n"
