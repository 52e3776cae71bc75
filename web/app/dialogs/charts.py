"""The two charts in the Statistics dialog."""

from collections import Counter

from ..text.phrase import Phrase, Plural, sentences
from ..text.values import number
from ..widgets.markup import Markup, join, tag
from ..widgets.parts import CHART_WIDTH, chart, label

_TREND = Phrase("Your handicap has gone from {first} to {last}.")
# The label of each bar, by the score to par.
_RESULTS = {
    # Translators: Cards better or worse than par. Each stands under a bar, on two short lines that
    # break at the first space.
    -2: Phrase("2+ better"),
    -1: Phrase("1 better"),
    0: Phrase("Par"),
    1: Phrase("1 worse"),
    2: Phrase("2 worse"),
    3: Phrase("3+ worse"),
}
_BAR = Plural("{result}: {count} game.", "{result}: {count} games.")

_BAR_HEIGHT, _TOP, _LINE = 44, 16, 13
_TREND_WIDTH, _TREND_HEIGHT, _DOT = 170, 44, 4
_LEAST_SPAN = 2  # The chart's smallest range, so that a tiny change does not look like a swing.


def results(over_par: Counter[int]) -> Markup | None:
    """Return a chart with a bar for each score to par, or None if there are no results.

    The first and last bars also count the results beyond them.
    """
    best, worst = min(_RESULTS), max(_RESULTS)
    counts = dict.fromkeys(_RESULTS, 0)
    for over, holes in over_par.items():
        counts[max(best, min(worst, over))] += holes
    width, most = CHART_WIDTH / len(counts), max(counts.values())
    if not most:
        return None

    def bar(over: int, holes: int) -> Markup:
        left, height = (over - best) * width, round(_BAR_HEIGHT * holes / most)
        top = _TOP + _BAR_HEIGHT - height
        shape = {"x": round(left + 8, 1), "y": top, "width": round(width - 16, 1), "height": height}
        return join(
            tag("rect", class_="won" if over <= 0 else "lost", rx=2, **shape),
            label(holes, left + width / 2, top - 4),
            (
                label(words, left + width / 2, _TOP + _BAR_HEIGHT + _LINE * line)
                for line, words in enumerate(_RESULTS[over]().split(" ", 1), 1)
            ),
        )

    return chart(
        sentences(*(_BAR(holes, result=_RESULTS[over]()) for over, holes in counts.items())),
        _TOP + _BAR_HEIGHT + 2 * _LINE + 4,
        tag("path", class_="axis", d=f"M0 {_TOP + _BAR_HEIGHT + 0.5}H{CHART_WIDTH}"),
        (bar(over, holes) for over, holes in counts.items()),
    )


def trend(handicaps: list[float]) -> Markup:
    """Return a line chart of the handicap, which needs at least two values."""
    middle, span = (
        (min(handicaps) + max(handicaps)) / 2,
        max(max(handicaps) - min(handicaps), _LEAST_SPAN),
    )
    step = (_TREND_WIDTH - 2 * _DOT) / (len(handicaps) - 1)
    points = [
        (
            round(_DOT + place * step, 1),
            round(_TREND_HEIGHT / 2 - (value - middle) / span * (_TREND_HEIGHT - 2 * _DOT), 1),
        )
        for place, value in enumerate(handicaps)
    ]
    return chart(
        _TREND(first=number(handicaps[0], 1), last=number(handicaps[-1], 1)),
        _TREND_HEIGHT,
        tag("polyline", class_="trace", points=" ".join(f"{x},{y}" for x, y in points)),
        tag("circle", class_="won", cx=points[-1][0], cy=points[-1][1], r=_DOT),
        width=_TREND_WIDTH,
    )
