"""The three things at most that a player can pass on."""

from golf_core.links.challenge import MAX_NAME_SIZE
from golf_core.links.link import Link
from golf_core.scoring.par import standard_par

from ...model.addresses import address, course_link, deal_link
from ...model.app import App
from ...model.commands import Command, SendChallenge, Share
from ...text import challenge
from ...text import sharing as words
from ...text.phrase import Phrase
from ...text.puzzles import THIS_PUZZLE
from ..markup import Markup, join, tag
from ..parts import icon, note, row, rows


def share(app: App) -> tuple[Markup, ...]:
    session, game = app.session, app.session.game
    choices = _choices(app)
    has_result = game.position.is_over and not session.puzzle
    is_other_par = has_result and session.par != standard_par(game.deal, game.rules)
    return (
        name_field() if any(command == SendChallenge() for _, command in choices) else Markup(),
        rows(
            row(command, title(), detail(), icon("share")) for (title, detail), command in choices
        ),
        join(note(words.BY_STANDARD_PAR()) if is_other_par else None),
        join(note(words.LOCAL_LINKS()) if app.visit.site.startswith("file:") else None),
    )


def name_field() -> Markup:
    field = tag("input", name="name", maxlength=MAX_NAME_SIZE, autocomplete="nickname", dir="auto")
    return tag("div", tag("label", challenge.YOUR_NAME(), " ", field), class_="entry")


def _choices(app: App) -> list[tuple[tuple[Phrase, Phrase], Command]]:
    session, site = app.session, app.visit.site
    if session.puzzle:
        return [(THIS_PUZZLE, Share(address(site, Link(session.puzzle))))]
    hole, game = session.hole, session.game
    deal, position = address(site, deal_link(hole)), Link(game.deal, game.rules, game.moves)
    course = (
        [(words.THIS_COURSE, Share(address(site, course_link(session.round))))]
        if session.round
        else []
    )
    if not game.position.is_over:
        here = [(words.THIS_POSITION, Share(address(site, position)))] if game.moves else []
        return [(words.THIS_DEAL, Share(deal)), *here, *course]
    replay = words.REPLAY, Share(address(site, position._replace(replay=True)))
    if hole.is_watched:
        return [(words.THIS_DEAL, Share(deal)), replay]
    result = words.MY_RESULT, Share(words.hole_result(hole, session.is_assisted, deal))
    if course:
        return [result, replay, *course]
    if session.decided_rival:
        return [((challenge.SEND_BACK, challenge.ABOUT_SEND_BACK), SendChallenge()), result, replay]
    return [
        result,
        ((challenge.CHALLENGE_A_FRIEND, challenge.ABOUT_CHALLENGE), SendChallenge()),
        replay,
    ]
