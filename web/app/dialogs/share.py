"""The dialog that shares a deal, a position, a result or a challenge."""

from collections.abc import Sequence
from dataclasses import dataclass

from golf_core.links.challenge import MAX_NAME_SIZE, Attempt, Rival, clean_name, to_challenge
from golf_core.links.link import Link
from golf_core.scoring.par import standard_par

from ..commands.files import share
from ..commands.registry import command
from ..model.addresses import address, course_link, deal_link
from ..model.app import App
from ..model.command import Command
from ..model.effects import PassOn
from ..text import challenge
from ..text import sharing as words
from ..text.phrase import Phrase
from ..text.puzzles import THIS_PUZZLE
from ..widgets.markup import Markup, join, tag
from ..widgets.parts import icon, note, row, rows
from .dialog import Dialog


@dataclass
class ChallengeForm(Dialog):
    """A dialog from which a challenge can be sent, with a field for the player's name."""

    name: str = ""

    def open(self, app: App) -> None:
        self.name = app.session.settings.name

    def send(
        self, app: App, subject_id: str, cards: Link, attempts: Sequence[Attempt], to: Rival | None
    ) -> None:
        """Pass on a challenge on a hole or a round. If `to` is given, it is a reply to them."""
        own = Rival(clean_name(self.name), tuple(attempts))
        if own.name != app.session.settings.name:
            app.session.choose("name", own.name)
        app.session.note_challenge_sent(own, subject_id)
        link = address(app.visit.site, cards._replace(challenge=to_challenge(own)))
        app.perform(PassOn(challenge.message(own, to, link)))


class ShareDialog(ChallengeForm):
    key = "share"
    title = words.SHARE

    def parts(self, app: App) -> tuple[Markup, ...]:
        session, game = app.session, app.session.game
        choices = _choices(app)
        has_result = game.position.is_over and session.hole.kind.has_par
        is_other_par = has_result and session.standing.par != standard_par(game.deal, game.rules)
        return (
            name_field() if any(does == send_challenge() for _, does in choices) else Markup(),
            rows(row(does, title(), detail(), icon("share")) for (title, detail), does in choices),
            join(note(words.BY_STANDARD_PAR()) if is_other_par else None),
            join(note(words.LOCAL_LINKS()) if app.visit.site.startswith("file:") else None),
        )


@command
def send_challenge(app: App) -> None:
    hole, standing = app.session.hole, app.session.standing
    attempts = [Attempt(hole.game, standing.is_assisted)]
    ShareDialog.of(app).send(app, hole.record_id, deal_link(hole), attempts, standing.decided_rival)


def name_field() -> Markup:
    field = tag("input", name="name", maxlength=MAX_NAME_SIZE, autocomplete="nickname", dir="auto")
    return tag("div", tag("label", challenge.YOUR_NAME(), " ", field), class_="entry")


def _choices(app: App) -> list[tuple[tuple[Phrase, Phrase], Command]]:
    """Return up to three things that can be shared now, each with its title and a remark."""
    session, site = app.session, app.visit.site
    if session.puzzle:
        return [(THIS_PUZZLE, share(address(site, Link(session.puzzle))))]
    hole, game = session.hole, session.game
    deal, position = address(site, deal_link(hole)), Link(game.deal, game.rules, game.moves)
    course = (
        [(words.THIS_COURSE, share(address(site, course_link(session.round))))]
        if session.round
        else []
    )
    if not game.position.is_over:
        here = [(words.THIS_POSITION, share(address(site, position)))] if game.moves else []
        return [(words.THIS_DEAL, share(deal)), *here, *course]
    replay = words.REPLAY, share(address(site, position._replace(replay=True)))
    if hole.is_watched:
        return [(words.THIS_DEAL, share(deal)), replay]
    result = words.MY_RESULT, share(words.hole_result(hole, session.standing.is_assisted, deal))
    if course:
        return [result, replay, *course]
    if session.standing.decided_rival:
        return [
            ((challenge.SEND_BACK, challenge.ABOUT_SEND_BACK), send_challenge()),
            result,
            replay,
        ]
    return [
        result,
        ((challenge.CHALLENGE_A_FRIEND, challenge.ABOUT_CHALLENGE), send_challenge()),
        replay,
    ]
