"""A long history of the kind that a keen player stores, with every sort of result in it."""

from datetime import date, datetime, time, timedelta
from random import Random

from golf_core import Game, Level, Rules
from golf_core.deals.schedule import DAILY_LEVELS
from golf_core.game.rules import STANDARD
from golf_core.history.friends import Cards, Friend, Result, attempt_of
from golf_core.history.rounds import Round, RoundPlace
from golf_core.history.tries import Help, Try, daily_id
from golf_core.history.values import deal_key
from golf_core.steps import finish
from golf_core.store.save import Save
from golf_core.store.shelf import by_game
from tests.support import MemoryStorage

GAMES_A_DAY = 20


def long_history(games, today=None):
    """Storage entries, up to today.

    Each day has the three daily deals, every second a round of nine, and every fourth a challenge.
    One game in five has a second try. Every try has moves of its own, so that none packs too well.
    """
    storage, random, tries = MemoryStorage(), Random(1), []
    save = Save(storage)
    for days_ago in range(games // GAMES_A_DAY):
        when = datetime.combine((today or date.today()) - timedelta(days_ago), time())
        for fields in _days_games(when, days_ago, random):
            when += timedelta(seconds=random.randint(60, 600))
            fields = {"game": _id(when, random), "deal": random.randint(1, 999_999)} | fields
            tries.append(last := _try(random, when, **fields))
            if random.random() < 0.2:
                later = when + timedelta(seconds=random.randint(10, 50))
                tries.append(_try(random, later, last.moves[:30], help=Help.STOCK, **fields))
        if days_ago % 4 == 0:
            rival = attempt_of(_try(random, when, **fields), Rules())
            save.friends.add(Friend(Cards((last.deal,), STANDARD), Result("Rival", (rival,)), when))
    finish(save.shelf.add_what_fits(by_game(tries)))
    finish(save.shelf.recount())
    return storage.entries


def _days_games(morning, days_ago, random):
    day = morning.date()
    games = [
        {"game": daily_id(day, STANDARD, level), "played_for": day, "level": level}
        for level in DAILY_LEVELS
    ]
    if days_ago % 2 == 0:
        round_ = Round(_id(morning, random), days_ago + 1, 9, STANDARD, Level.ANY)
        games += [
            {"game": round_.game_id(n), "deal": deal_key(deal), "played_for": RoundPlace(round_, n)}
            for n, deal in enumerate(round_.deals, 1)
        ]
    return games + [{}] * (GAMES_A_DAY - len(games))


def _try(random, when, moves="", level=Level.ANY, **fields):
    """Random plays, from these first moves to the end. Its par is made up."""
    position = Game(fields["deal"]).position.after(moves)
    while not position.is_over:
        moves += random.choice(position.plays or "d")
        position = position.after(moves[-1])
    played = {"moves": moves, "score": position.score, "par": random.randrange(13), "when": when}
    return Try(rules=STANDARD, level=level, **played, **fields)


def _id(when, random):
    return f"{int(when.timestamp()):x}{random.getrandbits(20):05x}"
