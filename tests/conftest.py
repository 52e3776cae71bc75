import pytest

from tests.support import restart_seeds


@pytest.fixture(autouse=True)
def _own_chance():
    restart_seeds()
