"""Add a save file to a save. An import takes the union, so the order of imports never matters."""

from collections import defaultdict
from dataclasses import dataclass, field

from ..errors import GolfError
from ..history.records import Record
from ..history.streak import day_kept_by
from ..history.tries import End, Try
from ..steps import Steps
from .files import SaveFile
from .friend_list import friend_entry
from .rows import KEPT_DAYS, ROWS
from .save import Save
from .shelf import by_game


@dataclass(slots=True)
class Imported:
    """What an import did."""

    results: int = 0  # Games that are new to this save.
    bettered: int = 0  # Games that had a result here, and a better one in the file.
    friends: int = 0  # Friends' results that are new here.
    unfinished: int = 0  # Unfinished games that are new here, or further on in the file.
    puzzles: int = 0  # Puzzles that were solved only in the file.
    took_settings: bool = False
    games_without_room: int = 0
    friends_without_room: int = 0
    left_out: list[GolfError] = field(default_factory=list)  # Why each bad entry was skipped.


def add_file(save: Save, file: SaveFile) -> Steps[Imported]:
    """Add the file's history, and each row that can be merged.

    If there is too little room, the puzzles, the streak and the medals come first, and then the
    newest games.
    """
    done = Imported(left_out=file.left_out)
    for row in ROWS.values():
        if merge := row.merge:
            for entry_id, theirs in file.values(row).items():
                own = save.get(row, entry_id)
                save.put(row, theirs if own is row.default else merge(own, theirs), entry_id)
    if days := frozenset(filter(None, map(day_kept_by, file.tries))) - save.streak_days:
        save.update(KEPT_DAYS, days.union)
    games = by_game(dict.fromkeys(file.tries))[::-1]
    medals = _games_behind_medals(games)
    games.sort(key=lambda tries: tries[0].game not in medals)
    before = dict(save.shelf.history.records)
    yield
    count = yield from save.shelf.add_what_fits(games)
    for tries in games[:count]:
        old, new = before.get(tries[0].game), save.shelf.history.records.get(tries[0].game)
        done.results += bool(new and not old)
        done.bettered += bool(new and old and new.best.score < old.best.score)
    done.games_without_room = sum(tries[0].end is not End.SEEN for tries in games[count:])
    yield from _add_friends(save, file, done)
    yield from save.shelf.recount()
    return done


def _add_friends(save: Save, file: SaveFile, done: Imported) -> Steps[None]:
    for friend in sorted(file.friends, key=lambda friend: friend.when, reverse=True):
        name, text = friend_entry(friend)
        if not save.entries.names_from(name):
            fits = not done.games_without_room and save.entries.replace([], {name: text})
            done.friends += fits
            done.friends_without_room += not fits
        yield


def _games_behind_medals(games: list[list[Try]]) -> set[str]:
    """Return the ids of the wins in the best round on each course of the Tour."""
    wins: defaultdict[tuple[int, str], set[str]] = defaultdict(set)
    for tries in games:
        if tries[0].tour and (win := Record(tries).medal_win) and win.place:
            wins[win.tour, win.place.round.id].add(win.game)
    best = {tour: ids for (tour, _), ids in sorted(wins.items(), key=lambda item: len(item[1]))}
    return set().union(*best.values())
