import pytest

from tests.support import MemoryStorage, open_session


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def session(storage):
    return open_session(storage, "deal=2")
