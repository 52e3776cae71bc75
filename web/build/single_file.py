"""Packs the whole game into golf.html, which plays from file://."""

import html

from .archives import deflated
from .owner import Owner
from .page import boot_markup, drop_section, render_page
from .publishing import data_url
from .runtime import Runtime
from .scripts import boot_script
from .sources import Files
from .styles import join_stylesheets


def single_file(
    markup: str, owner: Owner, runtime: Runtime, languages: dict[str, object], notices: str
) -> str:
    # A module at a blob address cannot import "./name", so boot.js maps the bare names.
    modules = dict(runtime.modules)
    for name in runtime.modules:
        relative, bare = f'"./{name}"'.encode(), f'"{name}"'.encode()
        modules = {module: code.replace(relative, bare) for module, code in modules.items()}

    plan = {"modules": _packed(modules), "data": _packed(runtime.data), "languages": languages}
    script = f"<script>\n{boot_script()}</script>"
    page = render_page(
        drop_section(markup, "hosted"),
        owner,
        data_url,
        style=f'<style id="style">\n{join_stylesheets(markup, owner, data_url)}</style>',
        boot=boot_markup(plan, runtime, folder="./", script=script),
    )
    licences = f'<template id="licences">\n{html.escape(notices, quote=False)}</template>'
    return page.replace("</body>", f"{licences}\n</body>")


def _packed(files: Files) -> dict[str, object]:
    """Return the plan's entry for each file, with its compressed content in a data URL."""
    packed = {name: deflated(content) for name, content in files.items()}
    return {
        name: {"url": data_url("packed", content), "size": len(content), "isDeflated": True}
        for name, content in packed.items()
    }
