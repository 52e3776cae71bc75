"""The dialog that reviews a game. It shows the few moves that mattered, the deciding one first."""

from golf_core.advice import CLOSE_CALL, Decision, find_decisions
from golf_core.game import Position, cards_moved
from golf_core.messages import Phrase
from golf_core.steps import Steps

from ..commands.lessons import try_lesson, walk_to
from ..model import MOST_MOVES_SHOWN, Action, App, Findings
from ..text import labels, number
from ..text import review as words
from ..text.advice import why
from ..widgets import Markup, actions, button, figures, join, note, tag
from ..widgets.faces import face
from .dialog import Dialog

_LOOKING = Phrase("Going over the moves…")
_NOTHING_MATTERED = Phrase("No single move made a difference.")
_STEP_THROUGH = Phrase("Step through the game")
_LOST_IT = Phrase("Move {number} cost you the win")
_WON_IT = Phrase("Move {number} won the game")
_COST = Phrase("Move {number} made the score worse by {cost}")
_SEE_IT = Phrase("See it")
_TRY_IT = Phrase("Try it")
_PLAYED = Phrase("Played")
_BETTER = Phrase("Better")
_WORSE = Phrase("Worse")
# Translators: After a picture of cards: and then draw from the stock.
_THEN_DRAW = Phrase("draw")
_RUN = Phrase("{cards.series}")
_BEST_POSSIBLE = Phrase("Best possible")
_ABOUT_BEST = Phrase("The best possible score is for someone who knows the order of the stock.")


class ReviewDialog(Dialog):
    key = "review"
    title = words.REVIEW

    def open(self, app: App) -> None:
        if not (app.screen.findings and app.screen.findings.is_about(app.session.hole)):
            app.screen.findings = Findings.of(app.session.hole)
        app.clear_advice()  # If a lesson was being tried, show the hole's own cards again.
        app.session.take_advice()

    def catch_up(self, app: App) -> None:
        def find(state: Findings) -> Steps[None]:
            decisions = yield from find_decisions(app.adviser, state.game)
            app.screen.findings = state._replace(decisions=decisions[:MOST_MOVES_SHOWN])

        if app.screen.findings and app.screen.findings.decisions is None:
            self.fill_in(app, find(app.screen.findings))

    def parts(self, app: App) -> tuple[Markup, ...]:
        state = app.screen.findings
        if state is None:
            return ()
        scores = {
            labels.SCORE(): number(state.game.position.score),
            _BEST_POSSIBLE(): number(app.session.hole.best),
        }
        stepping = actions(Action(_STEP_THROUGH(), walk_to(0)), lead=False)
        about = None if state.game.rules.open_stock else note(_ABOUT_BEST())
        return (
            note(_LOOKING()) if state.decisions is None else _moves(state, state.decisions),
            join(figures(scores), about, stepping),
        )


def beside_table(app: App) -> Markup:
    """Return the review as a wide screen shows it, while one of its lessons is on the table."""
    if not app.exercise or app.exercise.course:
        return Markup()
    parts = (tag("div", part, data_panel="") for part in ReviewDialog().parts(app))
    return join(tag("h2", words.REVIEW()), tag("section", parts))


def _moves(state: Findings, decisions: list[Decision]) -> Markup:
    end = state.game.position
    is_the_cards = end.is_over and end.cards_left and not any(each.decided for each in decisions)
    lead = words.THE_CARDS() if is_the_cards else "" if decisions else _NOTHING_MATTERED()
    cards = (_card(state, each) for each in decisions)
    return join(tag("p", tag("b", lead), class_="lead") if lead else None, cards)


def _card(state: Findings, decision: Decision) -> Markup:
    index, title_id = decision.move_index, f"choice-{decision.move_index}"
    if decision.decided:
        title = (_WON_IT if decision.is_right else _LOST_IT)(number=index + 1)
    else:
        title = _COST(number=index + 1, cost=decision.cost)
    if decision.is_right:
        offer = Action(_SEE_IT(), walk_to(index))
        runs = {_WORSE(): decision.other, _PLAYED(): decision.played}
    else:
        offer = Action(_TRY_IT(), try_lesson(state.lessons.index(decision)))
        runs = {_PLAYED(): decision.played, _BETTER(): decision.other}
    position, style = state.game.positions[index], "pill primary" if decision.decided else "pill"
    return tag(
        "div",
        tag(
            "div",
            tag("b", title, id=title_id, role="heading", aria_level=3),
            button(offer.command, offer.label, class_=style, aria_describedby=title_id),
        ),
        # The better run comes last, because the reason below is about it.
        tag("dl", (_run(name, position, moves) for name, moves in runs.items())),
        tag("p", why(decision.reason or CLOSE_CALL)),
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
