"""The dialog that reviews a hole: the choices made, the best of them, and the lessons."""

from golf_core.advice.coach import Decision, best_move_in, review_choices
from golf_core.game.position import Position, cards_moved
from golf_core.steps import Steps

from ..commands.lessons import try_lesson, walk_to
from ..model.app import App
from ..model.review_state import ReviewState, can_review
from ..model.screen import Action
from ..text import review as words
from ..text.phrase import Phrase, Plural
from ..text.reasons import with_habit
from ..text.values import number
from ..widgets.faces import face
from ..widgets.markup import Markup, join, tag
from ..widgets.parts import actions, button, figures, note
from .dialog import Dialog

_NOT_YET = Phrase("A game can be reviewed once it is over.")
_LOOKING = Phrase("Going over your moves…")
_RIGHT_CHOICES = Plural(
    "You got {right} of {count} real choice right.",
    "You got {right} of {count} real choices right.",
)
_NO_CHOICES = Phrase("This game had no real choices, so you did nothing wrong.")
_ABOUT_CHOICES = Phrase("A real choice is one where the options clearly differ. Tap one to see it.")
_RIGHT_AT = Phrase("Move {number}: right")
_WRONG_AT = Phrase("Move {number}: there was a better way")
_STEP_THROUGH = Phrase("Step through the game")
_BEST_MOVE = Phrase("Your best choice: move {number}")
_SEE_IT = Phrase("See it")
_LESSON = Phrase("A lesson from move {number}")
_YOU_PLAYED = Phrase("You played")
_BETTER = Phrase("Better")
_OTHER_WAY = Phrase("Other way")
# Translators: After a picture of cards: and then draw from the stock.
_THEN_DRAW = Phrase("draw")
_RUN = Phrase("{cards.series}")
_TRY_IT_AGAIN = Phrase("Try it again")
_YOUR_SCORE = Phrase("Your score")
_BEST_POSSIBLE = Phrase("Best possible")
_ABOUT_BEST = Phrase("The best possible score is for someone who knows the order of the stock.")


class ReviewDialog(Dialog):
    key = "review"
    title = words.REVIEW
    is_about_moves = True

    def why_unavailable(self, app: App) -> str:
        return "" if can_review(app.session.hole) else _NOT_YET()

    def open(self, app: App) -> None:
        hole, screen = app.session.hole, app.screen
        known = screen.review_state
        state = screen.review_state = (
            known if known and known.is_about(hole) else ReviewState.of(hole)
        )

        def find_decisions() -> Steps[None]:
            decisions = yield from review_choices(app.adviser, state.game)
            screen.review_state = state._replace(decisions=decisions)

        app.clear_advice()  # If a lesson was being tried, show the hole's own cards again.
        app.session.take_advice()
        if state.decisions is None:
            self.fill_in(app, find_decisions())

    def parts(self, app: App) -> tuple[Markup, ...]:
        state = app.screen.review_state
        if state is None:
            return ()
        scores = {
            _YOUR_SCORE(): number(state.game.position.score),
            _BEST_POSSIBLE(): number(app.session.hole.best),
        }
        standing = join(figures(scores), None if state.is_open else note(_ABOUT_BEST()))
        if state.decisions is None:
            return note(_LOOKING()), Markup(), standing
        return _choices(state.decisions), _cards(state, state.decisions), standing


def _choices(decisions: list[Decision]) -> Markup:
    """Return the count of right choices, with a button for each choice."""
    right = sum(each.is_right for each in decisions)
    lead = _RIGHT_CHOICES(len(decisions), right=right) if decisions else _NO_CHOICES()
    marks = (
        button(
            walk_to(each.move_index),
            "✓" if each.is_right else "✕",
            class_="right" if each.is_right else "wrong",
            aria_label=(_RIGHT_AT if each.is_right else _WRONG_AT)(number=each.move_index + 1),
        )
        for each in decisions
    )
    return join(
        tag("p", tag("b", lead), class_="lead"),
        join(tag("div", marks, class_="choices"), note(_ABOUT_CHOICES())) if decisions else None,
        actions(Action(_STEP_THROUGH(), walk_to(0)), lead=False),
    )


def _cards(state: ReviewState, decisions: list[Decision]) -> Markup:
    """Return the player's best choice, and then the lessons."""
    shown = [
        (each, _LESSON, Action(_TRY_IT_AGAIN(), try_lesson(place)))
        for place, each in enumerate(state.lessons)
    ]
    if best := best_move_in(decisions):
        shown.insert(0, (best, _BEST_MOVE, Action(_SEE_IT(), walk_to(best.move_index))))
    return join(
        _card(state.game.positions[each.move_index], each, title, offer)
        for each, title, offer in shown
    )


def _card(position: Position, decision: Decision, title: Phrase, offer: Action) -> Markup:
    title_id = f"choice-{decision.move_index}"
    heading = tag(
        "b", title(number=decision.move_index + 1), id=title_id, role="heading", aria_level=3
    )
    style = "pill" if decision.is_right else "pill primary"
    names = (_YOU_PLAYED, _OTHER_WAY) if decision.is_right else (_BETTER, _YOU_PLAYED)
    return tag(
        "div",
        tag(
            "div",
            heading,
            button(offer.command, offer.label, class_=style, aria_describedby=title_id),
        ),
        tag(
            "dl",
            _run(names[0](), position, decision.better),
            _run(names[1](), position, decision.other),
        ),
        tag("p", with_habit(decision.reason)),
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
