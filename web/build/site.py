"""Lays out the hosted site: a few fixed names, and assets that are named after their content."""

import json
import re
from collections.abc import Sequence

from .archives import deflated
from .cache import digest
from .errors import BuildError
from .headers import header_rules, headers_file, integrity
from .languages import language_plan, lasting_catalogues, pack_languages
from .licences import licence_notices
from .owner import NO_OWNER, Owner, as_html, with_name
from .page import boot_markup, render_page
from .preview import preview_files, with_preview
from .publishing import Assets, data_url
from .rules_pages import rules_pages, sitemap
from .runtime import Runtime, gather_runtime
from .scripts import boot_script
from .single_file import single_file
from .sources import BOOT, ROOT, STATIC, WEB, Files, read_asset, read_text
from .styles import felt_colour, join_stylesheets

MANIFEST = "manifest.webmanifest"
# The code that Python runs before the page takes a snapshot of it. A snapshot cannot hold the
# browser's objects, so this does not import `main` or `dom`. It also clears Python's cached listing
# of the current folder, where PyScript is about to write its own package. Python would notice that
# from the folder's modification time, but some browsers have too coarse a clock.
PRELOAD = """
import os, sys, golf_app.launch
if os.getcwd() in sys.path_importer_cache:
    del sys.path_importer_cache[os.getcwd()]
"""

# Assets are checked by their hashes, so a site that is published through git must keep its bytes.
GIT_ATTRIBUTES = {"assets/.gitattributes": b"* -text\n"}


def assemble(origins: Sequence[str] = (), address: str = "", owner: Owner = NO_OWNER) -> Files:
    """Return all of the site's files. The security policy names `origins` as the site's own."""
    headers = headers_file(header_rules(origins))
    folder = _folder_at(address or next(iter(origins), ""))
    markup = _with_address(read_text(ROOT / "index.html"), address)
    runtime, assets = gather_runtime(), Assets()
    # The service worker keeps only `pages` and `assets`. A visitor needs only one language, and the
    # game's own help has the words of the rules.
    languages, on_request = pack_languages(), Assets()
    plan: dict[str, object] = {"languages": language_plan(languages, on_request.add)}
    plan |= {"serviceWorker": "sw.js", "singleFile": "golf.html"}
    pages = _pages(with_preview(markup, folder, owner), owner, runtime, assets, plan)
    pages["sw.js"] = _service_worker(pages, assets)
    packed = language_plan(languages, data_url)
    pages["golf.html"] = single_file(markup, owner, runtime, packed, pages["licences.txt"])
    pages |= _rules_pages(folder, owner, on_request) | sitemap(folder) | {"_headers": headers}
    pages["404.html"] = _not_found_page(folder, owner)
    texts = {name: text.encode() for name, text in pages.items()}
    others = lasting_catalogues() | GIT_ATTRIBUTES | preview_files(folder, owner)
    return assets.files | on_request.files | others | texts


def assemble_for_watching(owner: Owner = NO_OWNER) -> Files:
    """Return a site that is quick to build, is never kept offline and reloads when it changes."""
    assets, runtime = Assets(), gather_runtime(compile_game=False)
    plan: dict[str, object] = {"languages": language_plan(pack_languages(), assets.add)}
    pages = _pages(read_text(ROOT / "index.html"), owner, runtime, assets, plan)
    pages |= _rules_pages("", owner, assets)
    build_id = digest(*(page.encode() for page in pages.values()))
    reloader = assets.add("reload.js", read_asset(WEB / "build/watching/reload.js"))
    script = f'<script src="{reloader}" data-build="{build_id}" defer></script>'
    pages["index.html"] = pages["index.html"].replace("</body>", f"{script}</body>")
    pages["sw.js"] = read_text(WEB / "build/watching/sw.js")
    pages["build-id.txt"] = build_id  # It is written last, so the page reloads on a whole site.
    return assets.files | {name: text.encode() for name, text in pages.items()}


def _folder_at(address: str) -> str:
    """Return the site's address as a folder that ends in a slash, or "" if it is not known."""
    if address and not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", address):
        raise BuildError(f'"{address}" is not an address such as https://example.com/golf/')
    return address and re.sub(r"[^/]*\.html$", "", address).rstrip("/") + "/"


