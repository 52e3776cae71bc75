"""How the hole on the table counts: its record, its par, its rival and whether it had help."""

from ..advice.advisers import Adviser
from ..deals.coaching import adviser_for
from ..history.contests import OwnPlay
from ..history.friends import Result
from ..history.records import Scorecard
from ..history.tries import Help, Try
from ..steps import finish
from .help import help_at_next_move
from .hole import Hole
from .matches import Match, cards_of, cards_of_deal, read_matches
from .open_holes import OpenHoles
from .rows import SETTINGS


class Standing:
    """Making one reads what it needs from the storage. It holds until the history changes."""

    def __init__(self, holes: OpenHoles, hole: Hole) -> None:
        self._save, self._hole = holes.save, hole
        holes.read_history_of(hole)
        self._remembered = holes.remembered(hole)
        self.match = self._find_match() if hole.kind.is_scored or hole.kind.is_past else None
        history, round_ = self._save.shelf.history, hole.kind.round
        # A past hole has the level that it was played at.
        self.level = hole.kind.result.level if hole.kind.result else hole.graded_level
        self.record = history.records.get(hole.game_id) if hole.kind.is_scored else None
        self._card = history.scorecard(round_) if round_ else None

    @property
    def scorecard(self) -> Scorecard | None:
        return self._card and self._card._replace(fixed_par=self._save.get(SETTINGS).fixed_par)

    @property
    def result(self) -> Try | None:
        """The try that the table shows, if the player has ended one with these moves."""
        hole = self._hole
        tries = self.record.tries if self.record else filter(None, [hole.kind.result])
        return next((t for t in reversed(list(tries)) if t.moves == hole.game.moves), None)

    @property
    def par(self) -> int:
        """The par to show. A past game keeps the par that it was played under."""
        hole = self._hole
        if not hole.kind.has_par:
            return 0  # That makes the goal a clear table.
        result = hole.kind.result or self._finish
        return self._save.get(SETTINGS).fixed_par or (result or hole).par

    @property
    def help(self) -> Help:
        """The help that the hole would have had after another move."""
        return help_at_next_move(self._hole, self._remembered)

    @property
    def is_assisted(self) -> bool:
        """Whether the play on the table had help. Help after a result does not count for it."""
        hole = self._hole
        if result := self._finish or (self.result if hole.kind.is_past else None):
            return result.assisted
        if hole.kind.is_past and (match := self.decided_match) and match.own:
            return match.own.assisted
        return self.help.under(hole.game.rules) is not Help.NONE or not hole.kind.is_scored

    @property
    def is_spoiled(self) -> bool:
        """Whether the next move will count as help because of what the player saw elsewhere."""
        hole = self._hole
        is_unmarked = hole.help is Help.NONE and not hole.restarted_from
        return hole.kind.is_scored and is_unmarked and self.is_assisted

    @property
    def is_perfect(self) -> bool:
        """Whether the game on the table has reached the deal's best score, without help."""
        return self._hole.game.position.score == self._hole.best and not self.is_assisted

    def new_adviser(self) -> Adviser:
        """Return the adviser for this hole. A past hole has the one that it was played with."""
        hole, past = self._hole, self._hole.kind.result
        tour = past.tour if past else hole.kind.tour
        return adviser_for(hole.game.deal.number, hole.game.rules, self.level, tour)

    @property
    def decided_match(self) -> Match | None:
        """The match on a single hole, if the table shows the player's result in it."""
        match = self.match
        if match is None or match.own is None or match.cards.is_round:
            return None
        return match if match.own.moves == self._hole.game.moves else None

    @property
    def first_finish(self) -> Result | None:
        """What a challenge on the finished game that is on the table would send."""
        own = OwnPlay(self._save.shelf.history, cards_of_deal(self._hole))
        return own.first_finish(result.when) if (result := self._finish) else None

    @property
    def _finish(self) -> Try | None:
        return self.result if self._hole.game.position.is_over else None

    def _find_match(self) -> Match | None:
        """Return the match whose link opened the hole, or else the latest that it bears on."""
        hole, save = self._hole, self._save
        cards = cards_of(hole)
        matches = [m for each in cards.both_ids for m in finish(read_matches(save, each))]
        opened = [match for match in matches if match.id == hole.match_id]
        if opened or not matches:
            return next(iter(opened), None)
        when = hole.kind.result.when if hole.kind.result else hole.touched
        first = OwnPlay(save.shelf.history, cards).first_finish(when)
        current = (
            m for m in reversed(matches) if not m.own or (first and m.own.moves == first.moves)
        )
        return next(current, None)
