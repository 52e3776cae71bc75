"""The words on the table, and the next steps that they offer.

A result, advice and the way back follow from state. A message or news may take the place of their
comments, but never of a result or a button.
"""

from typing import NamedTuple

from golf_core.deals.levels import Level
from golf_core.game.rules import is_winning
from golf_core.scoring.kinds import Practice, RoundHole, Scored
from golf_core.scoring.record import deal_key
from golf_core.session.session import Session

from ..model import commands as do
from ..model.advice import BestLine, Hint, Retry, ShownAdvice
from ..model.app import App
from ..model.commands import Section
from ..model.screen import Action
from ..text import advice as advice_words
from ..text import challenge, daily, puzzles
from ..text import ending as ending_words
from ..text import review as review_words
from ..text import table as words
from ..text.phrase import sentences
from ..text.review import REVIEW
from ..text.sharing import SHARE
from ..text.speech import BUTTONS
from .markup import Markup, join, tag
from .parts import actions
from .puzzles import after_puzzle


class Talk(NamedTuple):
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


def talk(app: App) -> Talk:
    screen, lasting = app.screen, _lasting(app)
    passing = [said for said in (screen.news, screen.message) if said]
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


def _lasting(app: App) -> Talk:
    session, advice = app.session, app.screen.advice
    if advice:
        is_aside = isinstance(advice, Hint) or (
            isinstance(advice, Retry) and not advice.is_answered
        )
        said = Talk(
            advice.words(session.game.position), _advice_actions(advice, session), is_aside=is_aside
        )
    elif session.game.position.is_over:
        said = _ending(session)
    else:
        said = _idle(session)
    if not advice and (level := session.daily_on_offer):
        said = _offering_daily(said, level, session.streak)
    if app.screen.has_stepped_to_end:
        return said._replace(
            actions=(Action(words.STEP(), None), Action(words.DONE(), do.Dismiss()))
        )
    return said


def _offering_daily(said: Talk, level: Level, streak: int) -> Talk:
    today = Action(daily.TODAYS_DEAL(), do.PlayToday(level))
    text = sentences(daily.IS_READY(), daily.STREAK(streak) if streak else "")
    others = (
        (Action(ending_words.NEXT_DEAL(), do.NewDeal()),) if said.headline else said.actions[:1]
    )
    return said._replace(text=text, actions=(today, *others), quiet=False, is_offer=True)


def talk_spoken(said: Talk) -> tuple[str, str]:
    """The quiet words and the buttons, which no command announces."""
    labels = [action.label for action in said.actions if action.command]
    return said.unannounced, BUTTONS(labels=labels) if labels else ""


def talk_words(said: Talk) -> Markup:
    headline = tag("b", said.headline) if said.headline else None
    if not (headline or said.text):
        return Markup()
    return tag(
        "p",
        headline,
        " ",
        # Each in a piece of its own, so that a line breaks between them rather than in a score.
        (join(tag("span", part), " ") for part in (said.result, said.text) if part),
        class_="quiet" if said.quiet else None,
    )


def talk_actions(said: Talk) -> Markup:
    return join(
        actions(*said.actions, lead=bool(said.headline) or not (said.quiet or said.is_aside))
    )


def _advice_actions(advice: ShownAdvice, session: Session) -> tuple[Action, ...]:
    match advice:
        case BestLine(playing=playing):
            return (
                Action(words.STEP(), do.Step()),
                Action(
                    advice_words.PAUSE() if playing else advice_words.PLAY_OUT(), do.TogglePlayOut()
                ),
                Action(advice_words.HIDE(), do.Dismiss()),
            )
        case Retry():
            back = Action(review_words.BACK_TO_REVIEW(), do.Open(Section.REVIEW))
            if not advice.is_answered:
                return Action(review_words.SHOW_ANSWER(), do.ShowAnswer()), back
            onward = Action(review_words.NEXT_LESSON(), do.TryLesson(advice.place + 1))
            return (back,) if advice.is_last else (onward, back)
    stronger = Action(advice_words.CAN_I_WIN(), do.AskOutlook())
    return stronger, *(_ways_back(session) or [Action(advice_words.BEST_LINE(), do.AskBestLine())])


