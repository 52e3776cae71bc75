"""What the built site holds."""

import fnmatch
import json
import re
import shutil
from pathlib import Path

import pytest

from web.build import BuildError
from web.build.archives import unzipped
from web.build.node import LOCK_FILE, node_modules
from web.build.site import assemble
from web.build.sources import ROOT
from web.build.stdlib import library_imports, trimmed_stdlib

CHECKED_HASH = (0b11).to_bytes(4, "little")


def test_the_engine_ships_byte_for_byte(shipped_zip):
    shipped = unzipped(shipped_zip("golf"))
    engine = {
        path.relative_to(ROOT).as_posix(): path.read_bytes()
        for path in (ROOT / "golf_core").rglob("*.py")
    }
    assert "golf_core/game/rules.py" in engine
    assert {name: shipped[name] for name in shipped if re.match(r"golf_core/.*py$", name)} == engine
    # Python runs such bytecode only if it was compiled from the source beside it.
    assert {shipped[name + "c"][4:8] for name in engine} == {CHECKED_HASH}


def test_only_the_engine_and_the_app_are_shipped(shipped_zip):
    assert {Path(name).parts[0] for name in unzipped(shipped_zip("golf"))} == {
        "golf_core",
        "golf_app",
    }


def test_the_standard_library_is_trimmed_and_compiled(shipped_zip):
    shipped = unzipped(shipped_zip("python_stdlib"))
    assert {Path(name).suffix for name in shipped} == {".pyc"}
    assert {"json/decoder.pyc", "encodings/cp437.pyc", "traceback.pyc"} <= shipped.keys()
    assert not {"argparse.pyc", "email/__init__.pyc", "unittest/__init__.pyc"} & shipped.keys()


def test_the_shipped_runtime_keeps_its_ios_guard(files):
    """Pyodide's wasm-gc trampoline crashes WebKit on iOS 18, and 314.0.8 no longer skips it."""
    [name] = fnmatch.filter(files, "assets/*/pyodide.asm.mjs.js")
    function = files[name].decode().partition("function getPyEMTrampolinePtr(){")[2]
    before_trampoline = function.partition("getWasmTrampolineModule()")[0]
    assert re.fullmatch(r"let isIOS=.*iPhone.*;if\(isIOS\)\{return 0\}.{,60}", before_trampoline)


def test_a_new_import_brings_its_modules_along():
    kept = trimmed_stdlib({"golf_app/late.py": b"def later():\n    from html import parser"})
    assert {"html/parser.py", "html/entities.py", "_markupbase.py"} <= kept.keys()


def test_only_library_imports_are_followed():
    source = b"import js, os\nfrom . import csv\nfrom golf_core import x\nfrom pyodide import ffi"
    assert list(library_imports({"a.py": source})) == ["import os", "from pyodide import ffi"]


def test_a_syntax_error_names_its_file():
    for slip in (b"def (", b"return"):
        with pytest.raises(BuildError, match=re.escape(f"{ROOT / 'web/app/slip.py'}, line 1: ")):
            trimmed_stdlib({"golf_app/slip.py": slip})


def test_the_same_sources_give_the_same_site(files, tmp_path, monkeypatch):
    """The second build's cache holds only the npm download, so every other step runs again."""
    download = node_modules().parent
    home = tmp_path / "Zoë (x86) #1 100%"  # Awkward in an address, and in a stack trace.
    cache = home / download.parent.name
    shutil.copytree(download, cache / download.name, symlinks=True)
    monkeypatch.setenv("XDG_CACHE_HOME", str(home))
    again = assemble()
    steps_run = {folder.name.partition("-")[0] for folder in cache.iterdir()}
    assert steps_run >= {"imports", "bytecode", "deflate", "styles", "script"}
    assert [name for name in files | again if files.get(name) != again.get(name)] == []


def test_no_trace_of_the_unbuilt_page_is_left(files):
    for page in ["index.html", "golf.html", "embed.html"]:
        assert not re.search(rb'web/static/|<!-- include|id="unbuilt"', files[page]), page


def test_the_single_file_is_small_enough_and_links_to_no_other_file(files):
    assert len(files["golf.html"]) <= 8_000_000
    assert re.findall(rb'(?:href|src)="(?!data:|#|https:)[^"]*', files["golf.html"]) == []


def test_the_manifest_names_icons_of_the_sizes_that_it_claims(files):
    icons = json.loads(files["manifest.webmanifest"])["icons"]
    widths = [int.from_bytes(files[icon["src"]][16:20]) for icon in icons]
    assert [f"{width}x{width}" for width in widths] == [icon["sizes"] for icon in icons]
    assert widths == [192, 512]


@pytest.mark.parametrize("name", ["licences.txt", "golf.html"])
def test_the_licence_notices_are_carried(files, name):
    notices = files[name].decode()
    for package in ["@pyscript/core", "pyodide", "@fontsource/bitter"]:
        version = json.loads((node_modules() / package / "package.json").read_bytes())["version"]
        assert f"{package} {version}" in notices
    for licence in ["MIT", "Apache License", "Mozilla Public", "Open Font", "Python Software"]:
        assert licence in notices
    assert not re.search("lightningcss-wasm|napi-wasm|axe-core|acorn [0-9]", notices)


def test_the_lock_file_names_no_registry():
    packages = json.loads(LOCK_FILE.read_bytes())["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []


@pytest.mark.parametrize(
    ("options", "picture"),
    [
        ({"address": "https://a.example/golf/index.html"}, "https://a.example/golf/preview.png"),
        ({"origins": ["https://b.example", "https://c.example"]}, "https://b.example/preview.png"),
    ],
)
def test_a_link_unfolds_with_a_picture_once_the_address_is_known(files, options, picture):
    assert (b"og:title" in files["index.html"], b"og:image" in files["index.html"]) == (True, False)
    site = assemble(**options)
    assert f'property="og:image" content="{picture}"' in site["index.html"].decode()
    assert [int.from_bytes(site["preview.png"][at : at + 4]) for at in (16, 20)] == [1200, 630]
    assert b"preview.png" not in site["sw.js"]
    with pytest.raises(BuildError, match="is not an address"):
        assemble(address="a.example/golf")
