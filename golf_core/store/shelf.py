"""The history as it lies in the storage, and the part of it that has been read.

An entry here is named after its contents and never changes, so tabs cannot overwrite each other. A
new try gets an entry of its own. When many lie loose, the oldest move into a pack.

The loose tries are always in memory, and packs are read as far back as they are needed. A cached
summary stands in for the packs, so a visit costs the same however long the history is.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from copy import copy, deepcopy
from dataclasses import dataclass, field
from datetime import date
from itertools import chain

from ..errors import GolfError
from ..history.history import History
from ..history.progress import Progress
from ..history.records import Record, in_order
from ..history.statistics import Statistics
from ..history.tries import Try, by_time
from ..history.values import DealKey, checksum
from ..steps import Steps, finish
from ..text.json_values import format_json
from . import packs
from .codecs import codec_for
from .entries import Entries, parse_entry
from .packs import LOOSE, PACK

SUMMARY = "summary"

# A damaged pack loses its games, so packs are small.
GAMES_IN_PACK = 64
# Another try at a packed game outdates the summary, so the latest games stay loose.
_GAMES_LEFT_LOOSE = 32
# An import that runs out of room gives back up to this many packs, so that play can be saved.
_PACKS_SPARED = 40
# A release that adds a figure changes this text, and so has the packed games counted again.
_FIGURES = repr((Progress(), Statistics()))


@dataclass(slots=True)
class Summary:
    """The figures of all packed games. The loose ones come after them in the order of play."""

    packs: str = checksum(_FIGURES)  # It stands for its figures, and the packs that it covers.
    progress: Progress = field(default_factory=Progress)
    statistics: Statistics = field(default_factory=Statistics)

    def add(self, record: Record) -> None:
        self.progress.add(record)
        self.statistics.add(record)


_SUMMARY = codec_for(Summary)


def by_game(tries: Iterable[Try]) -> list[list[Try]]:
    """Return the tries at each game, in the order in which the games first ended."""
    games = defaultdict(list)
    for each in sorted(tries, key=lambda each: (each.when, each.game, by_time(each))):
        games[each.game].append(each)
    return list(games.values())


class Shelf:
    def __init__(self, entries: Entries) -> None:
        self._entries = entries
        self.history = History()  # The tries that have been read.
        self._held: dict[str, list[Try]] = {}  # The same, by the name of their entry.
        self._since = date.max  # Every pack about this date or a later one has been read.
        self._searched: set[DealKey] = set()  # So has every pack with one of these deals.
        self._packs: list[str] = []  # The names of all packs, read or not.
        self._summary, self._summary_text = Summary(), ""
        self._progress: Progress | None = None

    # Reading

    def refresh(self) -> None:
        """Follow the entries, after they have been listed again."""
        names, known = set(self._entries.names), self._packs
        if not names >= self._held.keys():
            self._held = {name: tries for name, tries in self._held.items() if name in names}
            self.history, self._progress = History(chain(*self._held.values())), None
        for name in self._entries.names_from(LOOSE):
            self._read(name)
        self._packs = self._entries.names_from(PACK)
        if self._packs != known:
            self._searched.clear()
        # A loose try may be in a pack as well, if packing it was cut short.
        finish(self.reach_back(min((each.when.date() for each in self._loose), default=date.max)))
        if not self.is_counted:
            self._read_summary()

    def reach_back(self, since: date) -> Steps[None]:
        """Read the tries that ended on or after a date, and those at daily deals from then on."""
        since = min(since, self._since)
        for name in reversed(packs.about(self._packs, since)):
            if name not in self._held:
                self._read(name)
                yield
        self._since = since

    def search(self, deals: Collection[DealKey]) -> Steps[None]:
        """Read every try on these deals, however old."""
        for name in [] if self._searched.issuperset(deals) else list(self._packs):
            if name not in self._held:
                listed = self._entries.parse(name, self._entries.text(name), packs.deals_in) or ()
                if any(format_json(deal) in listed for deal in deals):
                    self._read(name)
                yield
        self._searched.update(deals)

    def _read(self, name: str) -> None:
        if name not in self._held:
            read = packs.read_pack if name.startswith(PACK) else packs.read_loose
            self._hold(name, self._entries.parse(name, self._entries.text(name), read) or [])

    def _hold(self, name: str, tries: list[Try]) -> None:
        self._held[name], self._progress = tries, None
        self.history.add(tries)

    @property
    def _loose(self) -> set[Try]:
        """The tries that have been read from entries other than packs."""
        return {t for name, tries in self._held.items() if not name.startswith(PACK) for t in tries}

    # The figures

    @property
    def progress(self) -> Progress:
        if self._progress is None:
            self._progress = copy(self._summary.progress)
            for record in self._loose_records():
                self._progress.add(record)
        return self._progress

    def statistics(self) -> Statistics:
        statistics = deepcopy(self._summary.statistics)
        for record in self._loose_records():
            statistics.add(record)
        return statistics

    @property
    def is_counted(self) -> bool:
        """Whether the figures cover just the packs that there are. If not, call `recount`."""
        return self._summary.packs == self._packs_checksum()

    @property
    def has_figures(self) -> bool:
        """Whether there are figures to go on with until a recount ends."""
        return self.is_counted or bool(self._summary.progress.results)

    def recount(self) -> Steps[None]:
        """Work the summary out again. Play may go on between the steps."""
        while not self.is_counted:
            summary = Summary(self._packs_checksum())
            yield from self.reach_back(date.min)
            loose = {record.best.game for record in self._loose_records()}
            for record in in_order(self.history.records.values()):
                if record.best.game not in loose:
                    summary.add(record)
                    yield
            if summary.packs == self._packs_checksum():
                self._keep(summary)

    def _loose_records(self) -> list[Record]:
        """Return the records of the games that have no try in a pack."""
        loose = self._loose
        loose -= self._packed_since(loose)
        records = filter(None, map(self.history.records.get, {each.game for each in loose}))
        return in_order(record for record in records if loose.issuperset(record.tries))

    def _packed_since(self, tries: Collection[Try]) -> set[Try]:
        """Return the tries in those packs that reach into the time of these."""
        since = min((each.when.date() for each in tries), default=date.max)
        return {t for name in packs.about(self._packs, since) for t in self._held.get(name, ())}

    def _packs_checksum(self) -> str:
        return checksum(_FIGURES + "".join(self._packs))

    def _read_summary(self) -> None:
        text = self._entries.text(SUMMARY)
        if text and text != self._summary_text:
            self._summary_text, self._progress = text, None
            with suppress(GolfError):  # If it is damaged, a recount will write it again.
                self._summary = _SUMMARY.read(parse_entry(text), SUMMARY)
        if not self._packs:
            self._summary, self._progress = Summary(), None

    def _keep(self, summary: Summary) -> None:
        self._summary, self._progress = summary, None
        self._summary_text = format_json(_SUMMARY.write(summary))
        self._entries.replace([], {SUMMARY: self._summary_text})  # It need not fit.

    # Writing

    def add(self, attempt: Try) -> None:
        """Add a try. The earlier tries at its game must have been read."""
        self._write_loose([attempt])
        self._pack()

    def add_what_fits(self, games: Sequence[list[Try]]) -> Steps[int]:
        """Add the tries at these games until the storage is full, and return how many games fit.

        The whole history must have been read.
        """
        count, written = len(games), list[str]()
        few = dict(map(packs.loose_entry, games)) if count <= GAMES_IN_PACK else None
        if few is None or not self._entries.replace([], few):
            for start in range(0, count, GAMES_IN_PACK):
                name = self._write_pack(games[start : start + GAMES_IN_PACK], [])
                if name is None:
                    kept = len(written) - min(len(written) // 4, _PACKS_SPARED)
                    self._entries.replace(written[kept:], {})
                    count = kept * GAMES_IN_PACK
                    break
                written.append(name)
                yield
        self.refresh()
        self._pack()
        return count

    def take_over(self, held: Mapping[str, list[Try]]) -> None:
        """Move the tries out of entries of an earlier format, each of which is about one game."""
        for name, tries in held.items():
            self._hold(name, tries)
        self._pack_games(by_game(self._loose))  # A loose try can take more room than its old entry.
        for name in held.keys() & self._held.keys():
            self._write_loose(self._held.pop(name))
            self._entries.write(name, None)

    def _write_loose(self, tries: list[Try]) -> None:
        name, text = packs.loose_entry(tries)
        self._entries.write(name, text)
        self._hold(name, tries)

    def _pack(self) -> None:
        """Pack the oldest loose games if there are many, or all if any is out of order."""
        loose = self._loose
        games = by_game(loose)
        follows_packs = self._follow_packs(loose)
        spare = max(0, len(games) - _GAMES_LEFT_LOOSE)
        count = spare - spare % GAMES_IN_PACK if follows_packs else len(games)
        if not count:
            return
        was_counted, packed = self.is_counted, self._pack_games(games[:count])
        if was_counted and follows_packs:
            for record in filter(None, map(self.history.records.get, packed)):
                self._summary.add(record)
            self._summary.packs = self._packs_checksum()
            self._keep(self._summary)

    def _pack_games(self, games: Sequence[list[Try]]) -> list[str]:
        """Move loose games into packs until the storage is full, and return the ids of those."""
        names, packed = defaultdict(list), list[str]()
        for name, tries in self._held.items():
            if tries and not name.startswith(PACK):
                names[tries[0].game].append(name)
        for start in range(0, len(games), GAMES_IN_PACK):
            some = games[start : start + GAMES_IN_PACK]
            ids = [tries[0].game for tries in some]
            if self._write_pack(some, [name for game in ids for name in names[game]]) is None:
                break
            packed += ids
        return packed

    def _follow_packs(self, loose: set[Try]) -> bool:
        """Return whether these tries all came after the packed ones, and are at other games."""
        records = filter(None, map(self.history.records.get, {each.game for each in loose}))
        if not all(loose.issuperset(record.tries) for record in records):
            return False
        packed = [each.when for each in self._packed_since(loose)]
        return not packed or max(packed) < min(each.when for each in loose)

    def _write_pack(self, games: Sequence[list[Try]], old: list[str]) -> str | None:
        """Store a pack in place of some loose entries. Return its name, or None for no room."""
        tries = list(chain(*games))
        name, text = packs.pack_entry(tries)
        if not self._entries.replace(old, {name: text}):
            return None
        for each in old:
            del self._held[each]
        self._packs = sorted({*self._packs, name})
        self._hold(name, tries)
        return name