def _ways_back(session: Session) -> tuple[Action, ...]:
    hole = session.hole
    if hole.played and hole.restarted_from and not hole.game.moves and not hole.is_played_out:
        return (Action(words.UNDO_RESTART(number=hole.restarted_from), do.Undo()),)
    if hole.is_watched and (back := _back_to_challenge(session)):
        return (back,)
    if left := session.way_back():
        label = words.BACK_TO_ROUND() if left.round else words.BACK_TO_HOLE()
        return (Action(label, do.Resume(left.hole.id)),)
    return ()


def _back_to_challenge(session: Session) -> Action | None:
    subject_id = session.hole.interrupted
    if session.history.round(subject_id):
        return Action(challenge.BACK_TO_RESULT(), do.OpenRound(subject_id))
    record = session.history.record(subject_id)
    is_result = record and record.finished and record.deal == deal_key(session.game.deal)
    return Action(challenge.BACK_TO_RESULT(), do.OpenResult(subject_id, -1)) if is_result else None


def _idle(session: Session) -> Talk:
    hole, game, offers = session.hole, session.game, _ways_back(session)
    if session.puzzle:
        if session.is_first_visit and not (offers or hole.played or session.solved.total):
            offers = (Action(words.HOW_TO_PLAY(), do.Open(Section.HELP)),)
        return Talk(puzzles.prompt(session.puzzle.number, hole.is_at_start), offers, quiet=True)
    if hole.played:
        return Talk("" if game.moves else words.first_move(game.position), offers, quiet=True)
    if game.can_redo or (game.line and not isinstance(hole.kind, Scored)):
        steps = (Action(words.STEP(), do.Step()), Action(words.TO_THE_END(), do.ToEnd()))
        progress = words.REPLAY_PROGRESS(len(game.line), made=len(game.moves))
        return Talk(progress, (*steps, *offers) if game.can_redo else offers, quiet=True)
    if rival := session.rival:
        return Talk(
            sentences(challenge.challenges_you(rival), words.first_move(game.position)),
            offers,
            quiet=True,
        )
    if isinstance(hole.kind, Practice) and hole.day:
        return Talk(words.DAILY_IS_PRACTICE(), offers, quiet=True)
    if session.is_first_visit and not offers:
        offers = (Action(words.HOW_TO_PLAY(), do.Open(Section.HELP)),)
    return Talk(words.first_move(game.position), offers, quiet=True)


def _ending(session: Session) -> Talk:
    headline, result, comment = ending_words.ending(session)
    if session.puzzle:
        return Talk(comment, after_puzzle(session, session.puzzle), headline, result)
    review, next_step = Action(REVIEW(), do.Open(Section.REVIEW)), _next_step(session)
    if session.hole.is_watched:
        offered: tuple[Action, ...] = (*(_ways_back(session) or [next_step]), review)
    elif session.decided_rival:
        watch = Action(challenge.WATCH(), do.WatchRival(session.hole.record_id, 1))
        offered = Action(challenge.SEND_BACK(), do.Open(Section.SHARE)), watch
    else:
        offered = next_step, *_other_step(session), review
    return Talk(comment, offered, headline, result)


def _next_step(session: Session) -> Action:
    kind = session.hole.kind
    if session.round and isinstance(kind, RoundHole):
        is_last = kind.number == session.round.length
        label = ending_words.FINISH_ROUND if is_last else ending_words.NEXT_HOLE
        return Action(label(), do.NextHole())
    if session.hole.day:
        return Action(SHARE(), do.Open(Section.SHARE))
    return Action(ending_words.NEXT_DEAL(), do.NewDeal())


def _other_step(session: Session) -> tuple[Action, ...]:
    """A harder level, or a better score on these cards if there is one to be had."""
    score, best = session.game.position.score, session.hole.best
    if level := session.level_on_offer:
        return (Action(ending_words.TRY_LEVEL(level=level), do.ChangeLevel(level)),)
    if is_winning(best) and not is_winning(score):
        return (Action(advice_words.TAKE_ME_BACK(), do.AskLastChance()),)
    again = ending_words.PLAY_AGAIN if is_winning(score) else ending_words.TRY_AGAIN
    return (Action(again(), do.Restart()),) if score > best else ()
