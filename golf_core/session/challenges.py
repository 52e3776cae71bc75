"""Open, show and send challenges. history/contests.py works out who has won."""

from typing import NamedTuple

from ..deals.levels import Level
from ..errors import GolfError
from ..game import Game
from ..history.contests import OwnPlay
from ..history.friends import Cards, Friend, Result
from ..history.rounds import Round
from ..history.values import MEMORY
from ..links.challenge import Challenge, to_result
from ..links.link import Link, cards_link, cards_named_by, challenge_link, find_deals
from ..steps import Steps, finish
from .current import Current
from .hole import Hole
from .kinds import Past
from .matches import Match, cards_of_deal, cards_of_round, known_matches, read_matches
from .notices import BAD_CHALLENGE, OWN_CHALLENGE, Notice
from .way_back import ToMatch


class Received(NamedTuple):
    """What a challenge's link means to this player."""

    cards: Cards
    own: Result | None
    match: Match | None  # None if the link is the player's own, and no friend has answered it.


class Challenges:
    def __init__(self, current: Current) -> None:
        self._current, self._holes, self._dealer = current, current.holes, current.dealer
        self._save = current.holes.save

    def find(self, match_id: str) -> Match | None:
        """Return a match that has been read."""
        matches = known_matches(self._save, match_id.partition("-")[0])
        return next((match for match in matches if match.id == match_id), None)

    def read(self, match_id: str) -> Match | None:
        finish(read_matches(self._save, match_id.partition("-")[0]))
        return self.find(match_id)

    def read_round(self, round_: Round) -> Steps[Match | None]:
        """Return the match that a round's scorecard shows, if any."""
        if self._current.hole.kind.round == round_:
            return self._current.standing.match
        matches = yield from read_matches(self._save, cards_of_round(round_).id)
        first = self._first_round(round_)
        return next((match for match in reversed(matches) if match.own == first), None)

    # Opening a link

    def receive(self, link: Link, challenge: Challenge) -> Steps[Received | None]:
        """Keep the friends' results in a link, which must name its rules, and say what it means.

        If its moves are wrong, add a notice and return None.
        """
        rules, deals = link.effective_rules(), (yield from find_deals(link))
        try:
            sent = to_result(challenge, deals, rules)
            answered = to_result(link.reply_to, deals, rules) if link.reply_to else None
        except GolfError as error:
            self._current.notices.append(Notice(BAD_CHALLENGE, {"cause": error}))
            return None
        cards = cards_named_by(link, deals)
        yield from self._save.shelf.search(cards.deals)
        self._keep_friends(cards, sent, answered)
        matches = known_matches(self._save, cards.id)
        by_moves = {match.rival.moves: match for match in matches}
        found = [
            by_moves[each.moves] for each in (sent, answered) if each and each.moves in by_moves
        ]
        if found:  # Someone who has yet to play answers the challenge, and not another's reply.
            match = found[0] if found[0].own else found[-1]
            return Received(cards, match.own, match)
        self._current.notices.append(Notice(OWN_CHALLENGE))
        same = (match for match in reversed(matches) if match.own and match.own.moves == sent.moves)
        return Received(cards, sent, next(same, None))

    def _keep_friends(self, cards: Cards, sent: Result, answered: Result | None) -> None:
        history, known = self._save.shelf.history, self._save.friends.read(cards.id)
        own = OwnPlay(history, cards)
        # It must come after all that it follows, even if the clock has been set back since.
        earlier = [each.when for each in history.on_deal(cards.deals[0])] + [k.when for k in known]
        now = max([self._holes.now(), *earlier])
        friends_moves = {match.rival.moves for match in known_matches(self._save, cards.id)}
        if answered and own.has_made(answered, now) and answered.moves not in friends_moves:
            # The friend has been told who won, and only one of the two results can be the player's.
            mine = answered._replace(name="")
            is_usual = mine == own.first_finish(now) and not own.has_made(sent, now)
            friends = [Friend(cards, sent, now, True, None if is_usual else mine)]
        else:
            results = filter(None, (answered, sent))
            friends = [Friend(cards, each, now) for each in results if not own.has_made(each, now)]
        kept = {(each.result, each.has_answered) for each in known}
        for friend in friends:
            if (friend.result, friend.has_answered) not in kept:
                self._save.friends.add(friend)

    def hole_for(self, received: Received) -> Steps[Hole]:
        """Return the player's finished game in a challenge, or else the hole to play."""
        cards, own, match = received
        hole = self._finished_hole(cards, own) if own else (yield from self._hole_to_play(cards))
        hole.match_id = match.id if match else ""
        return hole

    def _finished_hole(self, cards: Cards, own: Result) -> Hole:
        """Return the player's result on a single deal: the hole on the table, if that shows it."""
        game, hole = cards.replay(own.attempts), self._current.hole
        is_shown = hole.is_on(game.deal, cards.rules) and hole.game.moves == game.moves
        if is_shown and self._current.standing.result and not hole.kind.round:
            return hole
        tries = self._save.shelf.history.on_deal(cards.deals[0])
        same = (each for each in tries if each.finished and each.moves == game.moves)
        level = (cards.level or Level.HARD) if cards.day else None
        return self._dealer.new_hole(Past(cards.day, next(same, None)), game, level)

    def _hole_to_play(self, cards: Cards) -> Steps[Hole]:
        link, dealer = cards_link(cards), self._dealer
        if cards.is_round and not dealer.round_under_way(link):
            # A round that was given up goes on, so that its first finishes stand.
            since = self._holes.now() - MEMORY
            for each in self._save.shelf.history.on_deal(cards.deals[0]):
                round_ = each.place.round if each.place and each.when >= since else None
                is_same = round_ and cards_of_round(round_).id == cards.id
                if round_ and is_same and (hole := dealer.reopen_round(round_)):
                    return hole
        hole = yield from dealer.find_hole(link)
        if hole.is_played_out and not cards.is_round:  # It is a daily deal, to be played afresh.
            game = Game(hole.game.deal, cards.rules)
            return dealer.new_hole(hole.kind, game, hole.level, hole.game_id)
        return hole

    def show(self, match: Match) -> None:
        """Put the player's side of a match on the table."""
        self._current.put(finish(self.hole_for(Received(match.cards, match.own, match))))

    def watch(self, match: Match, number: int) -> None:
        """Put the rival's moves on hole `number` on the table, with a way back to the match."""
        hole = self._dealer.watch(match.cards.replay(match.rival.attempts, number))
        self._current.put(hole, ToMatch(match.id))

    # Sending. Each of these returns the link to share, which holds the player's first finish.

    def send_hole(self) -> Link:
        """Challenge a friend on the cards of the finished game on the table."""
        cards = cards_of_deal(self._current.hole)
        finish(self._save.shelf.search(cards.deals))
        return challenge_link(cards, self._current.standing.first_finish)

    def send_round(self, round_: Round) -> Link:
        """Challenge a friend on the cards of a complete round."""
        cards = cards_of_round(round_)
        finish(self._save.shelf.search(cards.deals))
        return challenge_link(cards, self._first_round(round_))

    def _first_round(self, round_: Round) -> Result | None:
        history = self._save.shelf.history
        ends = [result.when for result in history.scorecard(round_).played]
        return OwnPlay(history, cards_of_round(round_)).first_finish(max(ends)) if ends else None
