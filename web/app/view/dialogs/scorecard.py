"""A round's scorecard, in nines."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from golf_core.links.challenge import Attempt, Rival
from golf_core.scoring.kinds import RoundHole
from golf_core.scoring.par import TRADITIONAL_PAR
from golf_core.scoring.record import Record
from golf_core.scoring.rounds import Scorecard

from ...model.addresses import address, course_link
from ...model.app import App
from ...model.commands import NextHole, SendRoundChallenge, Share, WatchRival
from ...model.screen import Action, RatedRound
from ...text import challenge
from ...text import scores as words
from ...text.holes import golf_word, off_par
from ...text.menu import CONTINUE
from ...text.phrase import sentences
from ...text.sharing import BY_STANDARD_PAR, round_result
from ...text.values import number, to_par
from ..markup import Content, Markup, join, tag
from ..parts import actions, figures, note
from .sharing import name_field

_NINE = 9


class _Column(NamedTuple):
    number: int
    par: int | None
    record: Record | None
    theirs: Attempt | None  # A rival's, once the player has played that hole.

    @property
    def over_par(self) -> int | None:
        return None if self.record is None or self.par is None else self.record.score - self.par


def scorecard(app: App) -> tuple[Markup, ...]:
    session, subject = app.session, app.screen.dialog and app.screen.dialog.subject
    if not isinstance(subject, RatedRound):
        return ()
    round_, traditional = subject.round, app.settings.traditional_par
    card, kind = session.history.scorecard(round_), session.hole.kind
    current = kind.number if isinstance(kind, RoundHole) and kind.round_id == round_.id else 0
    pars = [TRADITIONAL_PAR] * round_.length if traditional else subject.pars
    rival = session.history.rival(round_.id)
    played = zip_longest(card.records, pars, rival.attempts if rival else ())
    columns = [
        _Column(place, record.par_under(traditional), record, theirs)
        if record
        else _Column(place, par, None, None)
        for place, (record, par, theirs) in enumerate(played, 1)
    ]
    summary: dict[str, str | int] = {
        words.HOLES(): f"{len(card.played)}/{round_.length}",
        words.TOTAL(): number(card.total),
        words.TO_PAR(): to_par(card.to_par(traditional)),
    }
    about = words.ABOUT_CARD(course=round_.course, level=round_.level, rules=round_.rules)
    is_other_par = traditional or round_.old_par
    return (
        _result(card, card.to_par(traditional), rival) if card.is_complete else figures(summary),
        join(
            _nine(columns[at : at + _NINE], current, rival) for at in range(0, len(columns), _NINE)
        ),
        note(
            sentences(
                about,
                words.ABOUT_STAR() if card.assisted or (rival and rival.assisted) else "",
                BY_STANDARD_PAR() if is_other_par and card.is_complete else "",
            )
        ),
        name_field() if card.is_complete and not current else Markup(),
        tag("div", _actions(app, card, subject.standard_pars, current, rival), class_="pinned"),
        _watching(round_.id, rival) if rival and card.is_complete else Markup(),
    )


def _result(card: Scorecard, over_par: int, rival: Rival | None) -> Markup:
    verdict = off_par(over_par) if over_par else words.EVEN_PAR()
    detail = words.ROUND_WINS(card.wins, length=card.round.length)
    if rival:
        verdict, detail = (
            challenge.who_won(card.total, rival),
            challenge.both_scores(card.total, rival),
        )
    said = tag("p", tag("small", words.ROUND_OVER()), " ", tag("b", verdict), " ", detail)
    flag = tag("svg", tag("use", href="#pennant"), viewBox="0 0 60 60", aria_hidden="true")
    return tag("div", flag if over_par <= 0 else None, said, class_="round-result")


def _actions(
    app: App, card: Scorecard, standard_pars: Sequence[int], current: int, rival: Rival | None
) -> Markup | None:
    link, position = address(app.visit.site, course_link(card.round)), app.session.game.position
    sharing = []
    if card.is_complete:
        result = Share(round_result(card, standard_pars, link)) if standard_pars else None
        sharing = [Action(words.SHARE_RESULT(), result)]
    if current:
        label = CONTINUE() if card.records[current - 1] else words.LEAVE_HOLE(score=position.score)
        return actions(Action(label, NextHole()), *sharing, lead=position.is_over)
    label = challenge.SEND_BACK() if rival else challenge.CHALLENGE_A_FRIEND()
    return actions(Action(label, SendRoundChallenge(card.round.id)), *sharing)


def _watching(round_id: str, rival: Rival) -> Markup:
    numbers = range(1, len(rival.attempts) + 1)
    holes = (Action(challenge.WATCH_HOLE(number=n), WatchRival(round_id, n)) for n in numbers)
    return tag("details", tag("summary", challenge.WATCH_HOLES()), actions(*holes, lead=False))


def _nine(columns: list[_Column], current: int, rival: Rival | None) -> Markup:
    records = [column.record for column in columns if column.record]
    pars = [column.par for column in columns if column.par is not None]
    numbers = (
        tag(
            "th",
            column.number,
            "*" if column.record and column.record.assisted else None,
            scope="col",
            class_="current" if column.number == current else None,
        )
        for column in columns
    )
    half = words.FRONT_NINE() if columns[0].number == 1 else words.BACK_NINE()
    head = tag("tr", tag("th", words.HOLE(), scope="col"), numbers, tag("th", half, scope="col"))
    body = (
        _row(
            words.PAR(),
            [None if column.par is None else number(column.par) for column in columns],
            number(sum(pars)) if len(pars) == len(columns) else None,
        ),
        _row(
            words.SCORE(),
            list(map(_score, columns)),
            number(sum(record.score for record in records)) if records else None,
        ),
        _row(
            words.TO_PAR(),
            [None if column.over_par is None else to_par(column.over_par) for column in columns],
            to_par(sum(column.over_par or 0 for column in columns)) if records else None,
        ),
        _rival_row(rival, [column.theirs for column in columns]) if rival else None,
    )
    table = tag("table", tag("thead", head), tag("tbody", body), class_="scorecard")
    return tag("div", table, class_="scrolls", tabindex=0, role="group", aria_label=half)


def _rival_row(rival: Rival, attempts: list[Attempt | None]) -> Markup:
    cells = [
        (number(each.score), "*" if each.assisted else None) if each else None for each in attempts
    ]
    total = number(sum(each.score for each in attempts if each)) if any(attempts) else None
    return _row(tag("span", challenge.name(rival), class_="rival"), cells, total)


def _row(name: Content, cells: Sequence[Content], total: Content) -> Markup:
    return tag("tr", tag("th", name, scope="row"), (tag("td", cell) for cell in (*cells, total)))


def _score(column: _Column) -> Markup | None:
    over = column.over_par
    if column.record is None or over is None:
        return None
    shape = "under" if over < 0 else "over" if over else ""
    return tag("span", number(column.record.score), class_=f"score {shape}", title=golf_word(over))
