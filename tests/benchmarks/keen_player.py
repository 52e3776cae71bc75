"""A long history of the kind that a keen player stores, with every sort of result in it."""

from datetime import date, datetime, time, timedelta
from itertools import count, cycle, islice
from random import Random

from golf_core import Game, Level
from golf_core.deals.schedule import DAILY_LEVELS
from golf_core.game.rules import STANDARD
from golf_core.links.challenge import Result, attempt_of
from golf_core.scoring.kinds import Daily, RoundHole, Single
from golf_core.scoring.record import daily_id
from golf_core.scoring.rounds import Round
from golf_core.session.saves.entries import Entries
from golf_core.session.saves.rows import RIVALS, ROUND
from golf_core.session.saves.save import Save
from golf_core.session.storage import MemoryStorage
from golf_core.session.values.hole import Hole, stamp
from golf_core.session.values.match import Match
from tests.support import hasty_line

HOLES_A_DAY = 20


def long_history(holes):
    """Storage entries, up to today and with no summary. They repeat 200 real results.

    Each day has the three daily deals, every second a round of nine, and every fourth a challenge.
    """
    storage = MemoryStorage()
    save = Save(Entries(storage))
    save.entries.claim()
    results = cycle([_result(deal) for deal in Random(1).sample(range(100_000, 999_999), 200)])
    for days_ago in range(holes // HOLES_A_DAY):
        morning = datetime.combine(date.today() - timedelta(days_ago), time(8))
        times = (morning + timedelta(minutes=5 * place) for place in count())
        round_ = None
        if days_ago % 2 == 0:
            round_ = Round(_id(morning), days_ago + 1, 9, STANDARD, Level.ANY)
            save.put(ROUND, round_, round_.id)
        for fields in islice(_days_holes(morning, round_), HOLES_A_DAY):
            record = next(results)._replace(when=stamp(next(times)), **fields)
            save.save_record(record)
        if days_ago % 4 == 0:
            rival = Result("Rival", (attempt_of(record),))
            save.put(RIVALS, [Match(record.id, (record.deal,), STANDARD, rival)], record.id)
    return storage.entries


def _days_holes(morning, round_):
    day = morning.date()
    for level in DAILY_LEVELS:
        hole_id = daily_id(day, STANDARD, level)
        yield {"id": hole_id, "kind": Daily(day), "level": level, "in_time": True}
    for number, hole_id in enumerate(round_.hole_ids if round_ else (), 1):
        yield {"id": hole_id, "kind": RoundHole(round_.id, number)}
    for hour in count(1):
        yield {"id": _id(morning + timedelta(hours=hour))}


def _result(deal):
    game, now = Game(deal, moves=hasty_line(Game(deal).position)), stamp(datetime.now())
    return Hole("", Single(), game, now, now).result(now)


def _id(when):
    return f"{int(when.timestamp() * 1000):x}000"
