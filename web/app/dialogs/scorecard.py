"""The dialog that shows a round's scorecard."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from golf_core.advice import find_deciding_move
from golf_core.deals import adviser_for, medal_for, standard_par, tour_course
from golf_core.game import is_winning
from golf_core.history import Attempt, Result, Round, Scorecard, Try, attempt_of
from golf_core.links import round_link, to_challenge
from golf_core.messages import Phrase
from golf_core.session import Match
from golf_core.steps import Steps, finish, map_in_steps

from ..commands.holes import new_deal
from ..commands.lessons import begin
from ..commands.registry import command
from ..model import Action, App, Findings, Walk
from ..text import challenge, labels, number, sentence, sentences, sharing, to_par, tour
from ..text.holes import cards_name, off_par, round_name
from ..widgets import Markup, actions, figures, join, note, tag
from ..widgets.medals import medal_icon
from ..widgets.posters import banner
from ..widgets.scorecard import (
    TOTAL,
    Cell,
    Line,
    about_marks,
    player_line,
    score_cell,
    scorecard,
    watch_buttons,
    with_wins_ringed,
)
from .challenge import open_challenge
from .daily import streak_reminder
from .dialog import Dialog, close
from .share import Post, send_back, share
from .tour import next_course, play_course

_PAR = Phrase("Par")
# Translators: A narrow heading: the scores of the first finish of each hole.
_FIRST_TRY = Phrase("1st try")
# Translators: The score minus par. A narrow heading.
_TO_PAR = Phrase("To par")
_ABOUT_MINUS = Phrase("A win scores minus one for each card left in the stock.")
_ABOUT_FIRST_TRY = Phrase("A challenge goes by your first finish of each hole.")
_LEAVE_HOLE = Phrase("Leave hole")
_ASK_LEAVE = Phrase(
    "Leave this hole for good? It scores the {count} card that is left.",
    "Leave this hole for good? It scores the {count} cards that are left.",
)
_LEAVE_IT = Phrase("Leave it")
_STAY = Phrase("Play on")
_PLAY_AGAIN = Phrase("Play it again")
_ROUND_OVER = Phrase("Round complete")
# Translators: The round's total was exactly par.
_EVEN_PAR = Phrase("Even par")
_WATCH_COMPUTER = Phrase("Watch the computer player")
_NO_MEDAL = Phrase("No medal this time")
_MEDAL_WINS = Phrase("You won {count} hole without help.", "You won {count} holes without help.")
_COMPUTER_WINS = Phrase("The computer player won {count}.", "The computer player won {count}.")
_ROUND_WINS = Phrase(
    "You cleared {count} hole out of {length}.", "You cleared {count} holes out of {length}."
)


@dataclass
class ScorecardDialog(Dialog):
    key = "scorecard"
    title = Phrase("Scorecard")

    round: Round | None = None
    is_asking_to_leave: bool = False
    match_id: str = ""  # The challenge that it was played in, if any.
    # These two are empty until they have been worked out in the background.
    pars: Sequence[int] = ()
    computers_scores: Sequence[int] = ()  # On the Tour.

    def open(self, app: App) -> None:
        self.round = app.session.round

    def catch_up(self, app: App) -> None:
        if self.round:
            self.fill_in(app, self._read(app, self.round))

    def _read(self, app: App, round_: Round) -> Steps[None]:
        yield from app.session.history.read_round(round_)
        match = yield from app.session.challenges.read_round(round_)
        self.match_id, deals = match.id if match else "", round_.deals
        if round_.tour:
            games = yield from map_in_steps(tour_course(round_.tour).opponents_game, deals)
            self.computers_scores = [game.position.score for game in games]
        else:
            self.pars = yield from map_in_steps(
                lambda deal: standard_par(deal, round_.rules), deals
            )

    def parts(self, app: App) -> tuple[Markup, ...]:
        session, round_ = app.session, self.round
        if round_ is None:
            return ()
        card, match = session.history.scorecard(round_), session.challenges.find(self.match_id)
        current = session.hole.kind.number if session.round == round_ else 0
        rivals = _match_lines(card, match) if match else []
        if round_.tour:  # The Tour counts wins, so it shows no par.
            own = player_line(labels.SCORE(), _attempts(card, card.results))
            computer = _computers_line(card, self.computers_scores)
            lines = list(map(with_wins_ringed, (own, *rivals, computer)))
        else:
            lines = _own_lines(card, self.pars) + rivals
        is_complete = card.is_complete
        look = tour_course(round_.tour).look if round_.tour else app.settings.look
        return (
            _result(card, look, match, self.computers_scores) if is_complete else Markup(),
            # One table shows the total of nine holes, but two tables need it added up.
            _totals(card) if round_.length > 9 or not (is_complete or round_.tour) else Markup(),
            scorecard(lines, current),
            _footnote(card, lines, is_challenge=match is not None),
            _computers_buttons(card) if round_.tour and card.played else Markup(),
            _contest_button(match) if match and is_complete else Markup(),
            streak_reminder(session) if is_complete else Markup(),
            tag("div", self._actions(app, card, current, match), class_="pinned"),
        )

    def _actions(self, app: App, card: Scorecard, current: int, match: Match | None) -> Markup:
        """Return the buttons. `current` is the number of its hole that is on the table, or 0."""
        position = app.session.game.position
        if card.is_complete:
            return join(actions(*_after_round(app, card, match)))
        if current and card.records[current - 1]:
            return join(actions(Action(labels.GO_ON(), next_hole()), lead=position.is_over))
        if current and self.is_asking_to_leave:
            answers = Action(_STAY(), close()), Action(_LEAVE_IT(), next_hole())
            return join(tag("p", _ASK_LEAVE(position.cards_left), role="alert"), actions(*answers))
        leaving = actions(Action(_LEAVE_HOLE(), ask_leave_hole()), lead=False)
        return join(leaving if current else None)


def _after_round(app: App, card: Scorecard, match: Match | None) -> tuple[Action, ...]:
    """Return the buttons of a complete round."""
    is_on_table = app.session.round == card.round
    onward = Action(labels.KEEP_PLAYING(), new_deal() if is_on_table else close())
    sending = Action(sharing.SHARE(), share_round())
    if match and not match.friend.has_answered:
        return Action(challenge.SEND_BACK(), send_back(match.id)), onward
    if not card.round.tour:
        return sending, onward
    if medal_for(len(card.medal_wins)):
        return next_course(app.session), sending
    return Action(_PLAY_AGAIN(), play_course(card.round.tour)), sending


@command
def share_round(app: App) -> None:
    if round_ := ScorecardDialog.of(app).round:
        played = app.session.history.scorecard(round_).played
        shown = Result("", tuple(attempt_of(each, round_.rules) for each in played))
        link = app.session.challenges.send_round(round_)
        dare = sharing.dare(link.challenge == to_challenge(shown))
        share(app, Post(sharing.result(app.visit.name, link, shown.attempts, dare), link))


@command
def watch_computer(app: App, number: int) -> None:
    """Show the computer player's game on hole `number`, at the move that lost it if one did."""
    if round_ := ScorecardDialog.of(app).round:
        game = tour_course(round_.tour).opponents_game(round_.deals[number - 1])
        adviser = adviser_for(game.deal.number, game.rules, round_.level, round_.tour)
        found = finish(find_deciding_move(adviser, game)) if game.position.cards_left else None
        app.session.note_watched(game)
        review = Findings(game, [found] if found else [])
        begin(app, Walk(review, found.move_index if found else 0, round_))


