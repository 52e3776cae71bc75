"""Picks deals by level, so that a player meets none twice until its list is used up.

What has been met is one integer for each list, with a bit for each place in it.
"""

from random import Random

from ..deals.graded import graded_deals, list_name
from ..deals.levels import Level
from ..deals.schedule import LAST_PICK, ROUND_LENGTHS, course_deals
from ..game.deal import Deal
from ..game.rules import Rules
from .saves.save import Save

_SHORT_COURSES = 9999  # A suggested course is easy to pass on.
_COURSES_TRIED = 8


class DealPicker:
    def __init__(self, save: Save, random: Random) -> None:
        self._save, self._random = save, random

    def pick(self, level: Level, rules: Rules) -> Deal:
        if level is Level.ANY:
            return Deal.from_number(self._random.randint(1, LAST_PICK))
        numbers, name = graded_deals(level, rules), list_name(level, rules)
        met = self._save.met(name)
        fresh = [place for place in range(len(numbers)) if not met >> place & 1]
        place = self._random.choice(fresh or range(len(numbers)))
        # The list's last deal begins the next pass, so that it cannot come twice running.
        self._save.keep_met(name, (met if len(fresh) > 1 else 0) | 1 << place)
        return Deal.from_number(numbers[place])

    def note_met(self, deal: Deal, level: Level, rules: Rules) -> None:
        """A course or a date fixes its deal, but New deal need not repeat it."""
        if level is not Level.ANY and deal.number in graded_deals(level, rules):
            name = list_name(level, rules)
            self._save.keep_met(name, self._save.met(name) | _bit(deal, level, rules))

    def suggest_course(self, level: Level, rules: Rules) -> int:
        """Of a few courses, the one with the fewest deals that were met."""
        courses = [self._random.randint(1, _SHORT_COURSES) for _ in range(_COURSES_TRIED)]
        if level is Level.ANY:
            return courses[0]
        met = self._save.met(list_name(level, rules))

        def repeats(course: int) -> int:
            deals = course_deals(course, min(ROUND_LENGTHS), level, rules)
            return sum(bool(met & _bit(deal, level, rules)) for deal in deals)

        return min(courses, key=repeats)


def _bit(deal: Deal, level: Level, rules: Rules) -> int:
    return 1 << graded_deals(level, rules).index(deal.number)
