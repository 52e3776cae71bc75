"""Lists of past rounds, challenges and holes, each of which can be opened."""

from collections.abc import Callable, Sequence
from typing import TypeAlias, TypeVar

from golf_core.scoring.kinds import Daily, Practice
from golf_core.scoring.record import Record
from golf_core.scoring.rounds import Scorecard
from golf_core.session.history import Contest

from ...model import commands as do
from ...model.screen import Action
from ...text import challenge
from ...text import statistics as words
from ...text.holes import COURSE, deal_name, golf_word
from ...text.menu import HOLES
from ...text.phrase import details
from ...text.scores import LEFT_EARLY
from ...text.values import number, show, to_par
from ..markup import Content, Markup, join, tag
from ..parts import actions, row, rows

_Item = TypeVar("_Item")
_Row: TypeAlias = tuple[do.Command, str, str, Content]  # As `row` takes them.

_RECENT_HOLES = 20
_AT_FIRST, _MORE = 3, 20


def rounds(cards: Sequence[Scorecard], times_longer: int, traditional: bool) -> Markup:
    def round_row(card: Scorecard) -> _Row:
        round_ = card.round
        remarks = details(show(card.played[-1].day), HOLES(round_.length), show(round_.level))
        name, result = COURSE(number=round_.course), to_par(card.to_par(traditional))
        return do.OpenRound(round_.id), name, remarks, result

    return _latest(words.ROUNDS(), cards, round_row, times_longer, do.ListMoreRounds())


def challenges(contests: Sequence[Contest], times_longer: int) -> Markup:
    def challenge_row(contest: Contest) -> _Row:
        record, rival, place = contest
        verdict, scores = challenge.in_brief(record.score, rival)
        remarks = details(
            show(record.day),
            _name(record),
            words.ASSISTED() if record.assisted else "",
            challenge.THEY_HAD_HELP() if rival.assisted else "",
        )
        aside = scores, " ", tag("small", verdict)
        return do.OpenResult(record.id, place), challenge.name(rival), remarks, aside

    return _latest(
        challenge.CHALLENGES(), contests, challenge_row, times_longer, do.ListMoreChallenges()
    )


def holes(records: Sequence[Record], traditional: bool) -> Markup:
    def hole_row(record: Record) -> Markup:
        remarks = details(
            show(record.day),
            show(record.level),
            words.DAILY() if isinstance(record.kind, Daily) else "",
            words.MUST_PLAY() if record.rules.must_play else "",
            words.ASSISTED() if record.assisted else "",
            words.NOT_COUNTED() if isinstance(record.kind, Practice) else "",
        )
        verdict = golf_word(record.to_par(traditional)) if record.finished else LEFT_EARLY()
        aside = number(record.score), " ", tag("small", verdict)
        return row(do.OpenReplay(record.id), _name(record), remarks, aside)

    return join(tag("h3", words.RECENT_HOLES()), rows(map(hole_row, records[:_RECENT_HOLES])))


def _name(record: Record) -> str:
    return deal_name(record.deal if isinstance(record.deal, int) else None)


def _latest(
    heading: str,
    items: Sequence[_Item],
    to_row: Callable[[_Item], _Row],
    times_longer: int,
    lengthen: do.Command,
) -> Markup:
    """A few at first, because drawing hundreds would hold up the page."""
    if not items:
        return Markup()
    listed = _AT_FIRST + times_longer * _MORE
    # The first row that was added takes the focus from the button that added it.
    drawn = (
        row(*to_row(item), data_focus="" if place == listed - _MORE else None)
        for place, item in enumerate(items[:listed])
    )
    more = actions(Action(words.EARLIER(), lengthen), lead=False) if items[listed:] else None
    return join(tag("h3", heading), rows(drawn), more)
