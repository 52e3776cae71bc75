"""Create the app at the start of a visit, with the right hole on the table."""

from collections.abc import Callable
from datetime import date, datetime
from random import Random

from golf_core.deals import OPENING_MOVES
from golf_core.errors import GolfError
from golf_core.links import (
    Link,
    parse_link,
    parse_query,
    without_challenge,
    without_game_parameters,
)
from golf_core.looks import LOOKS
from golf_core.session import THEMES, Hole, Session, Storage
from golf_core.steps import finish

from . import host
from .commands.keeping import take_in_games
from .dialogs.links import introduce_link
from .model import App, BeforePython, Guide, Visit
from .text.notices import BAD_LINK
from .text.speech import KEYS, summary


def launch(
    visit: Visit, storage: Storage | None, clock: Callable[[], datetime], random: Random
) -> App:
    """Return an app that shows the hole from the visit's link, or else from the save."""
    given = parse_query(visit.query)
    framed = visit.framed or given.get("embed") == "1"
    session = Session(storage, clock, random, framed=framed, hole_id=visit.hole_id)
    followed = match = refusal = None
    try:
        link = parse_link(visit.query, session.today)
        if link and not _is_reload_of(link, session.hole, visit):
            match, followed = finish(session.links.follow(link)), link
        elif visit.early.opening is not None:
            _resume_opening(session, visit.early)
    except GolfError as error:
        refusal = error
    app = App(session, visit)
    query = visit.query.removeprefix("?")
    is_round_decided = bool(match and match.own and match.cards.is_round)
    # A friend's moves are in the save by now, and must not be passed on by copying the address.
    is_link_shown = session.hole.link and not (refusal or is_round_decided)
    app.screen.query = (without_challenge if is_link_shown else without_game_parameters)(query)
    theme = given["theme"] if given.get("theme") in THEMES else ""
    look = given.get("look", "").lower()
    asked = {"theme": theme, "look": look if look in LOOKS else "", "language": visit.language}
    app.screen.settings = {name: value for name, value in asked.items() if value}
    app.arrive()
    has_just_finished_guide = visit.early.is_guided and session.game.moves == OPENING_MOVES
    if session.hole.guide_step is not None or has_just_finished_guide:
        app.unsaid.clear()  # A newcomer should hear the rule first, and not the deal's name.
        app.show_advice(Guide(len(session.game.moves)))
        app.announce(summary(session.game))
    app.announce(KEYS())
    if followed:
        introduce_link(app, followed, match)
    if visit.early.carried_save:
        take_in_games(app, visit.early.carried_save)
    if refusal:
        app.say(BAD_LINK(cause=refusal))
        host.tell(app, "golf:error", message=f"That link cannot be opened. {refusal}")
    host.tell(app, "golf:ready")
    return app


def _is_reload_of(link: Link, hole: Hole, visit: Visit) -> bool:
    """Return whether this tab has opened the link before, so that its hole should go on."""
    # A link to "today" may stand for another day by now.
    is_another_day = isinstance(link.target, date) and hole.day not in (None, link.target)
    return hole.id == visit.hole_id and not is_another_day


def _resume_opening(session: Session, early: BeforePython) -> None:
    """Make the guided moves that the player made before Python started."""
    session.deal_opening(is_practice=False)
    for move in early.opening or "":
        session.play(move)
    if not early.is_guided:
        session.skip_guide()
