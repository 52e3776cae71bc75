"""What the page may ask about a player's past."""

from datetime import date

from ..game.rules import RuleSet
from ..scoring.record import Record
from ..scoring.rounds import Round, Scorecard
from ..scoring.statistics import Statistics, daily_streak, tallying
from ..steps import Steps
from .progress import Progress
from .saves.save import Save
from .saves.save_file import exporting


class History:
    def __init__(self, save: Save) -> None:
        self._save = save

    def record(self, hole_id: str) -> Record | None:
        return self._save.record(hole_id)

    def round(self, round_id: str) -> Round | None:
        return self._save.round(round_id)

    def progress(self) -> Progress | None:
        """None until `Session.counting_progress` has run."""
        return self._save.progress()

    def scorecard(self, round_: Round) -> Scorecard:
        return self._save.scorecard(round_)

    def daily_streak(self, today: date) -> int:
        return daily_streak(today, self._save.record)

    def tallying(self, rule_set: RuleSet, unassisted: bool) -> Steps[Statistics]:
        """With `unassisted`, of each hole's best finish without help."""
        every = yield from self._save.reading_records()
        chosen = (record for record in every if record.rules.rule_set is rule_set)
        records = filter(None, map(Record.without_help, chosen)) if unassisted else chosen
        rounds = yield from self._save.reading_rounds()
        return (yield from tallying(records, rounds, self._save.settings().traditional_par))

    def exporting(self) -> Steps[str]:
        return exporting(self._save.entries)

    def unreadable(self) -> dict[str, str | None]:
        """What could not be read, exactly as it was stored."""
        return self._save.entries.unreadable()