def _with_address(markup: str, address: str) -> str:
    """Return the game's markup with the address that its shared links begin with, if any."""
    # Some hosts refuse the bare folder, so an address that names a page is kept as it is.
    page = address if address.endswith(".html") else _folder_at(address)
    tag = f'<meta name="golf-address" content="{as_html(page)}">\n  ' if address else ""
    return markup.replace("<title>", f"{tag}<title>", 1)


def _not_found_page(folder: str, owner: Owner) -> str:
    """Return the page for a missing file. It names no asset, as a host shows it at any depth.

    Without one, some hosts answer for a missing asset with the game's page and the status 200.
    """
    markup = with_name(read_text(STATIC / "404.html"), owner.name)
    return markup.replace('href="/"', f'href="{as_html(folder)}"') if folder else markup


def _pages(
    markup: str, owner: Owner, runtime: Runtime, assets: Assets, plan: dict[str, object]
) -> dict[str, str]:
    """Return the files that keep their names from build to build, and add what they need."""
    return {
        "index.html": _hosted_page(markup, owner, assets, _boot_markup(runtime, assets, plan)),
        "embed.html": _hosted_page(read_text(STATIC / "embed/embed.html"), owner, assets),
        MANIFEST: _manifest(owner, assets),
        "licences.txt": licence_notices(),
    }


def _rules_pages(folder: str, owner: Owner, assets: Assets) -> dict[str, str]:
    frame = _hosted_page(read_text(STATIC / "rules/rules.html"), owner, assets)
    return rules_pages(frame, folder, owner.name)


def _hosted_page(markup: str, owner: Owner, assets: Assets, boot: str = "") -> str:
    css = join_stylesheets(markup, owner, assets.add_beside)
    # An installed app is known by its manifest's address, so that one never changes.
    markup = markup.replace(f"web/static/{MANIFEST}", MANIFEST)
    link = f'<link id="style" rel="stylesheet" href="{assets.add("style.css", css.encode())}">'
    return render_page(markup, owner, assets.add, style=link, boot=boot)


def _boot_markup(runtime: Runtime, assets: Assets, plan: dict[str, object]) -> str:
    folder = "./" + assets.add_folder("runtime", runtime.modules)
    data = {name: _download(name, content, assets) for name, content in runtime.data.items()}
    build = digest(folder.encode(), json.dumps(data).encode(), PRELOAD.encode())
    plan = plan | {"data": data, "preload": PRELOAD, "snapshot": f"snapshot-{build}"}
    script = f'<script src="{assets.add("boot.js", boot_script().encode())}"></script>'
    return boot_markup(plan, runtime, folder=folder, script=script)


def _download(name: str, content: bytes, assets: Assets) -> dict[str, object]:
    """Add one of the runtime's data files as an asset, and return its entry in the plan."""
    # Hosts do not compress a zip, and one that is compressed whole is smaller than file by file.
    is_deflated = name.endswith(".zip")
    if is_deflated:
        name, content = f"{name}.zlib", deflated(content)
    return {"url": assets.add(name, content), "size": len(content), "isDeflated": is_deflated}


def _manifest(owner: Owner, assets: Assets) -> str:
    manifest = json.loads(read_text(STATIC / MANIFEST))
    manifest |= dict.fromkeys(("background_color", "theme_color"), felt_colour(owner))
    if owner.name:
        manifest |= dict.fromkeys(("name", "short_name"), owner.name)
    if icon := owner.icon:
        src, sizes = assets.add("icon.png", icon.content), f"{icon.width}x{icon.height}"
        manifest["icons"] = [{"src": src, "sizes": sizes, "type": "image/png"}]
    else:
        for each in manifest["icons"]:
            each["src"] = assets.add(each["src"], (STATIC / each["src"]).read_bytes())
    # The service worker looks for paths in this file, and must not find one in the owner's name.
    name = json.dumps(owner.name)
    return json.dumps(manifest, indent=2).replace(name, name.replace("/", "\\/"))


def _service_worker(pages: dict[str, str], assets: Assets) -> str:
    code = read_text(BOOT / "sw.js")
    build = {
        "id": digest(code.encode(), *(page.encode() for page in pages.values())),
        "pages": list(pages),
        "assets": {address: integrity(content) for address, content in assets.files.items()},
    }
    return f"const BUILD = {json.dumps(build, indent=2)};\n\n{code}"
