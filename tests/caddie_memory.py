"""A fixture that spares the caddie work which most tests do not look at."""

import pytest

from golf_core.advice import advisers, caddie
from golf_core.session import lookback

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
        # Each opening of Statistics reviews this many losses, and the caddie is slow over each.
        patch.setattr(lookback, "_LOSSES_REVIEWED", 2)
        yield
