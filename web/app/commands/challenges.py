"""Sending a challenge, and watching a rival."""

from golf_core.links.challenge import Attempt, Rival, clean_name, to_challenge
from golf_core.links.link import Link

from ..model.addresses import address, course_link, deal_link
from ..model.app import App
from ..model.effects import PassOn
from ..text.challenge import message


def send_for_hole(app: App) -> None:
    session = app.session
    attempt = Attempt(session.game, session.is_assisted)
    _send(app, session.hole.record_id, deal_link(session.hole), (attempt,), session.decided_rival)


def send_for_round(app: App, round_id: str) -> None:
    history = app.session.history
    if round_ := history.round(round_id):
        records = history.scorecard(round_).played
        attempts = tuple(Attempt(record.replay(), record.assisted) for record in records)
        _send(app, round_id, course_link(round_), attempts, history.rival(round_id))


def watch(app: App, subject_id: str, number: int) -> None:
    app.session.watch_rival(subject_id, number)
    app.close_dialog()
    app.arrive()


def _send(
    app: App, subject_id: str, cards: Link, attempts: tuple[Attempt, ...], answering: Rival | None
) -> None:
    own = Rival(clean_name(app.screen.forms.name), attempts)
    if own.name != app.session.settings.name:
        app.session.choose("name", own.name)
    app.session.note_challenge_sent(own, subject_id)
    link = address(app.visit.site, cards._replace(challenge=to_challenge(own)))
    app.perform(PassOn(message(own, answering, link)))
