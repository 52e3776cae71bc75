"""Put on the table the game that a link, or the page that embeds the game, asks for."""

from ..game.deal import Deal
from ..game.rules import Rules
from ..links.link import Link, format_link, parse_link
from ..steps import Steps, finish
from . import unfinished
from .challenges import Challenges
from .dealer import Choice, Dealer
from .saves.rows import ROUND, SETTINGS
from .saves.save import Save
from .table import Table
from .values.hole import Hole, HostGame
from .values.match import Match


class LinkOpener:
    def __init__(self, save: Save, dealer: Dealer, table: Table, challenges: Challenges) -> None:
        self._save, self._dealer, self._table, self._challenges = save, dealer, table, challenges
        # The ids of the holes played or dealt in this visit. If the host asks for one of these
        # deals again, it gets a new hole.
        self.seen: set[str] = set()

    def follow(self, link: Link) -> Steps[Match | None]:
        """Open the link in the page's address, and store that link in the hole.

        Return the link's match, if it has one. If that is on a round and is decided, deal nothing.
        """
        address = format_link(link._replace(challenge=None))
        link = link._replace(rules=link.effective_rules(self._rules_on_table()))
        match = link.challenge and (yield from self._challenges.receive(link, link.challenge))
        if match and match.own and match.is_round:
            with self._table.changing() as shown:
                shown.interrupted = match.id  # So that a reload does not lose the way to it.
            return match
        if match:
            hole = self._challenges.hole_for(match)
        else:
            earlier = self._find_earlier_hole(address)
            hole = earlier or (yield from self._dealer.find_hole(link, self._rules_on_table()))
        hole.link, hole.sets_next_deal = address, link.target is None
        self._put(hole, link)
        return match

    def deal_for_host(self, link: Link) -> None:
        """Start the game that the embedding page asks for.

        That page asks again after every reload, so an unfinished game of an earlier visit resumes.
        """
        rules = link.effective_rules(self._rules_on_table())
        if link.target is None:
            level = link.level or self._dealer.choice_after(self._table.hole).level
            self._put(self._dealer.pick(Choice(level, rules, link.is_open)), link)
        elif isinstance(link.target, Deal) and not link.moves:
            self._put(self._deal_or_resume(link.target, rules, link.is_open), link)
        else:
            finish(self.follow(link))

    @property
    def is_on_detour(self) -> bool:
        """Whether the player has left the game that the host asked for before its end."""
        hole = self._table.hole
        if hole.host_game is None or hole.host_game.subject_id in (hole.id, hole.kind.round_id):
            return False
        if round_ := self._save.get(ROUND, hole.host_game.subject_id):
            return not self._save.scorecard(round_).is_complete
        record = self._save.record(hole.host_game.subject_id)
        return not (record and record.finished)

    def back_to_host(self) -> Steps[None]:
        """Put the game that the host asked for on the table again."""
        asked = self._table.hole.host_game
        if asked and (link := parse_link(asked.link)):
            hole = self._save.hole(asked.subject_id)
            if hole is None:
                hole = yield from self._dealer.find_hole(link, self._rules_on_table())
                if hole.kind.is_free_play:
                    hole.id = asked.subject_id  # The host, and any challenge, know it by this id.
                    self._dealer.after_earlier_try(hole)
            self._put(hole, link)

    def _put(self, hole: Hole, link: Link) -> None:
        """Put a link's hole on the table. In a frame, note it if the host awaits its result."""
        self._table.put(hole)
        if self._save.framed:
            cards = format_link(link._replace(rules=hole.game.rules, challenge=None))
            is_awaited = link.target and hole.kind.is_scored
            with self._table.changing() as shown:
                shown.host_game = HostGame(cards, hole.subject_id) if is_awaited else None
                if is_awaited:
                    shown.interrupted = ""  # Nothing should lead away from the host's game.

    def _rules_on_table(self) -> Rules:
        """Return the current hole's rules, or the player's own if its kind has fixed rules."""
        hole = self._table.hole
        return self._save.get(SETTINGS).rules if hole.kind.has_fixed_rules else hole.game.rules

    def _find_earlier_hole(self, address: str) -> Hole | None:
        """In a frame, return the unfinished hole that this address opened before, if any."""
        # A host reloads its frame with the first address, whatever has been played since.
        holes = self._save.holes() if self._save.framed else ()
        same = (hole for hole in holes if hole.link == address)
        return next((hole for hole in same if unfinished.may_reopen(self._save, hole)), None)

    def _deal_or_resume(self, deal: Deal, rules: Rules, is_open: bool) -> Hole:
        """Return an earlier visit's unfinished hole with these cards, or else a new one."""
        for hole in unfinished.waiting(self._save, table_id=""):
            is_same = hole.kind.is_free_play and (hole.game.deal, hole.game.rules) == (deal, rules)
            if is_same and hole.id not in self.seen:
                break
        else:
            hole = self._dealer.single(deal, rules)
        hole.turn_stock(is_open)
        self.seen.add(hole.id)
        return hole
