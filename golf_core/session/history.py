"""Queries about a player's past results, for the page to use."""

from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from itertools import chain
from typing import NamedTuple

from ..advice.advisers import adviser_for
from ..advice.coach import review_choices
from ..deals.levels import Level
from ..deals.schedule import DAILY_LEVELS, days_of
from ..deals.tour import rewarded_habit
from ..game.rules import ALL_RULES, Rules, RuleSet, Variant
from ..scoring.handicap import HANDICAP_HOLES, cards_beyond_par, handicap_trend, standard_par_of
from ..scoring.record import Record, daily_id
from ..scoring.rounds import Round, Scorecard
from ..scoring.statistics import Totals
from ..scoring.streak import DAY, Streak
from ..steps import Steps, map_in_steps
from . import stats_cache
from .rivalry import Contest, contests_on
from .saves.rows import CHOICES, PROGRESS, PUZZLES, RIVALS, ROUND, SUMMARY, TRAVEL
from .saves.save import Save
from .saves.save_file import export_file
from .values.choices import Choices
from .values.hole import Hole
from .values.progress import Progress
from .values.solved import Solved
from .values.summary import RECENT, Summary

_GAMES_WEIGHED = 10
_GAMES_CACHED = 50


class Statistics(NamedTuple):
    totals: Totals
    recent: list[Record]  # The latest first.


class Handicap(NamedTuple):
    trend: list[float]  # The handicap after each recent hole. It is empty with too few holes.
    holes: int  # How many holes the current handicap is based on.


