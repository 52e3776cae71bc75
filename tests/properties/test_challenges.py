"""Whatever two players do around a challenge, both see the same two scores."""

import re
from random import Random

import pytest

from tests.app import do
from tests.app.player import Player
from tests.app.support import sent
from tests.support import MemoryStorage, play
from web.app.text import sharing
from web.app.text.challenge import SEND_BACK

CARDS = ["deal=1184242", "daily=2026-12-25&level=easy", "daily=2026-12-01", "course=5&level=easy"]


class Person:
    """One player's browser. Each link opens in a new visit."""

    def __init__(self, random, link):
        self.random, self.storage = random, MemoryStorage()
        self.page = None
        self.open(link)

    def open(self, link):
        self.page = Player(link, self.storage, clock=self.page and self.page.clock)

    def move(self, most):
        """Only the last two moves are drawn, which is much quicker."""
        position, line = self.page.session.game.position, ""
        while len(line) < most and position.legal_moves:
            line += self.random.choice(position.legal_moves[:2])
            position = position.after(line[-1])
        play(self.page.session, line[:-2])
        self.page.play(line[-2:])

    def fidget(self):
        """Undo, restart, take advice, play a little or reload."""
        match self.random.randrange(6):
            case 0:
                for _ in range(self.random.randint(1, 4)):
                    self.page.do(do.undo())
            case 1:
                self.page.do(do.restart())
            case 2:
                self.page.session.take_advice()
            case 3:
                self.page = self.page.reloaded()
            case _:
                self.move(self.random.randint(1, 12))

    def finish_hole(self):
        """Play to the end, and return the score and whether it had help."""
        self.move(60)
        session = self.page.session
        return session.game.position.score, session.standing.is_assisted

    def retry(self):
        for _ in range(self.random.randrange(3)):
            self.fidget()
            self.finish_hole()

    def scores(self):
        """Return the two scores on the screen, each with whether it says that there was help."""
        shown = self.page.panel if self.page.view.dialog else self.page.talk
        return scores_in(shown, r"scored (−?\d+)(, with help)?")

    def ranking(self):
        """Return the same for each friend in the list that is on the screen."""
        return scores_in(self.page.panel, r"\d Your friend (−?\d+)( with help)?")


def scores_in(text, pattern):
    found = re.findall(pattern, text)
    return [(int(score.replace("−", "-")), bool(helped)) for score, helped in found]


def total(holes):
    return sum(score for score, _ in holes), any(helped for _, helped in holes)


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.slow
def test_both_players_see_the_same_two_scores(seed):
    random = Random(seed)
    cards = CARDS[seed % 3] if seed < 36 else CARDS[3]
    holes = 9 if "course" in cards else 1

    sender, senders_firsts = Person(random, cards), []
    for _ in range(holes):
        senders_firsts.append(sender.finish_hole())
        sender.retry()
        if holes > 1:
            sender.finish_hole()
            sender.page.do(do.next_hole())
    challenge = total(senders_firsts)
    if holes == 1:
        sender.finish_hole()
    link = sent(sender.page, sharing.SHARE() if holes > 1 else "")
    sender.page.do(do.close())
    sender.retry()
    if random.random() < 0.6:
        sender.open(link)
        sender.retry()

    friend, firsts = Person(random, link), []
    for _ in range(holes):
        for _ in range(random.randrange(3)):
            friend.move(random.randrange(10))
            if random.random() < 0.4:
                left = friend.page.session.hole.id
                friend.page.do(do.new_deal())
                if random.random() < 0.5:
                    friend.page.do(do.give_up(left))
                friend.open(link)
        firsts.append(friend.finish_hole())
        friend.retry()
        if holes > 1:
            friend.page.do(do.next_hole())
    friend.open(link)
    assert friend.scores() == [total(firsts), challenge]
    reply = sent(friend.page, SEND_BACK() if holes > 1 else "")

    for _ in range(2):
        for person, address in ((friend, link), (friend, reply)):
            person.open(address)
            assert person.scores() == [total(firsts), challenge]
            person.page.do(do.close())
            person.retry()
        sender.open(reply)
        assert sender.scores() == [challenge, total(firsts)]
        sender.page.do(do.close())
        sender.retry()
    assert sorted(Person(random, reply).ranking()) == sorted([challenge, total(firsts)])