@command
def ask_leave_hole(app: App) -> None:
    ScorecardDialog.of(app).is_asking_to_leave = True


@command
def next_hole(app: App) -> None:
    """Go on to the round's next hole. After the last, show the scorecard."""
    round_ = app.session.round
    app.session.advance()
    app.show_new_hole()
    if round_ and app.session.round is None:
        ScorecardDialog(round_).show(app)


def _attempts(card: Scorecard, results: Sequence[Try | None]) -> list[Attempt | None]:
    return [attempt_of(each, card.round.rules) if each else None for each in results]


def _own_lines(card: Scorecard, pars: Sequence[int]) -> list[Line]:
    """Return the rows for par, the score and the score to par. `pars` may still be empty."""
    own = (result.par if result else par for result, par in zip_longest(card.results, pars))
    par_cells = [None if par is None else Cell(card.fixed_par or par) for par in own]
    over = [Cell(card.over_par(each)) if each else None for each in card.results]
    scores = [
        score_cell(attempt, cell.value) if attempt and cell else None
        for attempt, cell in zip(_attempts(card, card.results), over, strict=True)
    ]
    return [Line(_PAR(), par_cells), Line(labels.SCORE(), scores), Line(_TO_PAR(), over, to_par)]


def _match_lines(card: Scorecard, match: Match) -> list[Line]:
    """Return the rival's row, below the player's first finishes if later tries bettered them."""
    so_far = _attempts(card, [each.first if each else None for each in card.records])
    firsts: Sequence[Attempt | None] = match.own.attempts if match.own else so_far
    # The rival's score on a hole is a secret until the player has their own.
    theirs = [own and attempt for own, attempt in zip(firsts, match.rival.attempts, strict=True)]
    rival = player_line(challenge.name(match.rival), theirs)
    is_bettered = list(firsts) != _attempts(card, card.results)
    return [player_line(_FIRST_TRY(), firsts), rival] if is_bettered else [rival]


