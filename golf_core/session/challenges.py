"""Open, show and send challenges. rivalry.py keeps their results."""

from datetime import date

from .. import problems
from ..deals.levels import Level
from ..errors import GolfError
from ..links.challenge import Attempt, Challenge, Result, attempt_of, to_challenge, to_result
from ..links.link import Link, course_link, find_deals, format_link
from ..scoring.kinds import Outcome
from ..scoring.record import daily_id, deal_from_key, deal_key
from ..scoring.rounds import Round
from ..steps import Steps
from . import rivalry
from .dealer import Dealer
from .notices import BadChallenge, TooManyRivals
from .rivalry import Contest
from .saves.rows import CHALLENGED
from .saves.save import Save
from .standing import Standing
from .table import Table
from .values.hole import Hole, stamp
from .values.match import Match, cards_key


class Challenges:
    def __init__(self, save: Save, dealer: Dealer, table: Table) -> None:
        self._save, self._dealer, self._table = save, dealer, table

    def find(self, match_id: str) -> Match | None:
        return rivalry.find_match(self._save, match_id)

    def challenger(self, subject_id: str) -> Match | None:
        """Return the match with the friend who last challenged the player to this hole or round."""
        return rivalry.challenger(self._save, subject_id)

    def contests(self, subject_id: str) -> list[Contest]:
        return rivalry.contests_on(self._save, subject_id)

    def contest(self, match: Match) -> Contest | None:
        """Return a match with all others against the same result, or None if it is undecided."""
        return next((c for c in self.contests(match.subject_id) if c.own == match.own), None)

    def cards(self, match: Match) -> Link:
        return rivalry.cards_of(self._save, match)

    # Opening a link

    def receive(self, link: Link, challenge: Challenge) -> Steps[Match | None]:
        """Save and return the match in a link, which must name its rules.

        If its moves are wrong, add a notice and return None.
        """
        rules = link.effective_rules(self._table.hole.game.rules)
        deals = yield from find_deals(link, rules)
        try:
            rival = to_result(challenge, deals, rules)
            own = to_result(link.reply_to, deals, rules) if link.reply_to else None
        except GolfError as error:
            self._table.notices.append(BadChallenge(error))
            return None
        cards = Link(link.target, rules, level=link.level, is_open=link.is_open)
        keys, now = tuple(map(deal_key, deals)), stamp(self._dealer.clock())
        match = Match("", keys, rules, rival, own, own is not None, format_link(cards), now)
        match = self._file_under_subject(match, cards)
        if dropped := rivalry.save_match(self._save, match):
            self._table.notices.append(TooManyRivals(dropped.rival))
        return self.find(match.id)

    def _file_under_subject(self, match: Match, cards: Link) -> Match:
        """Note a new match's subject. Return it with that, and any fixed result of the player's."""
        save, key = self._save, match.key
        if rivalry.is_own_challenge(save, match):
            # It is kept apart, so that the player gets what a friend will, and spoils no reply.
            return match._replace(subject_id=f"preview{key}")
        if isinstance(cards.target, date) and not cards.is_open:
            subject_id = daily_id(cards.target, match.rules, cards.level or Level.HARD)
        else:
            begun = self._dealer.round_under_way(cards)
            rivalry.note_subject(save, key, begun.id if begun else self._dealer.new_id())
            subject_id = save.get(CHALLENGED, key)
        match = match._replace(subject_id=subject_id)
        if match.is_reply:
            return rivalry.match_for_reply(save, match)
        known = self.find(match.id)
        return match._replace(own=known.own if known else rivalry.result_sent(save, match))

    def hole_for(self, match: Match) -> Hole:
        """Return the hole to play for an undecided match, or else the player's finished game."""
        cards = self.cards(match)
        if match.own is None:
            return self._dealer.answer(cards, deal_from_key(match.deals[0]), match.subject_id)
        day = cards.target if isinstance(cards.target, date) else None
        level = (cards.level or Level.HARD) if day else None
        hole = self._dealer.new_hole(Outcome(match.id, day), match.replay(match.own), level)
        hole.is_open = match.is_open
        return hole

    # Looking at a match

    def show(self, match: Match) -> None:
        """Put the player's side of a match on a single hole on the table."""
        self._table.put(self.hole_for(match))

    # Sending. Each of these returns the link to share.

    def send_hole(self, name: str) -> Link:
        """Challenge a friend with the finished game on the table."""
        hole = self._table.hole
        game, assisted = hole.game, Standing(self._save, hole).is_assisted
        own = Result(name, (Attempt(game.moves, game.position.score, True, assisted),))
        key = cards_key([deal_key(game.deal)], game.rules, hole.is_open)
        return self._send(own, hole.cards, key, hole.record_id)

    def send_round(self, name: str, round_: Round) -> Link:
        """Challenge a friend with a complete round."""
        records = self._save.scorecard(round_).played
        own = Result(name, tuple(map(attempt_of, records)))
        key = cards_key([record.deal for record in records], round_.rules, round_.is_open)
        return self._send(own, course_link(round_), key, round_.id)

    def send_on(self, name: str, match: Match) -> Link:
        """Challenge another friend with the player's result in a match."""
        return self._send(_own(match, name), self.cards(match), match.key, match.subject_id)

    def send_back(self, name: str, match: Match) -> Link:
        """Answer a friend's challenge."""
        own = to_challenge(_own(match, name))
        rivalry.save_match(self._save, match)  # Now not even an import can change the answer.
        return self.cards(match)._replace(challenge=own, reply_to=to_challenge(match.rival))

    def _send(self, own: Result, cards: Link, key: str, subject_id: str) -> Link:
        rivalry.note_challenge_sent(self._save, own, key, subject_id)
        return cards._replace(challenge=to_challenge(own))


def _own(match: Match, name: str) -> Result:
    if match.own is None:
        raise GolfError(problems.NO_RECORD)
    return match.own._replace(name=name)
