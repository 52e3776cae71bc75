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
from ..text.holes import COURSE, deal_name, golf_word
from ..text.labels import LEFT_EARLY, NUMBER_OF_HOLES
from ..text.phrase import Phrase, details
from ..text.values import number, show, to_par
from ..widgets.markup import Markup, join, tag
from ..widgets.parts import pager, row, rows
from .scorecard import open_round

_THEY_HAD_HELP = Phrase("they were assisted")
_CHALLENGES = Phrase("Challenges")
_ROUNDS = Phrase("Rounds")
_EARLIER = Phrase("Earlier ones")
_LATER = Phrase("Later ones")
_RECENT_HOLES = Phrase("Recent holes")
_DAILY = Phrase("daily")
_MUST_PLAY = Phrase("must play")
_ASSISTED = Phrase("assisted")
_NOT_COUNTED = Phrase("not counted")

_Item = TypeVar("_Item")
# A function that returns the command to show a page of the list.
_TurnTo = Callable[[int], Command]

_MOST_HOLES_LISTED = 20
_ROWS_A_PAGE = 5


def rounds(
    cards: Sequence[Scorecard], page: int, turn_to: _TurnTo, traditional: bool
) -> tuple[Markup, Markup]:
    def round_row(card: Scorecard) -> Markup:
        round_ = card.round
        remarks = details(
            show(card.played[-1].day), NUMBER_OF_HOLES(round_.length), show(round_.level)
        )
        name, result = COURSE(number=round_.course), to_par(card.to_par(traditional))
        return row(open_round(round_.id), name, remarks, result)

    return _paged(_ROUNDS(), cards, round_row, page, turn_to)


def challenges(contests: Sequence[Contest], page: int, turn_to: _TurnTo) -> tuple[Markup, Markup]:
    def challenge_row(contest: Contest) -> Markup:
        record, rival, place = contest
        verdict, scores = challenge.in_brief(record.score, rival)
        remarks = details(
            show(record.day),
            _name(record),
            _ASSISTED() if record.assisted else "",
            _THEY_HAD_HELP() if rival.assisted else "",
        )
        aside = scores, " ", tag("small", verdict)
        return row(open_result(record.id, place), challenge.name(rival), remarks, aside)

    return _paged(_CHALLENGES(), contests, challenge_row, page, turn_to)


def holes(records: Sequence[Record], replay: Callable[[str], Command], traditional: bool) -> Markup:
    def hole_row(record: Record) -> Markup:
        remarks = details(
            show(record.day),
            show(record.level),
            _DAILY() if record.kind.day else "",
            _MUST_PLAY() if record.rules.must_play else "",
            _ASSISTED() if record.assisted else "",
            "" if record.kind.is_scored else _NOT_COUNTED(),
        )
        verdict = golf_word(record.to_par(traditional)) if record.finished else LEFT_EARLY()
        aside = number(record.score), " ", tag("small", verdict)
        return row(replay(record.id), _name(record), remarks, aside)

    return join(tag("h3", _RECENT_HOLES()), rows(map(hole_row, records[:_MOST_HOLES_LISTED])))


def _name(record: Record) -> str:
    return deal_name(record.deal if isinstance(record.deal, int) else None)


def _paged(
    heading: str,
    items: Sequence[_Item],
    to_row: Callable[[_Item], Markup],
    page: int,
    turn_to: _TurnTo,
) -> tuple[Markup, Markup]:
    """Return a heading and one page of rows.

    They are separate parts of the dialog, so that the heading's buttons keep the focus.
    """
    if not items:
        return Markup(), Markup()
    last = (len(items) - 1) // _ROWS_A_PAGE
    page = min(page, last)
    earlier = Action(details(heading, _EARLIER()), turn_to(page + 1) if page < last else None)
    later = Action(details(heading, _LATER()), turn_to(page - 1) if page else None)
    title, first = tag("h3", heading), page * _ROWS_A_PAGE
    return (
        pager(title, earlier, later) if last else title,
        rows(map(to_row, items[first : first + _ROWS_A_PAGE])),
    )
