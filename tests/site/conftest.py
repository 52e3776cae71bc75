import pytest

from web.build.site import assemble


@pytest.fixture(scope="session")
def files():
    """The built site's files, by path."""
    return assemble()


@pytest.fixture(scope="session")
def asset(files):
    """Finds the one asset whose name starts so, whatever its hash."""

    def asset(stem):
        [content] = [files[name] for name in files if name.startswith(f"assets/{stem}-")]
        return content

    return asset
