"""The review of a hole: where the strokes went, and whether luck or error took them."""

from golf_core.advice.review import Review, Slip
from golf_core.game.position import DRAW

from ..model.findings import Findings
from ..model.screen import Command
from ..text import words
from .markup import Markup, join, tag
from .parts import CHART_WIDTH, chart, figures, label, note, row, rows

_LEFT, _RIGHT, _TOP, _BOTTOM = 30, CHART_WIDTH - 8, 10, 78
_PENDING = "…"


def review_panel(findings: Findings) -> Markup:
    review, caddie = findings.review, findings.caddie_score
    scores = figures(
        {
            "Your score": words.number(findings.positions[-1].score),
            "Best possible": words.number(review.reachable[0]) if review else _PENDING,
            "The caddie’s": _PENDING if caddie is None else words.number(caddie),
        }
    )
    if review is None:
        return scores
    if not review.slips:
        return join(scores, tag("p", "No move cost a stroke."))
    return join(
        scores,
        tag("h3", "Best score still within reach"),
        _chart(review),
        tag("h3", "Moves that cost strokes"),
        rows(_slip_row(findings, slip) for slip in review.slips),
        note(
            "Choose one to play on from there. It is a mistake only if the caddie, seeing what"
            " you saw, clearly preferred another move."
        ),
    )


def _slip_row(findings: Findings, slip: Slip) -> Markup:
    position = findings.positions[slip.index]
    played = "drew" if slip.played == DRAW else words.played_card(position, slip.played).name
    detail = f"Better to {words.move_name(position, slip.better)}."
    preferred = findings.preferred.get(slip.index)
    if preferred not in (None, slip.better):
        detail += f" The caddie would {words.move_name(position, str(preferred))}."
    if slip.index not in findings.preferred:
        verdict = tag("small", _PENDING)
    else:
        verdict = (
            tag("small", "Mistake", class_="mistake") if preferred else tag("small", "Bad luck")
        )
    command = Command("show-slip", {"index": str(slip.index), "better": slip.better})
    return row(command, f"Move {slip.index + 1}: {played}", detail, f"+{slip.cost} ", verdict)


def _chart(review: Review) -> Markup:
    """Best at the top, so that a lost stroke is a step down."""
    scores = review.reachable
    best, worst, moves = scores[0], scores[-1], len(scores) - 1

    def x(move: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * move / moves, 1)

    def y(score: float) -> float:
        return round(_TOP + (_BOTTOM - _TOP) * (score - best) / (worst - best), 1)

    steps = "".join(f"H{x(slip.index + 1)}V{y(scores[slip.index + 1])}" for slip in review.slips)
    win_line = None
    if best <= 0 < worst:
        win_line = join(
            tag("path", class_="threshold", d=f"M{_LEFT} {y(0.5)}H{_RIGHT}"),
            label("Above the dashes is a win", (_LEFT + _RIGHT) / 2, _BOTTOM + 23),
        )
    return chart(
        f"From {words.number(best)} to {words.number(worst)} in {words.count(moves, 'move')}",
        _BOTTOM + 26,
        tag("path", class_="axis", d=f"M{_LEFT} {_BOTTOM + 9}H{_RIGHT}"),
        win_line,
        tag("path", class_="trace", d=f"M{_LEFT} {y(best)}{steps}H{_RIGHT}"),
        (
            tag("circle", class_="slip", cx=x(slip.index + 1), cy=y(scores[slip.index + 1]), r=4.5)
            for slip in review.slips
        ),
        (label(words.number(score), _LEFT - 7, y(score) + 4, "end") for score in (best, worst)),
        label("Start", _LEFT, _BOTTOM + 23, "start"),
        label(f"Move {moves}", _RIGHT, _BOTTOM + 23, "end"),
    )
