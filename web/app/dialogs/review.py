"""The dialog that reviews a hole. It shows the lessons, and where other strokes were lost."""

from golf_core.advice.coach import Lesson
from golf_core.advice.review import Review
from golf_core.game.position import Position, cards_moved

from ..commands.lessons import try_lesson
from ..model.app import App
from ..model.review_state import ReviewState, can_review, complete_review
from ..text import review as words
from ..text.phrase import Phrase, Plural, sentences
from ..text.reasons import for_lesson
from ..text.values import number
from ..widgets.faces import face
from ..widgets.markup import Markup, join, tag
from ..widgets.parts import CHART_WIDTH, button, chart, figures, label, note
from .dialog import Dialog

_NOT_YET = Phrase("A hole can be reviewed once it is over.")
_YOUR_SCORE = Phrase("Your score")
_BEST_POSSIBLE = Phrase("Best possible")
# Translators: The score that the caddie, the game's adviser, makes on these cards.
_CADDIES_SCORE = Phrase("The caddie’s")
_LOOKING = Phrase("The caddie is going over your moves…")
_PERFECT = Phrase("Perfect. No move cost you a stroke.")
_NO_LESSONS = Phrase("Well played. From what you could see, every move was a good one.")
# Translators: A stroke is the unit of score. Use one word for it everywhere.
_LESSON = Plural("Move {number} cost {count} stroke", "Move {number} cost {count} strokes")
_YOU_PLAYED = Phrase("You played")
_BETTER = Phrase("Better")
# Translators: After a picture of cards: and then draw from the stock.
_THEN_DRAW = Phrase("draw")
_RUN = Phrase("{cards.series}")
_TRY_IT_AGAIN = Phrase("Try it again")
_SMALLER = Plural("Smaller slips cost {count} stroke.", "Smaller slips cost {count} strokes.")
_BAD_LUCK = Plural(
    "Bad luck and close calls cost {count} stroke.",
    "Bad luck and close calls cost {count} strokes.",
)
_LEFT_EARLY = Plural("Leaving early cost {count} stroke.", "Leaving early cost {count} strokes.")
_WITHIN_REACH = Phrase("Best score still within reach")
# Translators: Read aloud for a chart of the best score after each move.
_CHART = Plural("From {best} to {worst} in {count} move", "From {best} to {worst} in {count} moves")
_WIN_LINE = Phrase("Above the dashes is a win")
# Translators: The start of the hole, on a chart.
_START = Phrase("Start")
_MOVE = Phrase("Move {number}")

_LEFT, _RIGHT, _TOP, _BOTTOM = 30, CHART_WIDTH - 8, 10, 78
_PENDING = "…"


class ReviewDialog(Dialog):
    key = "review"
    title = words.REVIEW
    is_about_moves = True

    def why_unavailable(self, app: App) -> str:
        return "" if can_review(app.session.hole) else _NOT_YET()

    def open(self, app: App) -> None:
        game, state = app.session.game, app.screen.review_state
        if state is None or not state.is_about(game) or state.is_open != app.session.hole.is_open:
            state = ReviewState(game.positions, game.line, app.session.hole.is_open)

        def show_progress(state: ReviewState) -> None:
            app.screen.review_state = state

        app.clear_advice()  # If a lesson was being tried, show the hole's own cards again.
        show_progress(state)
        app.session.take_advice()
        self.fill_in(app, complete_review(state, show_progress))

    def parts(self, app: App) -> tuple[Markup, ...]:
        state = app.screen.review_state
        if state is None:
            return ()
        review = state.review
        scores = {
            _YOUR_SCORE(): state.positions[-1].score,
            _BEST_POSSIBLE(): review.reachable[0] if review else None,
        } | ({} if state.is_open else {_CADDIES_SCORE(): state.caddie_score})
        has_slips = review and review.slips
        return (
            _lessons(state),
            figures({name: _PENDING if n is None else number(n) for name, n in scores.items()}),
            _other_strokes(state, review) if review and state.mistakes is not None else Markup(),
            join(tag("h3", _WITHIN_REACH()), _chart(review)) if review and has_slips else Markup(),
        )


def _lessons(state: ReviewState) -> Markup:
    if state.review is None or state.mistakes is None:
        return note(_LOOKING())
    if not state.lessons:
        is_perfect = state.positions[-1].score == state.review.reachable[0]
        return tag("p", tag("b", _PERFECT() if is_perfect else _NO_LESSONS()))
    return join(
        _lesson(lesson, place, state.positions[lesson.move_index])
        for place, lesson in enumerate(state.lessons)
    )


def _lesson(lesson: Lesson, place: int, position: Position) -> Markup:
    title, title_id = _LESSON(lesson.cost, number=lesson.move_index + 1), f"lesson-{place}"
    heading = tag("b", title, id=title_id, role="heading", aria_level=3)
    again = button(
        try_lesson(place), _TRY_IT_AGAIN(), class_="pill primary", aria_describedby=title_id
    )
    return tag(
        "div",
        tag("div", heading, again),
        tag(
            "dl",
            _run(_YOU_PLAYED(), position, lesson.played),
            _run(_BETTER(), position, lesson.better),
        ),
        tag("p", for_lesson(position, lesson.better, lesson.played, lesson.reason)),
        class_="lesson",
    )


def _run(name: str, position: Position, moves: str) -> Markup:
    """Return a labelled row with the cards of a run, followed by "draw" unless it ends the hole."""
    end = position.after(moves)
    cards = list(cards_moved(position, moves))
    said = _RUN(cards=cards) if cards else None
    drawn = (
        tag("span", map(face, cards), role="img", aria_label=said, translate="no")
        if cards
        else None
    )
    return join(
        tag("dt", name), tag("dd", drawn, None if end.is_over else tag("small", _THEN_DRAW()))
    )


def _other_strokes(state: ReviewState, review: Review) -> Markup:
    """Return a note on the strokes that were lost, other than those in the lessons shown."""
    mistakes = sum(lesson.cost for lesson in state.mistakes or ())
    strokes = {
        _SMALLER: mistakes - sum(lesson.cost for lesson in state.lessons),
        _BAD_LUCK: sum(slip.cost for slip in review.slips) - mistakes,
        _LEFT_EARLY: state.positions[-1].score - review.reachable[-1],
    }
    said = sentences(*(phrase(count) for phrase, count in strokes.items() if count))
    return tag("p", said) if said else Markup()


def _chart(review: Review) -> Markup:
    """Return a chart of the best score within reach after each move. Lost strokes step down."""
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
            label(_WIN_LINE(), (_LEFT + _RIGHT) / 2, _BOTTOM + 23),
        )
    return chart(
        _CHART(moves, best=best, worst=worst),
        _BOTTOM + 26,
        tag("path", class_="axis", d=f"M{_LEFT} {_BOTTOM + 9}H{_RIGHT}"),
        win_line,
        tag("path", class_="trace", d=f"M{_LEFT} {y(best)}{steps}H{_RIGHT}"),
        (
            tag("circle", class_="slip", cx=x(slip.index + 1), cy=y(scores[slip.index + 1]), r=4.5)
            for slip in review.slips
        ),
        (label(number(score), _LEFT - 7, y(score) + 4, "end") for score in (best, worst)),
        label(_START(), _LEFT, _BOTTOM + 23, "start"),
        label(_MOVE(number=moves), _RIGHT, _BOTTOM + 23, "end"),
    )
