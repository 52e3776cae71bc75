"""The words on the table.

A result, advice and the way back follow from state. A message or news may take the place of their
comments, but never of a result or a button.
"""

import re
from typing import NamedTuple

from golf_core.deals.levels import Level
from golf_core.session import Session

from ..commands.advice import dismiss
from ..commands.holes import play_today
from ..commands.play import step, to_end
from ..dialogs.dialog import open_dialog
from ..dialogs.next_steps import next_deal
from ..model.advice import Guide, Hint, NextCard, Retry
from ..model.app import App
from ..model.screen import Action
from ..suggestions import daily_to_suggest
from ..text import challenge, daily, puzzles
from ..text import ending as ending_words
from ..text import table as words
from ..text.phrase import Phrase, sentences
from ..text.speech import BUTTONS
from ..widgets.markup import Markup, join, tag
from ..widgets.parts import actions
from .actions import after_hole, ways_back, with_advice


class StatusLine(NamedTuple):
    text: str
    actions: tuple[Action, ...] = ()  # The first is the likeliest next step.
    headline: str = ""
    result: str = ""
    quiet: bool = False
    is_offer: bool = False
    is_aside: bool = False  # Whether the next step is on the cards, and the buttons are extras.

    @property
    def unannounced(self) -> str:
        return self.text if self.quiet or self.is_offer else ""


def status_line(app: App) -> StatusLine:
    screen, lasting = app.screen, _lasting(app)
    passing = [said for said in (*screen.news.values(), screen.message) if said]
    if not passing:
        return lasting
    # Advice goes with the marks on the cards, so news does not hide it.
    advice = lasting.text if screen.advice and not screen.message else ""
    own = tuple(action for said in passing for action in said.actions)
    return lasting._replace(
        text=sentences(*(said.text for said in passing), advice),
        actions=(*own, *lasting.actions[:1]) if own else lasting.actions,
        quiet=all(said.quiet for said in passing),
        is_offer=False,
    )


def _lasting(app: App) -> StatusLine:
    session, advice = app.session, app.screen.advice
    if advice:
        is_aside = isinstance(advice, Hint | NextCard | Guide) or (
            isinstance(advice, Retry) and not advice.is_answered
        )
        said = StatusLine(
            advice.words(session.game.position), with_advice(advice, session), is_aside=is_aside
        )
    elif session.game.position.is_over:
        headline, result, comment = ending_words.ending(session)
        said = StatusLine(comment, after_hole(session), headline, result)
    else:
        said = _idle(session)
    if not advice and (level := daily_to_suggest(session)):
        said = _offering_daily(said, level, session.streak)
    if app.screen.has_stepped_to_end:
        return said._replace(actions=(Action(words.STEP(), None), Action(words.DONE(), dismiss())))
    return said


def _offering_daily(said: StatusLine, level: Level, streak: int) -> StatusLine:
    today = Action(daily.TODAYS_DEAL(), play_today(level))
    text = sentences(daily.IS_READY(), daily.STREAK(streak) if streak else "")
    others = (next_deal(),) if said.headline else said.actions[:1]
    return said._replace(text=text, actions=(today, *others), quiet=False, is_offer=True)


def status_spoken(said: StatusLine) -> tuple[str, str]:
    """The quiet words and the buttons, which no command announces."""
    labels = [action.label for action in said.actions if action.command]
    return said.unannounced, BUTTONS(labels=labels) if labels else ""


def status_words(said: StatusLine) -> Markup:
    headline = tag("b", said.headline) if said.headline else None
    if not (headline or said.text):
        return Markup()
    return tag(
        "p",
        headline,
        " ",
        # Each in a piece of its own, so that a line breaks between them rather than in a score.
        (
            join(tag("span", _with_figures_tied(part)), " ")
            for part in (said.result, said.text)
            if part
        ),
        class_="quiet" if said.quiet else None,
    )


def _with_figures_tied(text: str) -> str:
    """So that no line begins with the "5." of "par 5."."""
    return re.sub(r" (?=−?\d+[.,])", "\xa0", text)


def status_actions(said: StatusLine) -> Markup:
    return join(
        actions(*said.actions, lead=bool(said.headline) or not (said.quiet or said.is_aside))
    )


def _idle(session: Session) -> StatusLine:
    hole, game, offers = session.hole, session.game, ways_back(session)
    is_replay = game.can_redo or (game.line and not hole.kind.is_scored)
    if is_replay and not (hole.played or session.puzzle):
        steps = (Action(words.STEP(), step()), Action(words.TO_THE_END(), to_end()))
        progress = words.REPLAY_PROGRESS(len(game.line), made=len(game.moves))
        return StatusLine(progress, (*steps, *offers) if game.can_redo else offers, quiet=True)
    if session.is_first_visit and not (offers or hole.played or session.history.solved().total):
        offers = (Action(words.HOW_TO_PLAY(), open_dialog("help")),)
    return StatusLine(_prompt(session), offers, quiet=True)


def _prompt(session: Session) -> str:
    hole, game = session.hole, session.game
    if session.puzzle:
        return puzzles.prompt(session.puzzle.number, hole.is_at_start)
    if hole.played:
        return "" if game.moves else words.first_move(game.position)
    if rival := session.standing.rival:
        return sentences(challenge.challenges_you(rival), words.first_move(game.position))
    if remark := hole.kind.remark:
        return Phrase(*remark)()
    return words.first_move(game.position)
