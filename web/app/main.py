"""Where the page starts."""

import gc
from datetime import datetime
from random import Random

from .dom.address import read_visit
from .dom.inputs import listen_to_player
from .dom.page import Page
from .dom.storage import open_storage
from .launch import launch, play_early_tap


def start() -> None:
    page = Page(launch(read_visit(), open_storage(), lambda: datetime.now().astimezone(), Random()))
    listen_to_player(page)
    page.loop.refresh()
    play_early_tap(page.loop)
    page.learn_if_storage_lasts(ask=False)
    # The build turns the collector off for a faster start. What exists by now lives for good.
    gc.freeze()
    gc.enable()
