"""The next steps that the table offers as buttons. The likeliest comes first."""

from golf_core.game.rules import is_winning
from golf_core.scoring.record import deal_key
from golf_core.session import Session

from ..commands.advice import ask_best_line, ask_last_chance, ask_outlook, dismiss, toggle_play_out
from ..commands.holes import open_result, play_today, resume, try_level, watch_rival
from ..commands.lessons import show_answer, try_lesson
from ..commands.play import restart, step, undo
from ..dialogs.dialog import open_dialog
from ..dialogs.next_steps import following_hole, next_deal
from ..dialogs.scorecard import open_round
from ..model.advice import BestLine, Guide, NextCard, Retry, ShownAdvice
from ..model.screen import Action
from ..suggestions import level_to_suggest, next_daily
from ..text import advice as advice_words
from ..text import challenge, daily, guide
from ..text import ending as ending_words
from ..text import review as review_words
from ..text import table as words
from ..text.sharing import SHARE


def with_advice(advice: ShownAdvice, session: Session) -> tuple[Action, ...]:
    """Return the buttons that go with this advice."""
    match advice:
        case BestLine(playing=playing):
            return (
                Action(words.STEP(), step()),
                Action(
                    advice_words.PAUSE() if playing else advice_words.PLAY_OUT(), toggle_play_out()
                ),
                Action(advice_words.HIDE(), dismiss()),
            )
        case Guide():
            return (Action(guide.SKIP(), dismiss()),) if advice.marked else ()
        case NextCard():
            return (Action(advice_words.BEST_LINE(), ask_best_line()),)
        case Retry():
            back = Action(review_words.BACK_TO_REVIEW(), open_dialog("review"))
            if not advice.is_answered:
                return Action(review_words.SHOW_ANSWER(), show_answer()), back
            onward = Action(review_words.NEXT_LESSON(), try_lesson(advice.place + 1))
            return (back,) if advice.place + 1 == advice.lessons else (onward, back)
    stronger = Action(advice_words.CAN_I_WIN(), ask_outlook())
    return stronger, *(ways_back(session) or [Action(advice_words.BEST_LINE(), ask_best_line())])


def ways_back(session: Session) -> tuple[Action, ...]:
    """Return the button that takes back a restart, or returns to what the player left, if any."""
    hole = session.hole
    if hole.played and hole.restarted_from and not hole.game.moves and not hole.is_played_out:
        return (Action(words.UNDO_RESTART(number=hole.restarted_from), undo()),)
    if hole.is_watched and (back := _back_to_challenge(session)):
        return (back,)
    if left := session.way_back():
        label = words.BACK_TO_ROUND() if left.round else words.BACK_TO_HOLE()
        return (Action(label, resume(left.hole.id)),)
    return ()


def _back_to_challenge(session: Session) -> Action | None:
    subject_id = session.hole.interrupted
    if session.history.round(subject_id):
        return Action(challenge.BACK_TO_RESULT(), open_round(subject_id))
    record = session.history.record(subject_id)
    is_result = record and record.finished and record.deal == deal_key(session.game.deal)
    return Action(challenge.BACK_TO_RESULT(), open_result(subject_id, -1)) if is_result else None


def after_hole(session: Session) -> tuple[Action, ...]:
    """Return the buttons to show when the hole is over."""
    hole, onward = session.hole, following_hole(session)
    share = Action(SHARE(), open_dialog("share"))
    if not hole.kind.has_par:  # A puzzle has no score. It is either cleared or tried again.
        again = Action(ending_words.TRY_AGAIN(), restart())
        return (again, onward) if hole.game.position.cards_left else (onward, share)
    review = Action(review_words.REVIEW(), open_dialog("review"))
    first = share if hole.day else onward
    if hole.is_watched:
        return *(ways_back(session) or [first]), review
    if session.standing.decided_rival:
        watch = Action(challenge.WATCH(), watch_rival(hole.record_id, 1))
        return Action(challenge.SEND_BACK(), open_dialog("share")), watch, next_deal()
    return first, *_middle_button(session), review


def _middle_button(session: Session) -> tuple[Action, ...]:
    """Return a button for another level, or for a better score on these cards if there is one."""
    score, best = session.game.position.score, session.hole.best
    if level := level_to_suggest(session):
        return (Action(ending_words.TRY_LEVEL(level=level), try_level(level)),)
    if session.hole.day and is_winning(score):  # The first button is Share, so this plays on.
        return (_after_daily(session),)
    if is_winning(best) and not is_winning(score):
        return (Action(advice_words.TAKE_ME_BACK(), ask_last_chance()),)
    return (Action(ending_words.TRY_AGAIN(), restart()),) if score > best else ()


def _after_daily(session: Session) -> Action:
    if level := next_daily(session):
        return Action(daily.TODAYS_LEVEL(level=level), play_today(level))
    return next_deal()
