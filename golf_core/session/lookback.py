"""The page's questions about the past.

A method that returns Steps reads what it needs from the storage. The others answer from what has
been read, which is the last week and all that bears on the table.
"""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from itertools import chain
from operator import attrgetter

from ..advice.coach import find_deciding_move
from ..deals.coaching import adviser_for
from ..deals.levels import Level
from ..deals.schedule import DAILY_LEVELS
from ..game import Game, Variant
from ..game.rules import ALL_RULES
from ..history.progress import Progress
from ..history.records import Record, Scorecard
from ..history.rounds import Round
from ..history.statistics import Statistics
from ..history.tries import Try, daily_id
from ..history.values import deal_key
from ..simulated.habits import Habit
from ..steps import Steps, map_in_steps
from ..store.files import export_file, read_file
from ..store.rows import KEPT_DAYS
from .hole import Hole
from .matches import Match, read_matches
from .open_holes import OpenHoles
from .rows import SETTINGS, SOLVED

_LOSSES_REVIEWED = 10


class Lookback:
    def __init__(self, holes: OpenHoles) -> None:
        self._holes, self._save, self._shelf = holes, holes.save, holes.save.shelf

    @property
    def progress(self) -> Progress:
        return self._shelf.progress

    @property
    def solved(self) -> frozenset[int]:
        return self._save.get(SOLVED)

    @property
    def is_counted(self) -> bool:
        """Whether the figures cover every game. If they do not, call `recount`."""
        return self._shelf.is_counted

    def recount(self) -> Steps[None]:
        return self._shelf.recount()

    def find_statistics(self) -> Steps[Statistics]:
        yield from self.recount()
        statistics = self._shelf.statistics()
        if par := self._save.get(SETTINGS).fixed_par:
            statistics.fix_par(par)
        return statistics

    def has_result(self, hole: Hole) -> bool:
        """Return whether an open hole is another try at a game that has been finished."""
        record = self._shelf.history.records.get(hole.game_id)
        return bool(record and record.best.finished)

    def has_finished(self, game: Game) -> Steps[bool]:
        """Return whether the player has ever finished this game's deal under its rules."""
        deal, rules = deal_key(game.deal), game.rules.face_down
        yield from self._shelf.search([deal])
        tries = self._shelf.history.on_deal(deal)
        return any(each.finished and each.rules.face_down == rules for each in tries)

    # Daily deals

    def daily_results(self, day: date) -> dict[Level, Try]:
        """Return the best result of each of a day's levels that was played, under any rules."""
        records, best = self._shelf.history.records, {}
        for level in DAILY_LEVELS:
            played = filter(None, (records.get(daily_id(day, rules, level)) for rules in ALL_RULES))
            if tries := [record.best for record in played]:
                best[level] = Record(tries).best
        return best

    def begun_dailies(self, day: date) -> list[Hole]:
        """Return the deals of a day that have been begun and are not finished, the latest first."""
        return [hole for hole in self._holes.waiting() if hole.kind.is_scored and hole.day == day]

    def read_since(self, day: date) -> Steps[None]:
        return self._shelf.reach_back(day)

    # Rounds and challenges

    def scorecard(self, round_: Round) -> Scorecard:
        card = self._shelf.history.scorecard(round_)
        return card._replace(fixed_par=self._save.get(SETTINGS).fixed_par)

    def read_round(self, round_: Round) -> Steps[None]:
        """Read a round that may be old, so that `scorecard` has all of it."""
        if not self._holes.in_round(round_) and not self.scorecard(round_).is_complete:
            yield from self._shelf.search(list(map(deal_key, round_.deals)))

    def list_rounds(
        self, rule_set: Variant, without_help: bool, since: date = date.min
    ) -> Steps[list[Scorecard]]:
        """Return the complete rounds, the latest first. Those before `since` may be left out."""
        yield from self._shelf.reach_back(since)
        places = (record.best.place for record in self._shelf.history.records.values())
        begun = (place.round for place in places if place and place.number == 1)
        rounds = [each for each in begun if each.rules.rule_set is rule_set]
        cards = yield from map_in_steps(self.scorecard, rounds)
        if without_help:
            cards = yield from map_in_steps(Scorecard.without_help, cards)
        complete = (card for card in cards if card.is_complete)
        return sorted(complete, key=lambda card: (card.ended, card.round.id), reverse=True)

    def list_contests(self, rule_set: Variant) -> Steps[list[Match]]:
        """Return the latest match of each decided contest, the latest first."""
        yield from self._shelf.reach_back(date.min)
        latest: list[Match] = []
        for cards_id in self._save.friends.cards_ids:
            matches = yield from read_matches(self._save, cards_id)
            latest += (each for each in matches if each.friend is each.contest.friends[-1])
            yield
        decided = (each for each in latest if each.own and each.cards.rules.rule_set is rule_set)
        return sorted(decided, key=lambda match: (match.friend.when, match.id), reverse=True)

    def find_losing_habit(self, recent: Iterable[Try]) -> Steps[Habit | None]:
        """Return the habit behind most of the moves that lost these games, if any lost one."""
        habits = Counter[Habit]()
        for each in [each for each in recent if each.finished and not each.won][:_LOSSES_REVIEWED]:
            adviser = adviser_for(each.deal, each.rules, each.level, each.tour)
            deciding = yield from find_deciding_move(adviser, each.replay())
            habits.update([deciding.habit] if deciding and deciding.habit else [])
        return max(habits, key=habits.__getitem__, default=None)

    # The save as a whole

    def export_file(self) -> Steps[str]:
        return export_file(self._save)

    def is_all_in(self, data: bytes) -> Steps[bool]:
        """Return whether a save file has all of the player's games, so that erasing is safe."""
        save = self._save
        file = yield from read_file(data, save)
        yield from map_in_steps(save.friends.read, save.friends.cards_ids)
        save.refresh()  # Another tab may have played meanwhile, so the rest takes one step.
        for holes in self._holes.page_and_frame():
            kept = (each for each in file.values(holes.row).values() if each.is_worth_keeping)
            theirs = {(each.id, each.game.line) for each in kept}
            if any((each.id, each.game.line) not in theirs for each in holes.waiting()):
                return False
        friends = chain(*map(save.friends.read, save.friends.cards_ids))
        unnamed = attrgetter("cards", "result.attempts", "when")  # Reading a file may tidy a name.
        return (
            save.shelf.history.tries <= file.all_tries
            and set(map(unnamed, friends)) <= set(map(unnamed, file.friends))
            and self.solved.issubset(file.rows.get(SOLVED.name, ()))
            and save.get(KEPT_DAYS).issubset(file.rows.get(KEPT_DAYS.name, ()))
        )

    @property
    def has_unreadable(self) -> bool:
        return self._save.entries.has_unreadable

    def unreadable(self) -> dict[str, str | None]:
        """Return the entries that could not be read, by key, exactly as they were stored."""
        return self._save.entries.unreadable()