class History:
    def __init__(self, save: Save) -> None:
        self._save = save

    def record(self, hole_id: str) -> Record | None:
        return self._save.record(hole_id)

    def daily_record(self, day: date, rules: Rules, level: Level) -> Record | None:
        return self._save.record(daily_id(day, rules, level))

    def is_daily_under_way(self, day: date, rules: Rules, level: Level) -> bool:
        """Return whether that daily deal has been started and is not yet finished."""
        hole = self._save.hole(daily_id(day, rules, level))
        return hole is not None and not (hole.is_at_start or hole.is_played_out)

    def read_month(self, month: date) -> Steps[dict[date, Record]]:
        """Return each day's best daily result, of any level and rules."""
        days = days_of(month)
        results = zip(days, (yield from map_in_steps(self._best_of, days)), strict=True)
        return {day: record for day, record in results if record}

    def round(self, round_id: str) -> Round | None:
        return self._save.get(ROUND, round_id)

    def scorecard(self, round_: Round) -> Scorecard:
        return self._save.scorecard(round_)

    def solved(self) -> Solved:
        return self._save.get(PUZZLES)

    def streak(self, now: datetime) -> Streak:
        today, played = now.date(), stats_cache.days_played(self._save)
        streak = Streak(today, played, self._save.get(TRAVEL).at(now, today, played).forgiven)
        # Look for an open deal only where it could matter, because that takes many reads.
        is_gap = today - DAY not in played and today - 2 * DAY in played
        return streak._replace(is_yesterday_open=bool(is_gap and self.begun_in_time(today - DAY)))

    def begun_in_time(self, day: date) -> Hole | None:
        """Return an unfinished deal of that day which would count towards the streak, if any."""
        holes = map(self._save.hole, _daily_ids(day))
        return next((h for h in holes if h and h.in_time and not h.is_played_out), None)

    def progress(self) -> Progress | None:
        """Return the player's progress, or None while it is still to be counted."""
        return self._save.get(PROGRESS)

    def is_counted(self) -> bool:
        """Return whether the cached figures are all there. If they are not, call `recount`."""
        return stats_cache.is_complete(self._save)

    def counts_every_record(self) -> bool:
        """Return whether the cached figures cover every record. It is slower than `is_counted`."""
        return stats_cache.counts_every_record(self._save)

    def recount(self) -> Steps[object]:
        return stats_cache.recount(self._save)

    def find_statistics(self, rule_set: Variant, unassisted: bool) -> Steps[Statistics]:
        """Return one rule set's statistics. With `unassisted`, only results without help count."""
        summary = yield from self._find_summary(rule_set)
        recent = yield from self._read_records(summary.recent, unassisted)
        totals = summary.older_clean if unassisted else summary.older
        for record in recent:
            totals.add(record)
        return Statistics(totals, recent[::-1])

    def find_handicap(self) -> Steps[Handicap]:
        """Return the handicap, which covers all rules together."""
        records = []
        for rule_set in RuleSet:
            summary = yield from self._find_summary(rule_set)
            records += yield from self._read_records(summary.recent_clean, unassisted=True)
        latest = sorted(records, key=lambda record: record.when)[-RECENT:]
        pars = yield from map_in_steps(standard_par_of, latest)
        beyond_par = list(map(cards_beyond_par, (each.score for each in latest), pars))
        return Handicap(handicap_trend(beyond_par), min(len(latest), HANDICAP_HOLES))

    def weigh_choices(self, recent: list[Record], report: Callable[[Choices], None]) -> Steps[None]:
        """Review the latest of these games that had no help, and `report` the total after each.

        The caddie takes seconds over a game, so each result is cached.
        """
        games = [each for each in map(Record.without_help, recent) if each and each.finished]
        known, total = self._save.get(CHOICES) or {}, Choices()
        by_key = {f"{each.id} {each.moves}": each for each in games[:_GAMES_WEIGHED]}
        for key, record in by_key.items():
            if key not in known:
                habit = rewarded_habit(record.deal, record.rules, record.level, record.kind.tour)
                adviser = adviser_for(habit, record.is_open)
                known[key] = Choices.of_game((yield from review_choices(adviser, record.replay())))
                self._save.put(CHOICES, dict(list(known.items())[-_GAMES_CACHED:]))
            report(total := total.plus(known[key]))

    def list_rounds(self, rule_set: Variant, unassisted: bool) -> Steps[list[Scorecard]]:
        """Return the complete rounds, the latest first."""
        rounds = yield from self._save.read_all(ROUND)
        cards = []
        for round_ in (each for each in rounds if each.rules.rule_set is rule_set):
            records = yield from self._read_records(list(round_.hole_ids), unassisted)
            if len(records) == round_.length and not records[-1].given_up:
                cards.append(Scorecard(round_, tuple(records)))
        return sorted(cards, key=lambda card: card.played[-1].when, reverse=True)

    def list_contests(self, rule_set: Variant) -> Steps[list[Contest]]:
        """Return the decided challenges, the latest first."""
        found = yield from map_in_steps(partial(contests_on, self._save), self._save.ids(RIVALS))
        ours = [each for each in chain(*found) if each.matches[0].rules.rule_set is rule_set]
        return sorted(ours, key=lambda contest: contest.matches[-1].when, reverse=True)

    def export_file(self) -> Steps[str]:
        return export_file(self._save.entries)

    def unreadable(self) -> dict[str, str | None]:
        """Return the entries that could not be read, by key, exactly as they were stored."""
        return self._save.entries.unreadable()

    def _best_of(self, day: date) -> Record | None:
        """Return the day's best finished daily record, or None if there is none."""
        records = map(self._save.record, _daily_ids(day))
        finished = (record for record in records if record and record.finished)
        return min(finished, key=lambda each: each.score, default=None)

    def _find_summary(self, rule_set: Variant) -> Steps[Summary]:
        """Return a rule set's cached summary, counting the records again if it is missing."""
        summary = self._save.get(SUMMARY, rule_set)
        return summary or (yield from stats_cache.recount(self._save))[rule_set]

    def _read_records(self, ids: list[str], unassisted: bool) -> Steps[list[Record]]:
        records = filter(None, (yield from map_in_steps(self._save.record, ids)))
        return list(filter(None, map(Record.without_help, records)) if unassisted else records)


def _daily_ids(day: date) -> list[str]:
    """Return the ids of a day's deals, of every level and under all rules."""
    return [daily_id(day, rules, level) for rules in ALL_RULES for level in DAILY_LEVELS]
