"""The view, which describes everything on the page as plain data."""

from typing import NamedTuple

from golf_core.game import COLUMN_MOVES, DRAW
from golf_core.session import Settings

from ..dialogs.dialog import DialogView, dialog_view
from ..dialogs.review import beside_table
from ..model import App, BestLine, Guide, Quiz, Walk
from ..text import number, speech, tour
from ..text.daily import streak_mark
from ..text.heading import heading
from ..text.runs import run_size
from ..text.table import CARDS_LEFT
from ..text.yardstick import Yardstick, yardstick
from ..widgets import Markup
from .cards import CardView, card_views, columns_shown, waste_shown
from .counter import strip
from .fairway import Fairway, cheer, fairway
from .status_line import (
    prize,
    status_actions,
    status_line,
    status_spoken,
    status_standing,
    status_words,
)


class View(NamedTuple):
    hole_id: str
    address: str
    status: str
    deal: str
    moves: str
    title: str
    subtitle: str
    cards: tuple[CardView, ...]
    piles_with_cards: frozenset[str]  # Each is named by its move.
    legal_moves: str
    columns: dict[str, int]  # The height at the start of each column that is shown, by its move.
    pile_names: dict[str, str]  # What a screen reader calls each pile, by its move.
    waste_name: str
    cards_left: int
    stock_left: int
    run_size: str | None
    par: str  # Empty unless par is the yardstick.
    cards_word: str  # The words after the number of cards left.
    fairway: Fairway
    cheer: str | None
    is_puzzle: bool
    fixed_look: str | None
    labels_piles: bool  # Whether the stock and the waste are labelled, for a newcomer.
    menu_mark: str | None  # What the dot on the menu's button means, if it has one.
    can_undo: bool
    can_redo: bool
    can_hint: bool
    can_deal: bool
    can_go_up: bool  # Whether the browser's Back has a dialog or an exercise to leave.
    shows_hint_button: bool  # Whether the Hint button is shown at all.
    is_playing_out: bool
    is_guided: bool
    is_saved: bool  # Whether the next visit will open on these cards.
    status_words: Markup
    status_actions: Markup
    status_standing: Markup
    ending: str | None  # "hole" if an ending is shown, or "round" if it shows the holes so far.
    prize: Markup
    status_spoken: tuple[str, ...]  # Each is announced when it appears.
    counter: Markup
    counter_name: str
    review: Markup  # What a wide screen shows beside a lesson.
    settings: Settings
    dialog: DialogView | None


def view(app: App) -> View:
    session, screen, settings = app.session, app.screen, app.settings
    hole, game = session.hole, app.game
    position, is_exercise = game.position, game is not session.game
    piles = dict(zip(COLUMN_MOVES, position.columns, strict=True)) | {DRAW: position.stock}
    said, par, progress = status_line(app), session.standing.par, session.history.progress
    counter_name, counter = strip(app)
    is_hidden = app.is_hole_hidden
    marked, given = (
        screen.advice.marked if screen.advice else "",
        0 if is_hidden else hole.given_moves,
    )
    shows_playable = settings.mark_playable or (isinstance(app.exercise, Quiz) and not marked)
    (title, subtitle), won = _heading(app), prize(said)
    return View(
        hole_id=hole.id,
        address=f"{app.visit.site}?{screen.query}" if screen.query else app.visit.site,
        status=position.status,
        deal=str(game.deal.number or "board"),
        moves=game.moves,
        title=title,
        subtitle=subtitle,
        cards=card_views(game, marked, shows_playable, given, fans_best_run=not won),
        piles_with_cards=frozenset(move for move, cards in piles.items() if cards),
        columns=columns_shown(game, given),
        legal_moves=position.legal_moves,
        pile_names={move: speech.column(position, move) for move in COLUMN_MOVES}
        | {DRAW: speech.stock(position)},
        waste_name=speech.waste(position, waste_shown(given)),
        cards_left=position.cards_left,
        stock_left=len(position.stock),
        run_size=None if is_exercise else run_size(game),
        par=number(par) if not is_hidden and yardstick(session) is Yardstick.PAR else "",
        cards_word=CARDS_LEFT(position.cards_left),
        fairway=fairway(app),
        cheer=cheer(app),
        is_puzzle=bool(given),
        fixed_look=app.fixed_look,
        labels_piles=progress.is_newcomer and not given,
        menu_mark=streak_mark(session),
        can_undo=app.exercise != app.exercise.asked_again()
        if app.exercise
        else hole.undo_target is not None,
        can_redo=game.can_redo or isinstance(app.exercise, Walk),
        can_hint=not (position.is_over or isinstance(app.exercise, Walk)),
        can_deal=app.can_deal,
        can_go_up=bool(screen.dialog or app.exercise),
        shows_hint_button=app.allows_advice,
        is_playing_out=isinstance(screen.advice, BestLine) and screen.advice.playing,
        is_guided=isinstance(screen.advice, Guide),
        is_saved=session.has_storage
        and not (is_exercise or session.is_unsaved or app.visit.framed),
        status_words=status_words(said),
        status_actions=status_actions(said),
        status_standing=status_standing(app, said),
        ending=None if not said.ending else "round" if session.standing.scorecard else "hole",
        prize=won,
        status_spoken=status_spoken(said),
        counter=counter,
        counter_name=counter_name,
        review=beside_table(app),
        settings=settings,
        dialog=dialog_view(app, screen.dialog) if screen.dialog else None,
    )


def _heading(app: App) -> tuple[str, str]:
    exercise = app.exercise
    if exercise is None:
        return heading(app.session)
    if exercise.course is None:
        return exercise.title, heading(app.session)[1]
    return (
        (exercise.title, exercise.progress)
        if isinstance(exercise, Walk)
        else (tour.course_name(exercise.course), exercise.title)
    )
