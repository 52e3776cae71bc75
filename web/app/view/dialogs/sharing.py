"""The links and results that a player can pass on."""

from golf_core.deals.levels import Level
from golf_core.scoring.par import standard_par
from golf_core.scoring.rounds import Round
from golf_core.session.links import Course, Link, format_link

from ...model.app import App
from ...model.commands import Share
from ...text import sharing as words
from ..markup import Markup, join
from ..parts import icon, note, row, rows


def share(app: App) -> tuple[Markup, ...]:
    session, site = app.session, app.visit.site
    hole, game = session.hole, session.game
    deal = _address(site, Link(hole.day or game.deal, game.rules))
    position = Link(game.deal, game.rules, game.moves)
    is_other_par = session.par != standard_par(game.deal, game.rules)
    offers = []
    if game.position.is_over:
        offers.append((words.MY_RESULT, words.hole_result(hole, session.is_assisted, deal)))
    offers.append((words.THIS_DEAL, deal))
    if game.position.is_over:
        offers.append((words.REPLAY, _address(site, position._replace(replay=True))))
    elif game.moves:
        offers.append((words.THIS_POSITION, _address(site, position)))
    if session.round:
        offers.append((words.THIS_COURSE, course_address(site, session.round)))
    return (
        rows(
            row(Share(text), title(), detail(), icon("share")) for (title, detail), text in offers
        ),
        join(note(words.BY_STANDARD_PAR()) if game.position.is_over and is_other_par else None),
        join(note(words.LOCAL_LINKS()) if site.startswith("file:") else None),
    )


def course_address(site: str, round_: Round) -> str:
    level = None if round_.level is Level.ANY else round_.level
    return _address(site, Link(Course(round_.course, round_.length), round_.rules, level=level))


def _address(site: str, link: Link) -> str:
    return f"{site}?{format_link(link)}"
