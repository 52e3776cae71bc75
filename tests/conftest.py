import gc

import pytest

from tests.support import restart_seeds


def pytest_configure():
    """The engine makes many objects and few cycles, so looking for them often only costs time."""
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def _own_chance():
    restart_seeds()
