"""Lists of past rounds, challenges and holes, each of which can be opened."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from golf_core.scoring.record import Record
from golf_core.scoring.rounds import Scorecard
from golf_core.session import Contest

from ..commands.holes import open_result
from ..model.command import Command
from ..model.screen import Action
from ..text import challenge
from ..text import statistics as words
from ..text.holes import COURSE, deal_name, golf_word
from ..text.menu import HOLES
from ..text.phrase import details
from ..text.scores import LEFT_EARLY
from ..text.values import number, show, to_par
from ..widgets.markup import Markup, join, tag
from ..widgets.parts import pager, row, rows
from .scorecard import open_round

_Item = TypeVar("_Item")
_TurnTo = Callable[[int], Command]  # It returns the command that shows a page of the list.

_RECENT_HOLES = 20
_ROWS_A_PAGE = 5


def rounds(
    cards: Sequence[Scorecard], page: int, turn_to: _TurnTo, traditional: bool
) -> tuple[Markup, Markup]:
    def round_row(card: Scorecard) -> Markup:
        round_ = card.round
        remarks = details(show(card.played[-1].day), HOLES(round_.length), show(round_.level))
        name, result = COURSE(number=round_.course), to_par(card.to_par(traditional))
        return row(open_round(round_.id), name, remarks, result)

    return _paged(words.ROUNDS(), cards, round_row, page, turn_to)


def challenges(contests: Sequence[Contest], page: int, turn_to: _TurnTo) -> tuple[Markup, Markup]:
    def challenge_row(contest: Contest) -> Markup:
        record, rival, place = contest
        verdict, scores = challenge.in_brief(record.score, rival)
        remarks = details(
            show(record.day),
            _name(record),
            words.ASSISTED() if record.assisted else "",
            challenge.THEY_HAD_HELP() if rival.assisted else "",
        )
        aside = scores, " ", tag("small", verdict)
        return row(open_result(record.id, place), challenge.name(rival), remarks, aside)

    return _paged(challenge.CHALLENGES(), contests, challenge_row, page, turn_to)


def holes(records: Sequence[Record], replay: Callable[[str], Command], traditional: bool) -> Markup:
    def hole_row(record: Record) -> Markup:
        remarks = details(
            show(record.day),
            show(record.level),
            words.DAILY() if record.kind.day else "",
            words.MUST_PLAY() if record.rules.must_play else "",
            words.ASSISTED() if record.assisted else "",
            "" if record.kind.is_scored else words.NOT_COUNTED(),
        )
        verdict = golf_word(record.to_par(traditional)) if record.finished else LEFT_EARLY()
        aside = number(record.score), " ", tag("small", verdict)
        return row(replay(record.id), _name(record), remarks, aside)

    return join(tag("h3", words.RECENT_HOLES()), rows(map(hole_row, records[:_RECENT_HOLES])))


def _name(record: Record) -> str:
    return deal_name(record.deal if isinstance(record.deal, int) else None)


def _paged(
    heading: str,
    items: Sequence[_Item],
    to_row: Callable[[_Item], Markup],
    page: int,
    turn_to: _TurnTo,
) -> tuple[Markup, Markup]:
    """Return a heading and a page of rows. As two parts, the heading's buttons keep the focus."""
    if not items:
        return Markup(), Markup()
    last = (len(items) - 1) // _ROWS_A_PAGE
    page = min(page, last)
    earlier = Action(details(heading, words.EARLIER()), turn_to(page + 1) if page < last else None)
    later = Action(details(heading, words.LATER()), turn_to(page - 1) if page else None)
    title, first = tag("h3", heading), page * _ROWS_A_PAGE
    return (
        pager(title, earlier, later) if last else title,
        rows(map(to_row, items[first : first + _ROWS_A_PAGE])),
    )
