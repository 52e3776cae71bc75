import fnmatch
import zlib

import pytest

from web.build.site import assemble


@pytest.fixture(scope="session")
def files():
    """The built site's files, by path."""
    return assemble()


@pytest.fixture(scope="session")
def shipped_zip(files):
    """Finds a zip by its stem, whatever its hash, and unpacks it as the page does."""

    def shipped_zip(stem):
        [name] = fnmatch.filter(files, f"assets/{stem}-*.zip.zlib")
        return zlib.decompress(files[name])

    return shipped_zip
