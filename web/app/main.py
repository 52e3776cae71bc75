"""Where the page starts."""

from datetime import datetime
from random import Random

from .dom.browser import run_in_background
from .dom.inputs import listen_to_player
from .dom.language import take_catalogue
from .dom.page import Page
from .dom.storage import open_storage
from .dom.visit import read_visit
from .launch import launch, take_over


def start() -> None:
    take_catalogue()
    page = Page(launch(read_visit(), open_storage(), lambda: datetime.now().astimezone(), Random()))
    listen_to_player(page)
    take_over(page.loop)
    run_in_background(page.learn_if_storage_lasts(ask=False))