def _computers_line(card: Scorecard, scores: Sequence[int]) -> Line:
    """Return the computer player's row, as far as the player has got. `scores` may be empty."""
    pairs = zip_longest(card.records, scores)
    cells = [Cell(score) if record and score is not None else None for record, score in pairs]
    return Line(tour.COMPUTER(), cells)


def _computers_buttons(card: Scorecard) -> Markup:
    numbers = [number for number, record in enumerate(card.records, 1) if record]
    return watch_buttons(_WATCH_COMPUTER(), {n: watch_computer(n) for n in numbers})


def _totals(card: Scorecard) -> Markup:
    return figures(
        {
            labels.HOLES(): f"{len(card.played)}/{card.round.length}",
            TOTAL(): number(card.total),
            _TO_PAR(): to_par(card.to_par),
        }
    )


def _footnote(card: Scorecard, lines: Sequence[Line], is_challenge: bool) -> Markup:
    name, has_minus = cards_name(round_link(card.round)), any(t.score < 0 for t in card.played)
    return note(
        sentences(
            sentence(name),
            _ABOUT_MINUS() if has_minus else "",
            about_marks(lines),
            _ABOUT_FIRST_TRY() if is_challenge else "",
        )
    )


def _result(
    card: Scorecard, look: str, match: Match | None, computers_scores: Sequence[int]
) -> Markup:
    """Return the picture of a complete round, with its result by the round's yardstick."""
    medal, label = None, _ROUND_OVER()
    if match and match.own:
        verdict, detail = challenge.verdict(match), challenge.both_scores(match.own, match.rival)
    elif card.round.has_medals:
        medal, theirs = medal_for(len(card.medal_wins)), sum(map(is_winning, computers_scores))
        verdict, label = tour.MEDALS[medal]() if medal else _NO_MEDAL(), round_name(card.round)
        detail = sentences(
            _MEDAL_WINS(len(card.medal_wins)), _COMPUTER_WINS(theirs) if computers_scores else ""
        )
    else:
        verdict = off_par(card.to_par) if card.to_par else _EVEN_PAR()
        detail = _ROUND_WINS(card.wins, length=card.round.length)
    return join(banner(look, verdict, label, medal_icon(medal)), tag("p", detail))


def _contest_button(match: Match) -> Markup:
    """Return a button that shows the friends who have played this round."""
    label = challenge.SEE_ALL if len(match.contest.friends) > 1 else challenge.WATCH
    return join(actions(Action(label(), open_challenge(match.id)), lead=False))
