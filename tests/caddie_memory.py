"""A fixture that saves the caddie from weighing the same sight twice."""

import pytest

from golf_core.advice import advisers, caddie

_weighed = {}


@pytest.fixture(autouse=True, scope="module")
def remember_the_caddies_work():
    """Many tests review the same few games, and the same sight always gets the same answer."""

    def weigh_stops(sight):
        yield
        if sight not in _weighed:
            _weighed[sight] = yield from caddie.weigh_stops(sight)
        return _weighed[sight]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(advisers, "weigh_stops", weigh_stops)
        yield
