"""The fairway: where the balls lie, the trace of each shot, and how a win is celebrated.

A place runs from 0 at the tee to 1 at the flag. A path is in the units of the page's #shots.
"""

from golf_core.game import DRAW, Status

from ..model import App
from ..text.goal import Yardstick, yardstick
from ..text.rival import rival_of
from .picture import Fields

_WIDTH, _HEIGHT = 700, 100
_HIGHEST_RUN = 13  # A longer run flies no higher.
_USUAL_HOUR = 0.25  # The hour runs from 0 on a round's first hole to 1 on its last.


def fairway(app: App) -> Fields:
    session, game, kind = app.session, app.game, app.session.hole.kind
    cards, left = game.positions[app.given_moves].cards_left, game.position.cards_left
    runs = list(map(len, game.moves[app.given_moves :].split(DRAW)))
    traced = len(runs) if game.position.is_over else len(runs) - 1  # The rest is in the air.
    rival = None if app.exercise else rival_of(session)
    par = session.standing.par if not app.exercise and yardstick(session) is Yardstick.PAR else 0
    round_ = None if app.is_hole_hidden else kind.round
    return {
        "#sky --hour": round((kind.number - 1) / (round_.length - 1), 2) if round_ else _USUAL_HOUR,
        "#flag-number text": kind.number if round_ else "",
        "#traces d": _path(runs[:traced], cards),
        "#shot d": _path(runs[traced:], cards, start=sum(runs[:traced])),
        "#ball --at": _place(left, cards),
        "#ball --from": _place(left + runs[-1], cards),
        "#ball --loft": _loft(runs[-1]),
        "#ball data-flight": runs[-1] % 2 if runs[-1] else None,
        "#ball data-sunk": not left,
        "#par-peg hidden": par <= 0,
        "#par-peg --at": _place(par, cards) if par > 0 else 0,
        "#rival hidden": not rival,
        "#rival --at": _place(rival.cards_left, cards) if rival else 0,
        "#rival data-sunk": bool(rival and not rival.cards_left),
        "#rival-name text": rival.name if rival else "",
        "#felt data-cheer": _cheer(app),
    }


def _cheer(app: App) -> str | None:
    """Return how the game on the table is celebrated, if it is, from "puzzle" up to "perfect"."""
    session, position = app.session, app.game.position
    if position.status is not Status.WON or app.exercise or session.hole.is_watched:
        return None
    if session.puzzle:
        return "puzzle"
    return "perfect" if session.standing.is_perfect else "win" if position.score else "last-card"


def _place(cards_left: int, cards: int) -> float:
    return round(1 - cards_left / cards, 3)


def _loft(run: int) -> float:
    """Return how high a shot flies, up to 1."""
    return round(float(min(run / _HIGHEST_RUN, 1) ** 0.8), 2)


def _path(runs: list[int], cards: int, start: int = 0) -> str:
    """Return an arc for each of these runs, one after the other, from `start` cards along."""
    unit = _WIDTH / cards
    arcs = (
        f"q{unit * run / 2:.0f}-{2 * _HEIGHT * _loft(run):.0f} {unit * run:.0f} 0"
        for run in runs
        if run
    )
    return f"M{unit * start:.0f} 0{''.join(arcs)}"
