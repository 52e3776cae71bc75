"""The review of a hole: where the strokes went, and whether luck or error took them."""

from golf_core.advice.review import Review, Slip

from ...model.app import App
from ...model.commands import ShowLesson
from ...model.findings import Findings
from ...text import review as words
from ...text.advice import about_move
from ...text.phrase import sentences
from ...text.values import number, to_par
from ..markup import Markup, join, tag
from ..parts import CHART_WIDTH, chart, figures, label, note, row, rows

_LEFT, _RIGHT, _TOP, _BOTTOM = 30, CHART_WIDTH - 8, 10, 78
_PENDING = "…"


def review(app: App) -> tuple[Markup, ...]:
    found = app.screen.findings
    if found is None:
        return ()
    best = found.review.reachable[0] if found.review else None
    scores = {
        words.YOUR_SCORE(): found.positions[-1].score,
        words.BEST_POSSIBLE(): best,
        words.CADDIES_SCORE(): found.caddie_score,
    }
    return (
        figures({name: _PENDING if n is None else number(n) for name, n in scores.items()}),
        _slips(found, found.review) if found.review else Markup(),
    )


def _slips(found: Findings, review: Review) -> Markup:
    if not review.slips:
        return tag("p", words.NO_SLIPS())
    return join(
        tag("h3", words.WITHIN_REACH()),
        _chart(review),
        tag("h3", words.SLIPS()),
        rows(_slip_row(found, slip, place) for place, slip in enumerate(review.slips)),
        note(words.ABOUT_SLIPS()),
    )


def _slip_row(found: Findings, slip: Slip, place: int) -> Markup:
    position = found.positions[slip.index]
    title = about_move(position, slip.played, words.DREW, words.PLAYED, number=slip.index + 1)
    detail = about_move(position, slip.better, words.BETTER_TO_DRAW, words.BETTER_TO_PLAY)
    if place >= len(found.preferred):
        verdict = tag("small", _PENDING)
    elif preferred := found.preferred[place]:
        verdict = tag("small", words.MISTAKE(), class_="mistake")
        if preferred != slip.better:
            would = about_move(
                position, preferred, words.CADDIE_WOULD_DRAW, words.CADDIE_WOULD_PLAY
            )
            detail = sentences(detail, would)
    else:
        verdict = tag("small", words.BAD_LUCK())
    return row(ShowLesson(slip.index, slip.better), title, detail, to_par(slip.cost), " ", verdict)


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
            label(words.WIN_LINE(), (_LEFT + _RIGHT) / 2, _BOTTOM + 23),
        )
    return chart(
        words.CHART(moves, best=best, worst=worst),
        _BOTTOM + 26,
        tag("path", class_="axis", d=f"M{_LEFT} {_BOTTOM + 9}H{_RIGHT}"),
        win_line,
        tag("path", class_="trace", d=f"M{_LEFT} {y(best)}{steps}H{_RIGHT}"),
        (
            tag("circle", class_="slip", cx=x(slip.index + 1), cy=y(scores[slip.index + 1]), r=4.5)
            for slip in review.slips
        ),
        (label(number(score), _LEFT - 7, y(score) + 4, "end") for score in (best, worst)),
        label(words.START(), _LEFT, _BOTTOM + 23, "start"),
        label(words.MOVE(number=moves), _RIGHT, _BOTTOM + 23, "end"),
    )
