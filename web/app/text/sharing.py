"""The words of the Share dialog, and the texts that it shares."""

from collections.abc import Sequence

from golf_core.deals.tour import medal_for
from golf_core.game.position import DRAW, Status
from golf_core.history.records import Scorecard
from golf_core.scoring.par import standard_par
from golf_core.session import Hole

from .holes import round_name
from .labels import OPEN_STOCK, WITH_HELP
from .phrase import Phrase, Plural, details, sentences
from .tour import MEDALS

SHARE = Phrase("Share")
BY_STANDARD_PAR = Phrase("A shared result uses the standard par, so that friends can compare.")
COPIED = Phrase("Copied.")
NOT_COPIED = Phrase("The clipboard is blocked. Copy the text from here.")

_GOLF_SOLITAIRE = Phrase("Golf solitaire")
_GOLF = Phrase("Golf")
# Translators: {game} is your word for "Golf", or a name that the site's owner has chosen.
_DEAL = Phrase("{game}, deal {number} ({rules})")
_BOARD = Phrase("{game}, own cards ({rules})")
_DAILY = Phrase("{game}, daily deal {day} ({level}, {rules})")
_ROUND = Plural(
    "{game}, course {course}, {count} hole ({level}, {rules})",
    "{game}, course {course}, {count} holes ({level}, {rules})",
)
_TOUR = Phrase("{game}, the Tour: {course}")
_BEAT_PAR = Phrase("I beat par by {lead}")
_MADE_PAR = Phrase("I made par")
_MISSED_PAR = Phrase("I missed par by {gap}")
_CLEARED = Phrase("Cleared!")
# Translators: As in "+3 to par".
_ROUND_RESULT = Phrase("{total.to_par} to par")

_BARS = "▁▂▃▄▅▆▇█"
_UNDER, _LEVEL, _OVER = "🟢", "⚪", "🟧"


def game_name(owners_name: str) -> str:
    """Return the name that the site's owner has given the game, or else its usual one."""
    return owners_name or _GOLF_SOLITAIRE()


def hole_result(hole: Hole, assisted: bool, link: str, owners_name: str) -> str:
    """Return the text that shares a hole's result.

    It gives neither the score nor the par, because they would tell how well the deal can go.
    """
    game = hole.game
    par = standard_par(game.deal, game.rules)  # Always the standard par, so friends can compare.
    heading = _DAILY if hole.day else _BOARD if hole.is_board else _DEAL
    title = heading(
        game=owners_name or _GOLF(),
        day=hole.day,
        level=hole.level,
        number=game.deal.number,
        rules=game.rules,
    )
    result = _with_help(_to_par(game.position.score - par), assisted, hole.is_open)
    if hole.day and game.position.status is Status.WON:  # Every daily deal can be won.
        result = sentences(_CLEARED(), result)
    return f"{title}\n{result}\n{_run_bars(game.moves)}\n{link}"


def round_result(card: Scorecard, standard_pars: Sequence[int], link: str, owners_name: str) -> str:
    """Return the text that shares a round's result, with a coloured symbol for each hole."""
    over = [record.score - par for record, par in zip(card.played, standard_pars, strict=True)]
    holes = "".join(_UNDER if each < 0 else _OVER if each else _LEVEL for each in over)
    round_, game = card.round, owners_name or _GOLF()
    title = _ROUND(
        round_.length, game=game, course=round_.course, level=round_.level, rules=round_.rules
    )
    result = _with_help(_ROUND_RESULT(total=sum(over)), card.assisted, card.is_open)
    if round_.tour:
        title, medal = _TOUR(game=game, course=round_name(round_)), medal_for(len(card.medal_wins))
        result = details(MEDALS[medal]() if medal else "", result)
    return f"{title}\n{result}\n{holes}\n{link}"


def _to_par(over: int) -> str:
    return _BEAT_PAR(lead=-over) if over < 0 else _MISSED_PAR(gap=over) if over else _MADE_PAR()


def _run_bars(moves: str) -> str:
    """Return a row of bars, one as tall as each run. It gives away no card or column."""
    return "".join(_BARS[min(len(run), len(_BARS) - 1)] for run in moves.split(DRAW))


def _with_help(result: str, assisted: bool, is_open: bool) -> str:
    """Return the result, followed by whatever made it easier."""
    return details(result, OPEN_STOCK() if is_open else "", WITH_HELP() if assisted else "")
