"""Lists of past rounds, challenges and holes, each of which can be opened."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import TypeVar

from golf_core.scoring.record import Record
from golf_core.scoring.rounds import Scorecard
from golf_core.session import Contest, Session

from ..model.command import Command
from ..model.screen import Action
from ..text import challenge
from ..text.holes import cards_name, deal_name, in_plain_words, round_name
from ..text.labels import LEFT_EARLY, NUMBER_OF_HOLES, OPEN_STOCK, WITH_HELP
from ..text.phrase import Phrase, Plural, details
from ..text.values import number, show, to_par
from ..widgets.markup import Markup, join, tag
from ..widgets.parts import pager, row, rows
from .challenge import open_challenge
from .scorecard import open_round

_YOU_HAD_HELP = Phrase("you had help")
_THEY_HAD_HELP = Phrase("they had help")
_FRIENDS = Plural("{count} friend", "{count} friends")
_PLACE = Phrase("Place {place} of {players}")
_CHALLENGES = Phrase("Challenges")
_ROUNDS = Phrase("Rounds")
_EARLIER = Phrase("Earlier ones")
_LATER = Phrase("Later ones")
_RECENT_HOLES = Phrase("Recent games")
_DAILY = Phrase("daily")
_MUST_PLAY = Phrase("must play")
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
            show(card.played[-1].day),
            NUMBER_OF_HOLES(round_.length),
            show(round_.level),
            OPEN_STOCK() if round_.is_open else "",
        )
        name, result = round_name(round_), to_par(card.to_par(traditional))
        return row(open_round(round_.id), name, remarks, result)

    return _paged(_ROUNDS(), cards, round_row, page, turn_to)


def challenges(
    session: Session, contests: Sequence[Contest], page: int, turn_to: _TurnTo
) -> tuple[Markup, Markup]:
    def challenge_row(contest: Contest) -> Markup:
        own, latest, friends = contest.own, contest.matches[-1], len(contest.matches)
        if friends == 1:
            name, (verdict, score) = (
                challenge.name(latest.rival),
                challenge.in_brief(own, latest.rival),
            )
        else:
            name, score = _FRIENDS(friends), number(own.total)
            verdict = _PLACE(place=contest.place_of(own), players=friends + 1)
        remarks = details(
            show(date.fromisoformat(latest.when[:10])) if latest.when else "",
            cards_name(session.challenges.cards(latest)),
            _YOU_HAD_HELP() if own.assisted else "",
            _THEY_HAD_HELP() if friends == 1 and latest.rival.assisted else "",
        )
        return row(open_challenge(latest.id), name, remarks, score, " ", tag("small", verdict))

    return _paged(_CHALLENGES(), contests, challenge_row, page, turn_to)


def holes(records: Sequence[Record], replay: Callable[[str], Command]) -> Markup:
    def hole_row(record: Record) -> Markup:
        remarks = details(
            show(record.day),
            show(record.level),
            _DAILY() if record.kind.day else "",
            _MUST_PLAY() if record.rules.must_play else "",
            OPEN_STOCK() if record.is_open else "",
            WITH_HELP() if record.assisted else "",
            "" if record.kind.is_scored else _NOT_COUNTED(),
        )
        verdict = in_plain_words(record.score) if record.finished else LEFT_EARLY()
        return row(replay(record.id), _name(record), remarks, verdict)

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
