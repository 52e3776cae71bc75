"""One player on three devices, at random. Once they have exchanged files, they agree."""

from collections import Counter
from random import Random

import pytest

from golf_core import GolfError, RuleSet
from golf_core.links import challenge_link, format_link, to_challenge
from golf_core.steps import finish
from golf_core.store import shelf
from tests.core.test_released_saves import figures
from tests.support import (
    LOSS,
    WIN,
    Clock,
    MemoryStorage,
    best_line,
    export,
    open_session,
    play,
    saved,
)

pytestmark = pytest.mark.slow

CARDS = ["deal=1184242", "deal=923216", "daily=today&level=easy", "tour=1&course=2"]
LINKS = [*CARDS, "", "deal=1184242&open=1", "daily=today&level=easy&open=1"]


class World:
    def __init__(self, seed):
        self.random, self.clock, self.done = Random(seed), Clock(), Counter()
        self.storages = [MemoryStorage() for _ in range(3)]
        self.links, self.files = [], []

    def visit(self, storage, query=""):
        query = query.replace("today", str(self.clock.now.date()))
        return open_session(storage, query, self.clock)

    def act(self):
        weights = {
            self.open_cards: 5, self.open_sent_link: 6, self.finish: 10, self.play_a_little: 3,
            self.retry: 4, self.hint: 1, self.give_up: 1, self.finish_round: 2, self.challenge: 4,
            self.hear_from_friend: 4, self.export: 3, self.import_: 4, self.wait: 2,
        }  # fmt: skip
        (action,) = self.random.choices(list(weights), list(weights.values()))
        self.storage = self.random.choice(self.storages)
        before = saved(self.storage).shelf.history.tries
        action(self.visit(self.storage))
        assert saved(self.storage).shelf.history.tries >= before
        self.done[action.__name__] += 1

    def open_cards(self, _):
        self.visit(self.storage, self.random.choice(LINKS))

    def open_sent_link(self, _):
        self.visit(self.storage, self.random.choice(self.links or [""]))

    def play_a_little(self, session, most=8):
        for _ in range(most):
            if moves := session.game.position.legal_moves:
                session.play(self.random.choice(moves[:2]))

    def finish(self, session):
        if self.random.random() < 0.5:
            play(session, best_line(session.game.position))
        self.play_a_little(session, 60)

    def retry(self, session):
        session.restart()
        self.finish(session)

    def hint(self, session):
        session.take_advice()

    def give_up(self, session):
        for each in session.waiting()[:1]:
            session.give_up(each.id)

    def finish_round(self, session):
        """Return the round, if one was on the table."""
        round_ = session.round
        while session.round:
            self.finish(session)
            session.advance()
        return round_

    def challenge(self, session, name="Me"):
        """Finish what is on the table, and answer its challenge or send one."""
        if round_ := self.finish_round(session):
            match = finish(session.challenges.read_round(round_))
        else:
            self.finish(session)
            match = session.standing.match
        try:
            if match:
                link = challenge_link(match.cards, match.own)
                link = link._replace(reply_to=to_challenge(match.rival))
            elif round_:
                link = session.challenges.send_round(round_)
            else:
                link = session.challenges.send_hole()
        except GolfError:  # It was a replay, or a round with a hole given up.
            return
        self.links.append(format_link(link._replace(challenge=link.challenge._replace(name=name))))

    def hear_from_friend(self, _):
        friend = self.visit(MemoryStorage(), self.random.choice([*self.links[-3:], *CARDS]))
        self.challenge(friend, self.random.choice(["Ann", "Bo", ""]))
        self.visit(self.storage, self.links[-1])

    def export(self, session):
        self.files.append(export(session))

    def import_(self, session):
        for file in self.random.sample(self.files, min(1, len(self.files))):
            assert finish(session.import_file(file)).left_out == []

    def wait(self, _):
        self.clock.skip(days=self.random.choice([1, 1, 1, 2, 9]))


@pytest.mark.parametrize("seed", range(6))
def test_devices_that_have_exchanged_files_agree_on_every_figure_and_every_winner(
    seed, monkeypatch
):
    monkeypatch.setattr(shelf, "GAMES_IN_PACK", 4)
    monkeypatch.setattr(shelf, "_GAMES_LEFT_LOOSE", 2)
    world = World(seed)
    for _ in range(120):
        world.act()
    # Chance may bring only the player's own challenges, which have no winner.
    play(world.visit(world.storage, f"deal=2&rival=Cy&rival-moves={WIN}"), LOSS)
    files = [export(world.visit(storage)) for storage in world.storages]
    reported = []
    for storage in [*world.storages, MemoryStorage()]:
        for file in world.random.sample(
            [*files, *world.files[:2]], len(files) + len(world.files[:2])
        ):
            assert finish(world.visit(storage).import_file(file)).left_out == []
        session = world.visit(storage)
        reported.append((figures(session), session.history.progress))
        assert session.take_notices() == []
    assert all(each == reported[0] for each in reported)
    shown, progress = reported[0]
    assert shown["statistics"][RuleSet.STANDARD]["all"]["games"] == progress.results > 5
    assert shown["winners"]
    assert world.done.keys() >= {"import_", "retry", "open_sent_link"}
