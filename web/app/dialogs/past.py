"""Lists of past rounds, challenges and holes, each of which can be opened."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from golf_core.history import Scorecard, Try, deal_from_key
from golf_core.links import cards_link
from golf_core.messages import Phrase
from golf_core.session import Match

from ..model import Action, Command
from ..text import challenge, details, number, show, to_par
from ..text.holes import cards_name, in_plain_words, round_name, special_rules
from ..text.labels import LEFT_EARLY, NUMBER_OF_HOLES, OPEN_STOCK, WITH_HELP
from ..widgets import Markup, join, pager, row, rows, tag
from .challenge import open_challenge

_YOU_HAD_HELP = Phrase("you had help")
_THEY_HAD_HELP = Phrase("they had help")
_FRIENDS = Phrase("{count} friend", "{count} friends")
_CHALLENGES = Phrase("Challenges")
_ROUNDS = Phrase("Rounds")
_EARLIER = Phrase("Earlier ones")
_LATER = Phrase("Later ones")
_RECENT_HOLES = Phrase("Recent games")
_DAILY = Phrase("daily")

_Item = TypeVar("_Item")
# A function that returns the command to show a page of the list.
_TurnTo = Callable[[int], Command]

_ROWS_A_PAGE = 5


def rounds(
    cards: Sequence[Scorecard],
    page: int,
    turn_to: _TurnTo,
    open_card: Callable[[str], Command],
) -> tuple[Markup, Markup]:
    def round_row(card: Scorecard) -> Markup:
        round_ = card.round
        remarks = details(
            show(card.ended.date()),
            NUMBER_OF_HOLES(round_.length),
            show(round_.level),
            OPEN_STOCK() if card.is_open else "",
        )
        name, result = round_name(round_), to_par(card.to_par)
        return row(open_card(round_.id), name, remarks, result)

    return _paged(_ROUNDS(), cards, round_row, page, turn_to)


def challenges(latest: Sequence[Match], page: int, turn_to: _TurnTo) -> tuple[Markup, Markup]:
    """Return the list of decided contests, given the latest match of each."""

    def challenge_row(match: Match) -> Markup:
        own, rival, friends = match.own or match.rival, match.rival, len(match.contest.friends)
        if friends == 1:
            name, (verdict, score) = challenge.name(rival), challenge.in_brief(own, rival)
        else:
            name, score = _FRIENDS(friends), number(own.total)
            verdict = challenge.PLACE(place=match.contest.place_of(own), players=friends + 1)
        remarks = details(
            show(match.friend.when.date()),
            cards_name(cards_link(match.cards)),
            _YOU_HAD_HELP() if own.assisted else "",
            _THEY_HAD_HELP() if friends == 1 and rival.assisted else "",
        )
        return row(open_challenge(match.id), name, remarks, score, " ", tag("small", verdict))

    return _paged(_CHALLENGES(), latest, challenge_row, page, turn_to)


def holes(results: Sequence[Try], replay: Callable[[str], Command]) -> Markup:
    def hole_row(result: Try) -> Markup:
        remarks = details(
            show(result.when.date()),
            show(result.level),
            _DAILY() if result.day else "",
            special_rules(result.rules),
            WITH_HELP() if result.assisted else "",
        )
        verdict = in_plain_words(result.score) if result.finished else LEFT_EARLY()
        return row(replay(result.game), show(deal_from_key(result.deal)), remarks, verdict)

    return join(tag("h3", _RECENT_HOLES()), rows(map(hole_row, results)))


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
