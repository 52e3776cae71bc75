import pytest

from tests.browser.harness import built_site


@pytest.fixture(scope="session")
def site():
    with built_site() as folder:
        yield folder
