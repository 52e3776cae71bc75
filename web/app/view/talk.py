"""The table's one line of words, and the next steps that it offers.

A result, advice and the way back follow from state. A message is shown beside them or in place of
their words, and never takes them away.
"""

from typing import NamedTuple

from golf_core.scoring.kinds import Practice, RoundHole
from golf_core.session.session import Session

from ..model import commands as do
from ..model.advice import Advice, BestLine, Lesson
from ..model.app import App
from ..model.commands import Section
from ..model.screen import Action
from ..text import advice as advice_words
from ..text import table as words
from ..text.phrase import sentences
from ..text.review import REVIEW
from ..text.sharing import SHARE
from .markup import Markup, join, tag
from .parts import actions


class Talk(NamedTuple):
    text: str
    actions: tuple[Action, ...] = ()  # The first is the likeliest next step.
    headline: str = ""
    quiet: bool = False


def talk(app: App) -> Talk:
    position, screen, message = app.session.game.position, app.screen, app.screen.message
    kept = ""
    if position.is_over and app.par is not None:
        lasting = _ending(app, app.par)
        kept = words.SCORE_AND_PAR(score=position.score, par=app.par)
    elif screen.advice:
        lasting = Talk(screen.advice.words(position), _advice_actions(screen.advice))
    else:
        lasting = _idle(app.session)
    if message is None:
        return lasting
    offered = (*message.actions, *lasting.actions[:1]) if message.actions else lasting.actions
    return Talk(sentences(kept, message.text), offered, lasting.headline, message.quiet)


def talk_words(said: Talk) -> Markup:
    headline = tag("b", said.headline) if said.headline else None
    return tag("p", headline, " ", said.text, class_="quiet" if said.quiet else None)


def talk_actions(said: Talk) -> Markup:
    return join(actions(*said.actions, lead=not said.quiet))


def _advice_actions(advice: Advice) -> tuple[Action, ...]:
    match advice:
        case BestLine(playing=playing):
            return (
                Action(words.STEP(), do.Step()),
                Action(
                    advice_words.PAUSE() if playing else advice_words.PLAY_OUT(), do.TogglePlayOut()
                ),
                Action(advice_words.HIDE(), do.Dismiss()),
            )
        case Lesson():
            return (Action(advice_words.BACK_TO_REVIEW(), do.Open(Section.REVIEW)),)
    return ()


def _idle(session: Session) -> Talk:
    hole, game = session.hole, session.game
    if hole.played:
        text = "" if game.moves else words.first_move(game.position)
        if game.moves or not hole.restarted_from or hole.is_played_out:
            return Talk(text, quiet=True)
        return Talk(
            text, (Action(words.UNDO_RESTART(number=hole.restarted_from), do.Undo()),), quiet=True
        )
    offers: tuple[Action, ...] = ()
    if left := session.way_back():
        label = words.BACK_TO_ROUND() if left.round else words.BACK_TO_HOLE()
        offers = (Action(label, do.Resume(left.hole.id)),)
    if game.can_redo:
        steps = (Action(words.STEP(), do.Step()), Action(words.TO_THE_END(), do.ToEnd()))
        progress = words.REPLAY_PROGRESS(len(game.line), made=len(game.moves))
        return Talk(progress, (*steps, *offers), quiet=True)
    if isinstance(hole.kind, Practice) and hole.day:
        return Talk(words.DAILY_IS_PRACTICE(), offers, quiet=True)
    if session.is_first_visit and not offers:
        offers = (Action(words.HOW_TO_PLAY(), do.Open(Section.HELP)),)
    return Talk(words.first_move(game.position), offers, quiet=True)


def _ending(app: App, par: int) -> Talk:
    session = app.session
    position, record = session.game.position, session.record
    headline, text = words.result(position, par)
    if record and record.score < position.score:
        text = sentences(text, words.EARLIER_STANDS(score=record.score))
    elif record and session.is_assisted:
        text = sentences(text, words.ASSISTED())
    if session.hole.day and (streak := session.history.daily_streak(session.today)):
        text = sentences(text, words.STREAK(streak))
    if app.screen.has_stepped_to_end:
        idle = Action(words.STEP(), None), Action(advice_words.PLAY_OUT(), None)
        return Talk(text, (*idle, Action(words.DONE(), do.Dismiss())), headline)
    retry = Action(words.TRY_AGAIN(), do.Restart())
    return Talk(
        text, (_next_step(session), retry, Action(REVIEW(), do.Open(Section.REVIEW))), headline
    )


def _next_step(session: Session) -> Action:
    kind = session.hole.kind
    if session.round and isinstance(kind, RoundHole):
        is_last = kind.number == session.round.length
        return Action(words.FINISH_ROUND() if is_last else words.NEXT_HOLE(), do.NextHole())
    if session.hole.day:
        return Action(SHARE(), do.Open(Section.SHARE))
    return Action(words.NEXT_DEAL(), do.NewDeal())
