"""Put on the table the game that a link, or the page that embeds the game, asks for."""

from collections.abc import Callable

from ..game import STANDARD, Deal, Rules
from ..links.link import Link, format_link, parse_link
from ..steps import Steps, finish
from .challenges import Challenges
from .current import Current
from .hole import Hole
from .matches import Match
from .notices import STOCK_STAYS_DOWN, Notice
from .way_back import ToHost, ToMatch


class LinkOpener:
    def __init__(self, current: Current, challenges: Challenges) -> None:
        self._current, self._holes, self._dealer = current, current.holes, current.dealer
        self._challenges = challenges
        # The ids of the holes played or dealt in this visit. If the host asks for one of these
        # deals again, it gets a new hole.
        self.seen: set[str] = set()

    def follow(self, link: Link) -> Steps[Match | None]:
        """Open the link in the page's address. In a frame, that is the host's choice."""
        return self._open(link, self._put_for_host)

    def open_pasted(self, link: Link) -> Steps[Match | None]:
        """Open a link that the player has brought, which leaves a host's choice as it was."""
        return self._open(link, self.put)

    def _open(self, link: Link, put: Callable[[Hole, Link], None]) -> Steps[Match | None]:
        """Have `put` place a link's hole on the table, and store that link in the hole.

        Return the link's match, if it has one. A round that the player has finished deals nothing.
        """
        self._current.catch_up()
        address = format_link(link._replace(challenge=None))
        link = link._replace(rules=self._rules_for(link))
        received = link.challenge and (yield from self._challenges.receive(link, link.challenge))
        match = received.match if received else None
        if received and received.own and received.cards.is_round:
            if match:  # So that a reload does not lose the way to it.
                self._current.lead_back(ToMatch(match.id))
            return match
        if received:
            hole = yield from self._challenges.hole_for(received)
        else:
            hole = self._find_earlier_hole(address) or (yield from self._dealer.find_hole(link))
        hole.link, hole.sets_next_deal = address, link.target is None
        put(hole, link)
        return match

    def put(self, hole: Hole, link: Link) -> None:
        """Put a link's hole on the table, and say so if its stock is not open as the link asks."""
        self._current.put(hole)
        stays_down = link.effective_rules().open_stock > hole.game.rules.open_stock
        if stays_down and hole.kind.is_scored and not hole.is_played_out:
            self._current.notices.append(Notice(STOCK_STAYS_DOWN))

    def deal_for_host(self, link: Link) -> None:
        """Start the game that the embedding page asks for.

        That page asks again after every reload, so an unfinished game of an earlier visit resumes.
        """
        self._current.catch_up()
        if link.target is None:
            level = link.level or self._dealer.choice_after(self._current.hole).level
            self._put_for_host(finish(self._dealer.find_hole(link._replace(level=level))), link)
        elif isinstance(link.target, Deal) and not link.moves:
            hole = self._dealer.begun_on(link.target, link.effective_rules())
            if not (hole and hole.played and hole.kind.is_free_play) or hole.id in self.seen:
                hole = self._dealer.single(link.target, link)
            self.seen.add(hole.id)
            self._put_for_host(hole, link)
        else:
            finish(self.follow(link))

    def back_to_host(self) -> Steps[None]:
        """Put the game that the host asked for on the table again."""
        asked = self._current.way_back
        if isinstance(asked, ToHost) and (link := parse_link(asked.link)):
            hole = self._holes.get(asked.subject_id)
            if hole is None and isinstance(link.target, Deal) and not link.moves:
                # The host knows the game by its id.
                hole = self._dealer.single(link.target, link, asked.subject_id)
            self._put_for_host(hole or (yield from self._dealer.find_hole(link)), link)

    def _put_for_host(self, hole: Hole, link: Link) -> None:
        """Put a link's hole on the table. In a frame, note it if the host awaits its result."""
        if self._holes.framed:
            self._current.set_way_back(None)
        self.put(hole, link)
        if self._holes.framed and link.target and hole.kind.is_scored and not hole.is_played_out:
            cards = format_link(link._replace(challenge=None))
            self._current.set_way_back(ToHost(cards, hole.subject_id))

    def _rules_for(self, link: Link) -> Rules:
        """Return the rules to play a link by. In a frame they are the same for every player."""
        hole, own = self._current.hole, self._dealer.own_choice.rules
        in_force = own if hole.kind.has_fixed_rules else hole.game.rules
        return link.effective_rules(STANDARD if self._holes.framed else in_force)

    def _find_earlier_hole(self, address: str) -> Hole | None:
        """In a frame, return the unfinished hole that this address opened before, if any."""
        # A host reloads its frame with the first address, whatever has been played since.
        opened = (each for each in self._holes.waiting() if each.link == address)
        return next((each for each in opened if self._holes.framed and not each.kind.is_past), None)
