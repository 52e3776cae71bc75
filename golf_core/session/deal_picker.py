"""Pick deals by level, so that a player gets none twice until that level's list is used up."""

from datetime import date
from random import Random

from ..deals.graded import graded_deals, is_graded, list_name
from ..deals.levels import Level
from ..deals.schedule import LAST_RANDOM_DEAL, listed_daily
from ..deals.tour import Course
from ..game import Deal, Rules
from ..history.values import DAY, MEMORY
from ..store.save import Save
from .rows import MET


class DealPicker:
    def __init__(self, save: Save, random: Random) -> None:
        self._save, self._random = save, random

    def pick(self, level: Level, rules: Rules, today: date) -> Deal:
        """Return a deal of this level, or a plain shuffle if the level has no list of deals.

        It is none of the coming week's daily deals, which would then count as played with help.
        """
        if not is_graded(level, rules):
            return Deal.from_number(self._random.randint(1, LAST_RANDOM_DEAL))
        numbers, name = graded_deals(level, rules), list_name(level, rules)
        days = range(MEMORY.days + 1) if level in (Level.EASY, Level.MEDIUM) else ()
        met, coming = self._met(name), {listed_daily(today + n * DAY, rules, level) for n in days}
        fresh = [at for at, each in enumerate(numbers, 1) if not (at in met or each in coming)]
        place = self._random.choice(fresh or range(1, len(numbers) + 1))
        # The last unmet deal also counts as met in the next pass, so it cannot come twice in a row.
        self._save.put(MET, (met if len(fresh) > 1 else MET.default) | {place}, name)
        return Deal.from_number(numbers[place - 1])

    def take_round(self, course: Course, number: int) -> int:
        """Mark a round on a course of the Tour as met, and return its number.

        If `number` is 0, it is the round that repeats the fewest deals.
        """
        met = self._met(course.list_name)

        def places(number: int) -> set[int]:
            return {course.pool.index(each) + 1 for each in course.deal_numbers(number)}

        rounds = range(1, course.rounds_in_pool + 1)
        number = number or min(rounds, key=lambda each: len(met & places(each)))
        met |= places(number)
        self._save.put(MET, met if len(met) < len(course.pool) else MET.default, course.list_name)
        return number

    def _met(self, name: str) -> frozenset[int]:
        self._save.text(MET, name)  # Another tab may have dealt since.
        return self._save.get(MET, name)
