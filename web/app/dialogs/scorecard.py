"""The dialog that shows a round's scorecard, with a table for each nine holes."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from golf_core.links.challenge import Attempt, Rival
from golf_core.scoring.par import TRADITIONAL_PAR, played_par, standard_par
from golf_core.scoring.record import Record
from golf_core.scoring.rounds import Round, Scorecard
from golf_core.steps import Steps, map_in_steps

from ..commands.files import share
from ..commands.holes import watch_rival
from ..commands.registry import command
from ..model.addresses import address, course_link
from ..model.app import App
from ..model.screen import Action
from ..text import challenge, labels
from ..text.holes import golf_word, off_par
from ..text.labels import CONTINUE
from ..text.phrase import Phrase, Plural, sentences
from ..text.sharing import BY_STANDARD_PAR, round_result
from ..text.values import number, to_par
from ..widgets.markup import Content, Markup, join, tag
from ..widgets.parts import actions, figures, note
from .share import ChallengeForm, name_field

_WATCH_HOLE = Phrase("Hole {number}")
_WATCH_HOLES = Phrase("Watch their holes")
_SCORECARD = Phrase("Scorecard")
_HOLE = Phrase("Hole")
_PAR = Phrase("Par")
_SCORE = Phrase("Score")
_TOTAL = Phrase("Total")
# Translators: The score minus par. A narrow heading.
_TO_PAR = Phrase("To par")
# Translators: Golf's heading for the total of holes 1 to 9. Three letters at most.
_FRONT_NINE = Phrase("Out")
# Translators: The same for holes 10 to 18.
_BACK_NINE = Phrase("In")
_ABOUT_CARD = Phrase("Course {course} · {level} · {rules}.")
_ABOUT_STAR = Phrase("A star marks an assisted hole.")
_LEAVE_HOLE = Phrase("Leave hole, scoring {score}")
_SHARE_RESULT = Phrase("Share result")
_ROUND_OVER = Phrase("Round complete")
# Translators: The round's total was exactly par.
_EVEN_PAR = Phrase("Even par")
_ROUND_WINS = Plural(
    "You cleared {count} hole out of {length}.", "You cleared {count} holes out of {length}."
)

_NINE = 9


class _Column(NamedTuple):
    """One hole's column of the scorecard."""

    number: int
    par: int | None
    record: Record | None
    theirs: Attempt | None  # The rival's attempt, once the player has played that hole.

    @property
    def over_par(self) -> int | None:
        return None if self.record is None or self.par is None else self.record.score - self.par


@dataclass
class ScorecardDialog(ChallengeForm):
    key = "scorecard"
    title = _SCORECARD

    round: Round | None = None
    # These two are empty until the pars have been worked out in the background.
    pars: Sequence[int] = ()
    standard_pars: Sequence[int] = ()

    def open(self, app: App) -> None:
        self.open_on(app, app.session.round)

    def open_on(self, app: App, round_: Round | None) -> None:
        """Prepare the dialog to show this round."""
        super().open(app)
        self.round, self.pars, self.standard_pars = round_, (), ()
        if round_:
            self.fill_in(app, self._find_pars(round_))

    def _find_pars(self, round_: Round) -> Steps[None]:
        deals, rules = round_.deals, round_.rules
        standard = yield from map_in_steps(lambda deal: standard_par(deal, rules), deals)
        played = yield from map_in_steps(
            lambda deal: played_par(deal, rules, round_.old_par), deals
        )
        self.pars, self.standard_pars = played, standard

    def parts(self, app: App) -> tuple[Markup, ...]:
        session, round_, traditional = app.session, self.round, app.settings.traditional_par
        if round_ is None:
            return ()
        card, rival = session.history.scorecard(round_), session.history.rival(round_.id)
        current = session.hole.kind.number if session.round == round_ else 0
        pars = [TRADITIONAL_PAR] * round_.length if traditional else self.pars
        played = zip_longest(card.records, pars, rival.attempts if rival else ())
        columns = [
            _Column(place, record.par_under(traditional), record, theirs)
            if record
            else _Column(place, par, None, None)
            for place, (record, par, theirs) in enumerate(played, 1)
        ]
        nines = (columns[at : at + _NINE] for at in range(0, len(columns), _NINE))
        over_par = card.to_par(traditional)
        return (
            _result(card, over_par, rival) if card.is_complete else _so_far(card, over_par),
            join(_nine(nine, current, rival) for nine in nines),
            _footnote(card, rival, traditional),
            name_field() if card.is_complete and not current else Markup(),
            tag("div", _actions(app, card, self.standard_pars, current, rival), class_="pinned"),
            _watch_buttons(round_.id, rival) if rival and card.is_complete else Markup(),
        )


