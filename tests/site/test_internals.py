"""What web/boot/internals assumes of PyScript and Pyodide."""

import fnmatch
import json

import pytest

from web.build.node import LOCK_FILE
from web.build.sources import BOOT, read_text

ADVICE = "Read web/boot/internals against the new release, then change the versions that it names."

PRIVATE_NAMES = {
    "pyodide.mjs.js": ["_loadSnapshot", "createPyodideModule"],
    "pyodide.asm.mjs.js": [
        "_makeSnapshot",
        "makeMemorySnapshot",
    ],
    "core-*.js": ["onBeforeRunAsync", "getAllKeys", "indexedDB.open("],
}


@pytest.mark.parametrize("package", ["@pyscript/core", "pyodide"])
def test_the_internals_were_checked_against_the_pinned_release(package):
    pinned = json.loads(LOCK_FILE.read_bytes())["packages"][f"node_modules/{package}"]["version"]
    assert f"{package} {pinned}" in read_text(BOOT / "internals/stand_ins.js"), ADVICE


@pytest.mark.parametrize("module", PRIVATE_NAMES)
def test_the_private_names_are_still_there(files, module):
    [name] = fnmatch.filter(files, f"assets/*/{module}")
    assert [each for each in PRIVATE_NAMES[module] if each.encode() not in files[name]] == [], (
        ADVICE
    )
