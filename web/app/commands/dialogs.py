"""Opening the dialog, and what is typed or chosen in it."""

from golf_core.links.query import without_parameters
from golf_core.scoring.par import played_par, standard_par
from golf_core.scoring.rounds import Round
from golf_core.steps import Steps, map_in_steps

from ..model.advice import BestLine
from ..model.app import App
from ..model.commands import Section
from ..model.effects import LoadLanguage
from ..model.jobs import Job
from ..model.review_state import ReviewState, can_review, complete_review
from ..model.screen import Dialog, RatedRound
from ..text.review import NOT_YET
from ..text.settings import LANGUAGE_NOT_LOADED
from . import calendar
from .statistics import tally, tally_afresh

_PARAMETERS = {"theme": "theme", "language": "lang"}


def open_section(app: App, section: Section) -> None:
    session, forms, rules = app.session, app.screen.forms, app.session.game.rules
    if section is Section.REVIEW and not can_review(session.hole):
        app.note(NOT_YET(), is_problem=True)
        return
    is_return = app.screen.dialog and section in app.screen.dialog.trail
    _show(app, section)
    match section:
        case Section.DAILY:
            calendar.choose(app)
        case Section.ROUND:
            app.screen.forms = forms._replace(
                course=str(session.suggest_course()), level=session.next_level
            )
        case Section.DEAL | Section.PUZZLES:
            app.screen.forms = forms._replace(number="")
        case Section.DIFFICULTY:
            app.screen.forms = forms._replace(rule_set=rules.rule_set, must_play=rules.must_play)
        case Section.STATISTICS if is_return:
            tally(app)
        case Section.STATISTICS:
            app.screen.forms = forms._replace(rule_set=rules.rule_set, unassisted=False)
            tally_afresh(app)
        case Section.REVIEW:
            _review(app)
        case Section.SCORECARD if session.round:
            _rate_round(app, session.round)


def go_back(app: App) -> None:
    if app.screen.dialog and app.screen.dialog.trail:
        open_section(app, app.screen.dialog.trail[-1])


def open_heading(app: App) -> None:
    session = app.session
    if session.puzzle:
        open_section(app, Section.PUZZLES)
    elif day := session.hole.day:
        open_section(app, Section.DAILY)
        if day < session.today:
            calendar.choose(app, str(day))
    else:
        open_section(app, Section.SCORECARD if session.round else Section.DIFFICULTY)


def open_round(app: App, round_id: str) -> None:
    if round_ := app.session.history.round(round_id):
        _show(app, Section.SCORECARD)
        _rate_round(app, round_)


def edit(app: App, field: str, value: str | bool) -> None:
    screen = app.screen
    section = screen.dialog and screen.dialog.section
    if field == "language":
        screen.loading_language = str(value)
        app.perform(LoadLanguage(screen.loading_language))
        return
    if section is Section.SETTINGS:
        _choose(app, field, value)
        return
    screen.forms = screen.forms._replace(**{field: value})  # type: ignore[arg-type]
    if section is Section.STATISTICS:
        tally_afresh(app)


def take_language(app: App, language: str, is_loaded: bool) -> None:
    """Save a language that the player chose, now that it works, or else say that it failed."""
    if language == app.screen.loading_language:
        app.screen.loading_language = None
        if is_loaded:
            _choose(app, "language", language)
    app.screen.message = app.screen.news = None  # They are in the language of before.
    if app.screen.dialog or not is_loaded:
        app.note("" if is_loaded else LANGUAGE_NOT_LOADED(), is_problem=not is_loaded)


def _show(app: App, section: Section) -> None:
    screen, before = app.screen, app.screen.dialog
    app.close_dialog()
    if isinstance(screen.advice, BestLine):
        screen.advice = screen.advice._replace(playing=False)
    trail = (*before.trail, before.section) if before else ()
    # Coming to a section again, by Back or by any other way, ends the trail there.
    screen.dialog = Dialog(section, trail[: trail.index(section)] if section in trail else trail)


def _choose(app: App, setting: str, value: str | bool) -> None:
    app.session.choose(setting, value)
    screen = app.screen
    if parameter := _PARAMETERS.get(setting):  # Or the address would bring its own back.
        screen.settings = {name: each for name, each in screen.settings.items() if name != setting}
        screen.query = without_parameters(screen.query, parameter)


def _review(app: App) -> None:
    game, found = app.session.game, app.screen.review_state
    if found is None or not found.are_about(game):
        found = ReviewState(game.positions, game.line)

    def show(found: ReviewState) -> None:
        app.screen.review_state = found

    app.clear_advice()  # A lesson that was being tried gives the table back to the hole.
    show(found)
    app.session.take_advice()
    app.jobs.start(Job.DIALOG, complete_review(found, show))


def _rate_round(app: App, round_: Round) -> None:
    def rate() -> Steps[None]:
        deals, rules = round_.deals, round_.rules
        standard = yield from map_in_steps(lambda deal: standard_par(deal, rules), deals)
        played = yield from map_in_steps(
            lambda deal: played_par(deal, rules, round_.old_par), deals
        )
        app.set_subject(RatedRound(round_, tuple(played), tuple(standard)))

    app.set_subject(RatedRound(round_))
    app.jobs.start(Job.DIALOG, rate())
