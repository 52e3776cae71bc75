"""Where the page starts."""

import gc
from datetime import datetime
from importlib import import_module
from random import Random

import js
from pyodide.ffi import create_once_callable

from golf_core.session.storage import MemoryStorage

from .dom.inputs import listen_to_player
from .dom.language import take_catalogue
from .dom.page import Page
from .dom.storage import open_storage
from .dom.visit import read_visit
from .launch import launch, take_over
from .model.visit import Early, Visit
from .view.page import view

_LATE_MS = 300


def rehearse() -> None:
    """Fill the caches that a first visit and a return need, so that a snapshot holds them."""
    storage = MemoryStorage()
    for early in (Early(opening=""), Early()):
        view(launch(Visit("", early=early), storage, lambda: datetime(2000, 1, 1), Random(0)))


def start() -> None:
    take_catalogue()
    page = Page(launch(read_visit(), open_storage(), lambda: datetime.now().astimezone(), Random()))
    listen_to_player(page)
    take_over(page.loop)
    page.learn_if_storage_lasts(ask=False)
    # Soon enough for the first tap on Menu, and too late to hold up the first move.
    js.setTimeout(create_once_callable(_load_dialogs), _LATE_MS)
    # The build turns the collector off for a faster start. What exists by now lives for good.
    gc.freeze()
    gc.enable()


def _load_dialogs() -> None:
    """A result would be left to a finalizer, and so make the Back button reload the page."""
    import_module(".view.dialogs", __package__)
