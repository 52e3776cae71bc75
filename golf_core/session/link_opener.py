"""Put on the table the game that a link, or the page that embeds the game, asks for."""

from ..errors import GolfError
from ..game.deal import Deal
from ..game.rules import Rules
from ..links.challenge import Rival, to_rival
from ..links.link import Link, find_deals, format_link
from ..scoring.rounds import Round
from ..steps import Steps, finish
from . import rivalry, unfinished
from .dealer import Dealer
from .notices import BadChallenge
from .saves.rows import SETTINGS
from .saves.save import Save
from .table import Table
from .values.hole import Hole


class LinkOpener:
    def __init__(self, save: Save, dealer: Dealer, table: Table) -> None:
        self._save, self._dealer, self._table = save, dealer, table
        # The ids of the holes played or dealt in this visit. If the host asks for one of these
        # deals again, it gets a new hole.
        self.seen: set[str] = set()

    def follow(self, link: Link) -> Steps[Round | None]:
        """Open the link in the page's address, and store that link in the hole.

        If it is a challenge on a round that the player has finished, return that round and deal
        nothing.
        """
        save, address = self._save, format_link(link._replace(challenge=None))
        rival = yield from self._find_rival(link)
        if rival and (finished := rivalry.finished_round(save, rival)):
            return finished
        hole = self._find_earlier_hole(address)
        hole = hole or (yield from self._dealer.find_hole(link, self._rules_on_table()))
        if rival and hole.kind.round_id:
            rivalry.add_rival(save, rival, hole.kind.round_id)
        elif rival:
            hole = rivalry.attach_to_hole(save, self._dealer, rival, hole)
        hole.link, hole.sets_next_deal = address, link.target is None
        self._table.put(hole)
        return None

    def deal_for_host(self, link: Link) -> None:
        """Start the game that the embedding page asks for.

        That page asks again after every reload, so an unfinished game of an earlier visit resumes.
        """
        rules = link.effective_rules(self._rules_on_table())
        if link.target is None:
            level = link.level or self._dealer.choice_after(self._table.hole).level
            self._table.put(self._dealer.pick(rules, level))
        elif isinstance(link.target, Deal) and not link.moves:
            self._deal_or_resume(link.target, rules)
        else:
            finish(self.follow(link))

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

    def _find_rival(self, link: Link) -> Steps[Rival | None]:
        """Return the link's rival, or None if it has none. An invalid challenge adds a notice."""
        if link.challenge is None:
            return None
        rules = link.effective_rules(self._rules_on_table())
        deals = yield from find_deals(link, rules)
        try:
            return to_rival(link.challenge, deals, rules)
        except GolfError as error:
            self._table.notices.append(BadChallenge(error))
            return None

    def _deal_or_resume(self, deal: Deal, rules: Rules) -> None:
        """Resume an earlier visit's unfinished hole with these cards, or else deal them."""
        for hole in unfinished.waiting(self._save, table_id=""):
            is_same = hole.kind.is_free_play and (hole.game.deal, hole.game.rules) == (deal, rules)
            if is_same and hole.id not in self.seen:
                break
        else:
            hole = self._dealer.single(deal, rules)
        self.seen.add(hole.id)
        self._table.put(hole)
