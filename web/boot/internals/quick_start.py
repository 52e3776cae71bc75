"""Shipped as `sitecustomize`, which Python runs before nearly all of its imports."""

import gc
import zipimport
from types import CodeType
from typing import Any

_LOCAL_HEADER_SIZE = 30

_internals: Any = zipimport
_read_file, _get_module_code = _internals._get_data, _internals._get_module_code
_archives: dict[str, bytes] = {}
_latest: dict[tuple[str, str], tuple[CodeType, bool, str]] = {}


def _get_data(archive: str, entry: tuple[str, int, int, int, int]) -> bytes:
    """Opening a file is slow here. The build's archives have no compression and no extra fields.

    A snapshot holds what is read here, so a visit that starts from one may have empty files.
    """
    path, is_compressed, size, _, offset = entry[:5]
    if is_compressed:
        data: bytes = _read_file(archive, entry)
        return data
    if archive not in _archives:
        with open(archive, "rb") as file:  # noqa: PTH123 - pathlib is not shipped
            _archives[archive] = file.read()
    start = offset + _LOCAL_HEADER_SIZE + len(path) - len(archive) - 1
    return _archives[archive][start : start + size]


def _get_module_code_once(importer: zipimport.zipimporter, name: str) -> object:
    """Python asks twice for each module: for its file's name, and then for its code."""
    key = importer.archive, name
    if key in _latest:
        return _latest.pop(key)
    _latest[key] = _get_module_code(importer, name)
    return _latest[key]


_internals._get_data, _internals._get_module_code = _get_data, _get_module_code_once
# Starting up makes no garbage worth a search. The app turns the collector back on.
gc.disable()