@command
def open_round(app: App, round: str) -> None:
    """Open the scorecard of any round, given its id."""
    if found := app.session.history.round(round):
        dialog = ScorecardDialog.of(app)
        dialog.show(app)
        dialog.open_on(app, found)


@command
def next_hole(app: App) -> None:
    """Go on to the round's next hole. After the last, show the scorecard."""
    round_ = app.session.round
    app.session.advance()
    app.show_new_hole()
    if round_ and app.session.round is None:
        open_round(round_.id).run(app)


@command
def send_round_challenge(app: App, round: str) -> None:
    history = app.session.history
    if found := history.round(round):
        records = history.scorecard(found).played
        attempts = [Attempt(record.replay(), record.assisted) for record in records]
        ScorecardDialog.of(app).send(app, round, course_link(found), attempts, history.rival(round))


def _so_far(card: Scorecard, over_par: int) -> Markup:
    """Return the totals of a round that is not complete."""
    return figures(
        {
            labels.HOLES(): f"{len(card.played)}/{card.round.length}",
            _TOTAL(): number(card.total),
            _TO_PAR(): to_par(over_par),
        }
    )


def _footnote(card: Scorecard, rival: Rival | None, traditional: bool) -> Markup:
    round_ = card.round
    return note(
        sentences(
            _ABOUT_CARD(course=round_.course, level=round_.level, rules=round_.rules),
            _ABOUT_STAR() if card.assisted or (rival and rival.assisted) else "",
            BY_STANDARD_PAR() if (traditional or round_.old_par) and card.is_complete else "",
        )
    )


def _result(card: Scorecard, over_par: int, rival: Rival | None) -> Markup:
    """Return the banner of a complete round: its score to par, or who won the challenge."""
    verdict = off_par(over_par) if over_par else _EVEN_PAR()
    detail = _ROUND_WINS(card.wins, length=card.round.length)
    if rival:
        verdict, detail = (
            challenge.who_won(card.total, rival),
            challenge.both_scores(card.total, rival),
        )
    said = tag("p", tag("small", _ROUND_OVER()), " ", tag("b", verdict), " ", detail)
    flag = tag("svg", tag("use", href="#pennant"), viewBox="0 0 60 60", aria_hidden="true")
    return tag("div", flag if over_par <= 0 else None, said, class_="round-result")


def _actions(
    app: App, card: Scorecard, standard_pars: Sequence[int], current: int, rival: Rival | None
) -> Markup | None:
    """Return the scorecard's buttons.

    `current` is the number of this round's hole that is on the table, or 0 if there is none.
    """
    link, position = address(app.visit.site, course_link(card.round)), app.session.game.position
    sharing = []
    if card.is_complete:
        result = share(round_result(card, standard_pars, link)) if standard_pars else None
        sharing = [Action(_SHARE_RESULT(), result)]
    if current:
        label = CONTINUE() if card.records[current - 1] else _LEAVE_HOLE(score=position.score)
        return actions(Action(label, next_hole()), *sharing, lead=position.is_over)
    label = challenge.SEND_BACK() if rival else challenge.CHALLENGE_A_FRIEND()
    return actions(Action(label, send_round_challenge(card.round.id)), *sharing)


def _watch_buttons(round_id: str, rival: Rival) -> Markup:
    """Return a button for each of the rival's holes, which replays their moves."""
    numbers = range(1, len(rival.attempts) + 1)
    holes = (Action(_WATCH_HOLE(number=n), watch_rival(round_id, n)) for n in numbers)
    return tag("details", tag("summary", _WATCH_HOLES()), actions(*holes, lead=False))


def _nine(columns: list[_Column], current: int, rival: Rival | None) -> Markup:
    """Return the table for nine holes of the scorecard."""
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
    half = _FRONT_NINE() if columns[0].number == 1 else _BACK_NINE()
    head = tag("tr", tag("th", _HOLE(), scope="col"), numbers, tag("th", half, scope="col"))
    body = (
        _row(
            _PAR(),
            [None if column.par is None else number(column.par) for column in columns],
            number(sum(pars)) if len(pars) == len(columns) else None,
        ),
        _row(
            _SCORE(),
            list(map(_score, columns)),
            number(sum(record.score for record in records)) if records else None,
        ),
        _row(
            _TO_PAR(),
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
