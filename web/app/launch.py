"""From an address and a storage to an app with a hole on the table."""

from collections.abc import Callable
from datetime import datetime
from random import Random
from typing import NamedTuple

from golf_core.errors import GolfError
from golf_core.session.links import parse_link, parse_query
from golf_core.session.saves.entries import Entries, Storage
from golf_core.session.saves.save import Save
from golf_core.session.session import Session
from golf_core.session.settings import THEMES
from golf_core.steps import finish

from .host import error_for_host
from .model.app import App


class Visit(NamedTuple):
    site: str
    query: str = ""
    framed: bool = False
    hole_id: str = ""  # The hole that this tab showed, if it is being reloaded.


def launch(
    visit: Visit, storage: Storage | None, clock: Callable[[], datetime], random: Random
) -> App:
    given = parse_query(visit.query)
    save = Save(Entries(storage), framed=visit.framed or given.get("embed") == "1")
    is_first_visit = save.entries.text(save.table_name) is None
    session = Session(save, clock, random, visit.hole_id)
    app = App(session, visit.site)
    app.screen.is_first_visit = is_first_visit
    if given.get("theme") in THEMES:
        app.screen.address_theme = given["theme"]
    problem = None
    try:
        # After a reload the link has done its work: the moves made since are in the save.
        if session.hole.id != visit.hole_id and (link := parse_link(visit.query)):
            finish(session.following_link(link))
    except GolfError as error:
        problem = f"That link cannot be opened. {error}"
    app.arrive()
    if problem:
        app.complain(problem)
        if visit.framed:
            app.perform(error_for_host(problem))
    return app
