"""Lays out the hosted site: a few fixed names, and assets that are named after their content."""

import json
from collections.abc import Sequence

from .archives import deflated
from .cache import digest
from .headers import header_rules, headers_file, integrity
from .languages import language_plan, pack_languages
from .licences import licence_notices
from .page import boot_markup, data_url, join_stylesheets, render_page
from .preview import preview_files, with_preview
from .runtime import Runtime, gather_runtime
from .scripts import boot_script
from .single_file import single_file
from .sources import BOOT, ROOT, STATIC, Files, read_asset, read_text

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


class Assets:
    """Files whose address changes with their content, so that they can be cached for ever."""

    def __init__(self) -> None:
        self.files: Files = {}

    def add(self, name: str, content: bytes) -> str:
        """Add a file, and return its address."""
        stem, _, suffixes = name.partition(".")
        address = f"assets/{stem}-{digest(content)}.{suffixes}"
        self.files[address] = content
        return address

    def add_beside(self, name: str, content: bytes) -> str:
        """Add a file, and return its address as another asset would name it."""
        return self.add(name, content).removeprefix("assets/")

    def add_folder(self, name: str, files: Files) -> str:
        """Add files in a folder that is named after their content, and return its address."""
        folder = f"assets/{name}-{digest(*files.values())}/"
        self.files |= {folder + file: content for file, content in files.items()}
        return folder


def assemble(origins: Sequence[str] = (), address: str = "") -> Files:
    """Return all of the site's files. The security policy names `origins` as the site's own."""
    headers = headers_file(header_rules(origins))
    address = address or next(iter(origins), "")
    markup = read_text(ROOT / "index.html")
    runtime, assets = gather_runtime(), Assets()
    # The service worker does not cache the languages, because a visitor needs only one.
    languages, on_request = pack_languages(), Assets()
    plan: dict[str, object] = {"languages": language_plan(languages, on_request.add)}
    plan |= {"serviceWorker": "sw.js", "singleFile": "golf.html"}
    pages = _pages(with_preview(markup, address), runtime, assets, plan)
    pages["sw.js"] = _service_worker(pages, assets)
    packed_languages = language_plan(languages, data_url)
    pages["golf.html"] = single_file(markup, runtime, packed_languages, pages["licences.txt"])
    pages["_headers"] = headers
    texts = {name: text.encode() for name, text in pages.items()}
    return assets.files | on_request.files | GIT_ATTRIBUTES | preview_files(address) | texts


def assemble_for_watching() -> Files:
    """Return a site that is quick to build, is never kept offline and reloads when it changes."""
    assets = Assets()
    plan: dict[str, object] = {"languages": language_plan(pack_languages(), assets.add)}
    pages = _pages(read_text(ROOT / "index.html"), gather_runtime(compile_game=False), assets, plan)
    build_id = digest(*(page.encode() for page in pages.values()))
    reloader = assets.add("reload.js", read_asset(BOOT / "watching/reload.js"))
    script = f'<script src="{reloader}" data-build="{build_id}" defer></script>'
    pages["index.html"] = pages["index.html"].replace("</body>", f"{script}</body>")
    pages["sw.js"] = read_text(BOOT / "watching/sw.js")
    pages["build-id.txt"] = build_id  # It is written last, so the page reloads on a whole site.
    return assets.files | {name: text.encode() for name, text in pages.items()}


def _pages(
    markup: str, runtime: Runtime, assets: Assets, plan: dict[str, object]
) -> dict[str, str]:
    """Return the files that keep their names from build to build, and add what they need."""
    return {
        "index.html": _hosted_page(markup, assets, _boot_markup(runtime, assets, plan)),
        "embed.html": _hosted_page(read_text(STATIC / "embed/embed.html"), assets),
        MANIFEST: _manifest(assets),
        "licences.txt": licence_notices(),
    }


def _hosted_page(markup: str, assets: Assets, boot: str = "") -> str:
    stylesheet = assets.add("style.css", join_stylesheets(markup, assets.add_beside).encode())
    # An installed app is known by its manifest's address, so that one never changes.
    markup = markup.replace(f"web/static/{MANIFEST}", MANIFEST)
    link = f'<link id="style" rel="stylesheet" href="{stylesheet}">'
    return render_page(markup, assets.add, style=link, boot=boot)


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


def _manifest(assets: Assets) -> str:
    manifest = json.loads(read_text(STATIC / MANIFEST))
    for icon in manifest["icons"]:
        icon["src"] = assets.add(icon["src"], (STATIC / icon["src"]).read_bytes())
    return json.dumps(manifest, indent=2)


def _service_worker(pages: dict[str, str], assets: Assets) -> str:
    code = read_text(BOOT / "sw.js")
    build = {
        "id": digest(code.encode(), *(page.encode() for page in pages.values())),
        "pages": list(pages),
        "assets": {
            address: {"integrity": integrity(content), "size": len(content)}
            for address, content in assets.files.items()
        },
    }
    return f"const BUILD = {json.dumps(build, indent=2)};\n\n{code}"
