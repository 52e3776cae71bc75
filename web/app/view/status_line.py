"""The status line, which is the words and buttons on the table.

A result, advice and the way back are worked out from the app's state. A message or news may replace
an ending's sentence, but never its headline or the first button.
"""

import re
from typing import NamedTuple

from golf_core.session import Session

from ..commands.advice import dismiss
from ..commands.play import step, to_end
from ..dialogs.daily import daily_button
from ..dialogs.next_steps import following_hole
from ..model import Action, App, BestLine, Exercise
from ..suggestions import day_streak_needs, is_daily_due
from ..text import challenge, daily, puzzles, runs, sentences
from ..text import table as words
from ..text.ending import Ending
from ..text.speech import BUTTONS
from ..text.tour import MEDALS
from ..widgets import Markup, actions, join, tag
from ..widgets.medals import holes_so_far, medal_icon
from .actions import after_hole, ways_back, with_advice, with_replay
from .picture import Fields

_WINS_TO_KNOW_THE_RULE = 3


class StatusLine(NamedTuple):
    text: str
    actions: tuple[Action, ...] = ()  # The first is the likeliest next step.
    headline: str = ""
    style: str | None = None  # The headline's class: "good" for a good result, or "run".
    ending: Ending | None = None
    quiet: bool = False  # Whether the words are shown in a muted style.
    is_offer: bool = False  # Whether it suggests today's daily deal.
    is_aside: bool = False  # Whether the next step is on the cards, and the buttons are extras.


def status_line(app: App) -> StatusLine:
    """Return the status line, with any news or message in place of its usual text."""
    screen, usual = app.screen, _usual_line(app)
    messages = [each for each in (*screen.news.values(), screen.message) if each]
    if not messages:
        return usual
    # Advice goes with the marks on the cards, so news does not hide it.
    advice = usual.text if screen.advice and not screen.message else ""
    own = tuple(action for each in messages for action in each.actions)
    return usual._replace(
        text=sentences(*(each.text for each in messages), advice),
        actions=(*own, *usual.actions[:1]) if own else usual.actions,
        quiet=all(each.quiet for each in messages),
        headline=usual.headline if usual.ending else "",
        is_offer=False,
        is_aside=usual.is_aside and not own,
    )


def _usual_line(app: App) -> StatusLine:
    """Return the status line as it is when there is no news or message."""
    session, advice = app.session, app.screen.advice
    if advice:
        is_solution = isinstance(advice, BestLine)
        is_aside = not (advice.is_answered if isinstance(advice, Exercise) else is_solution)
        buttons = with_advice(advice, session)
        line = StatusLine(advice.words(session.game.position), buttons, is_aside=is_aside)
    elif session.game.position.is_over:
        end, buttons = app.ending, after_hole(session, app.screen.deciding)
        line = StatusLine(end.sentence, buttons, end.headline, "good" if end.is_good else None, end)
    else:
        line = _idle(session)
    if not advice and is_daily_due(session):
        line = _with_daily_offer(line, session)
    if app.screen.has_stepped_to_end:
        return line._replace(actions=(Action(words.STEP(), None), Action(words.DONE(), dismiss())))
    return line


def _with_daily_offer(line: StatusLine, session: Session) -> StatusLine:
    """Return the status line with a daily deal as its first suggestion."""
    text = daily.what_streak_needs(session) or daily.IS_READY()
    others = (following_hole(session),) if line.ending else line.actions[:1]
    offered = daily_button(session, day_streak_needs(session) or session.today), *others
    return line._replace(text=text, actions=offered, quiet=False, is_offer=True, is_aside=False)


def status_spoken(line: StatusLine) -> tuple[str, str]:
    """Return what the loop must announce, because no command does: quiet text, and the buttons."""
    labels = [action.label for action in line.actions if action.command]
    unannounced = line.text if line.quiet or line.is_offer else ""
    return unannounced, BUTTONS(labels=labels) if labels else ""


def status_fields(app: App, line: StatusLine) -> Fields:
    """Return the words and the buttons, and at an ending any medal and the holes so far."""
    end, card, match = line.ending, app.session.standing.scorecard, app.session.standing.match
    has_lead = bool(end) or not (line.quiet or line.is_aside)
    holes = holes_so_far(card, match.rival if match else None) if end and card else None
    caption = tag("small", end.caption) if end and end.caption not in ("", line.text) else None
    medal = end.medal if end else None
    return {
        "#talk-words markup": _words(line) if line.headline or line.text else "",
        "#talk-actions markup": actions(*line.actions, lead=has_lead) or "",
        "#talk-standing markup": join(holes, caption),
        "#prize markup": join(medal_icon(medal), tag("b", MEDALS[medal]())) if medal else "",
        "#felt data-ending": ("round" if card else "hole") if end else None,
    }


def _words(line: StatusLine) -> Markup:
    headline = tag("b", line.headline, class_=line.style) if line.headline else None
    unbroken = re.sub(r" (?=−?\d+[.,])", "\xa0", line.text)  # No line may begin with a lone "5."
    text = tag("span", unbroken) if line.text or line.ending else None
    return tag("p", headline, " ", text, class_="quiet" if line.quiet else None)


def _idle(session: Session) -> StatusLine:
    """Return the status line of a hole in play that has no advice on it."""
    hole, game, offers = session.hole, session.game, ways_back(session)
    is_replay = game.can_redo or (game.line and not hole.kind.is_scored)
    if is_replay and not (hole.played or session.puzzle):
        steps = (Action(words.STEP(), step()), Action(words.TO_THE_END(), to_end()))
        progress = words.REPLAY_PROGRESS(len(game.line), made=len(game.moves))
        others = with_replay(session)
        return StatusLine(progress, (*steps, *others[:1]) if game.can_redo else others, quiet=True)
    if runs.run_size(game):
        best = runs.LONGEST_YET() if runs.is_longest_yet(session) else ""
        return StatusLine(best, offers, runs.IN_A_ROW(game.run), "run", quiet=True, is_aside=True)
    return StatusLine(_prompt(session), offers, quiet=True, is_aside=True)


def _prompt(session: Session) -> str:
    """Return the instruction to show on the table, or an empty string if none is needed."""
    hole, game = session.hole, session.game
    if session.puzzle:
        return puzzles.prompt(session.puzzle, hole.is_at_start)
    progress, match = session.history.progress, session.standing.match
    challenged = challenge.challenges_you(match.rival) if match and not match.own else ""
    lead = "" if hole.played else challenged
    if session.standing.is_spoiled:
        return sentences(lead, words.SEEN_BEFORE())
    if progress.wins >= _WINS_TO_KNOW_THE_RULE or (hole.played and game.moves):
        return lead
    goal = "" if progress.results else words.GOAL()
    return sentences(lead, goal, words.instruction(game.position))
