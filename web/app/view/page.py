"""The view, which describes everything on the page as plain data."""

from typing import NamedTuple

from golf_core.game import COLUMN_MOVES, DRAW, Position
from golf_core.session import Settings

from ..dialogs.dialog import DialogView, current_dialog, dialog_view
from ..dialogs.review import beside_table
from ..model import App, BestLine, Guide, Job, Quiz, Walk
from ..text import number, speech
from ..text.daily import streak_mark
from ..text.goal import Yardstick, yardstick
from ..text.heading import heading
from ..text.runs import run_size
from ..text.table import CARDS_LEFT
from .cards import card_views, columns_shown, waste_shown
from .counter import strip
from .fairway import fairway
from .picture import Fields, Picture
from .status_line import status_fields, status_line, status_spoken


class View(NamedTuple):
    picture: Picture
    dialog: DialogView | None
    settings: Settings
    address: str
    hole_id: str
    position: Position
    moves: str
    spoken: tuple[str, ...]  # Each is announced when it appears.
    can_go_up: bool  # Whether the browser's Back has a dialog or an exercise to leave.
    is_playing_out: bool
    is_saved: bool  # Whether the next visit will open on these cards.


def view(app: App) -> View:
    session, screen, settings, game = app.session, app.screen, app.settings, app.game
    said, marked = status_line(app), screen.advice.marked if screen.advice else ""
    shows_playable = settings.mark_playable or (isinstance(app.exercise, Quiz) and not marked)
    has_prize = bool(said.ending and said.ending.medal)
    cards = card_views(game, marked, shows_playable, app.given_moves, fans_best_run=not has_prize)
    fields = _page(app) | _heading(app, bool(said.ending)) | _piles(app) | _tools(app)
    fields |= fairway(app) | strip(app) | status_fields(app, said)
    # Once nothing can be played, Tab goes straight to the ending's buttons. These come last,
    # because the browser works out every style as soon as the focused pile's changes.
    tab_index = -1 if game.position.is_over else None
    fields |= {f"#pile-{move} tabindex": tab_index for move in (*COLUMN_MOVES, DRAW)}
    is_kept = session.has_storage and not (session.is_unsaved or app.visit.framed)
    return View(
        Picture(dict(enumerate(cards)), fields),
        dialog_view(app),
        settings,
        address=f"{app.visit.site}?{screen.query}" if screen.query else app.visit.site,
        hole_id=session.hole.id,
        position=game.position,
        moves=game.moves,
        spoken=() if Job.ENDING in app.jobs else status_spoken(said),
        can_go_up=bool(screen.dialog or app.exercise),
        is_playing_out=isinstance(screen.advice, BestLine) and screen.advice.playing,
        is_saved=is_kept and not app.exercise,
    )


def _page(app: App) -> Fields:
    settings, dialog, review = app.settings, current_dialog(app), beside_table(app)
    return {
        "html data-deal": str(app.game.deal.number or "board"),
        "html data-moves": app.game.moves,
        "html data-four-colour": settings.four_colour,
        "html data-plain-felt": settings.plain_felt,
        "html data-left-handed": settings.left_handed,
        "html data-review": dialog.key == "review" if dialog else bool(review),
        "body data-look": app.fixed_look,
        "#review markup": review,
    }


def _heading(app: App, is_ending: bool) -> Fields:
    session, exercise, left = app.session, app.exercise, app.game.position.cards_left
    title, subtitle = heading(session)
    if exercise:
        title, subtitle = exercise.heading[0], exercise.heading[1] or subtitle
    has_par = not app.is_hole_hidden and yardstick(session) is Yardstick.PAR
    return {
        "#title text": title,
        "#subtitle text": subtitle,
        "#goal hidden": is_ending and not has_par,  # The headline has the count.
        "#cards-left text": left,
        "#cards-word text": CARDS_LEFT(left),
        "#par-line hidden": not has_par,
        "#par text": number(session.standing.par) if has_par else "",
    }


def _piles(app: App) -> Fields:
    game, given = app.game, app.given_moves
    position, columns = game.position, columns_shown(game, given)
    plays = position.plays
    return {
        **{f"#pile-{move} aria-label": speech.column(position, move) for move in COLUMN_MOVES},
        **{f"#pile-{move} data-legal": move in plays for move in COLUMN_MOVES},
        **{f"#pile-{move} hidden": move not in columns for move in COLUMN_MOVES},
        "#pile-d aria-label": speech.stock(position),
        "#waste aria-label": speech.waste(position, waste_shown(given)),
        "#stock-left text": len(position.stock),
        "#felt --columns": len(columns),
        "#felt --steps": max(columns.values()) - 1,
        "#felt data-stock": len(position.stock),
        "#felt data-named": app.session.history.progress.is_newcomer and not given,
        "#felt data-puzzle": bool(given),
        "#felt data-guided": isinstance(app.screen.advice, Guide),
        "#felt data-run": None if app.exercise else run_size(game),
    }


def _tools(app: App) -> Fields:
    exercise, hole, is_walk = app.exercise, app.session.hole, isinstance(app.exercise, Walk)
    can_undo = exercise != exercise.asked_again() if exercise else hole.undo_target is not None
    return {
        "#sound aria-pressed": _in_words(app.settings.sound),
        "#menu aria-description": streak_mark(app.session),
        "#undo aria-disabled": _in_words(not can_undo),
        "#redo aria-disabled": _in_words(not (app.game.can_redo or is_walk)),
        "#hint aria-disabled": _in_words(app.game.position.is_over or is_walk),
        "#hint hidden": not app.allows_advice,
        "#new hidden": not app.can_deal,
    }


def _in_words(is_on: object) -> str:
    return "true" if is_on else "false"
