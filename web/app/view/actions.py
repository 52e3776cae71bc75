"""The next steps that the table offers as buttons. The likeliest comes first."""

from golf_core.game.rules import is_winning
from golf_core.scoring.kinds import Puzzle, RoundHole
from golf_core.scoring.record import deal_key
from golf_core.session.session import Session

from ..model import commands as do
from ..model.advice import BestLine, Guide, NextCard, Retry, ShownAdvice
from ..model.commands import Section
from ..model.screen import Action
from ..text import advice as advice_words
from ..text import challenge, daily, guide
from ..text import ending as ending_words
from ..text import review as review_words
from ..text import table as words
from ..text.puzzles import NEXT_PUZZLE
from ..text.sharing import SHARE


def with_advice(advice: ShownAdvice, session: Session) -> tuple[Action, ...]:
    match advice:
        case BestLine(playing=playing):
            return (
                Action(words.STEP(), do.Step()),
                Action(
                    advice_words.PAUSE() if playing else advice_words.PLAY_OUT(), do.TogglePlayOut()
                ),
                Action(advice_words.HIDE(), do.Dismiss()),
            )
        case Guide():
            return (Action(guide.SKIP(), do.Dismiss()),) if advice.marked else ()
        case NextCard():
            return (Action(advice_words.BEST_LINE(), do.AskBestLine()),)
        case Retry():
            back = Action(review_words.BACK_TO_REVIEW(), do.Open(Section.REVIEW))
            if not advice.is_answered:
                return Action(review_words.SHOW_ANSWER(), do.ShowAnswer()), back
            onward = Action(review_words.NEXT_LESSON(), do.TryLesson(advice.place + 1))
            return (back,) if advice.place + 1 == advice.lessons else (onward, back)
    stronger = Action(advice_words.CAN_I_WIN(), do.AskOutlook())
    return stronger, *(ways_back(session) or [Action(advice_words.BEST_LINE(), do.AskBestLine())])


def ways_back(session: Session) -> tuple[Action, ...]:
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


def after_hole(session: Session) -> tuple[Action, ...]:
    if session.puzzle:
        return _after_puzzle(session, session.puzzle)
    review, next_step = Action(review_words.REVIEW(), do.Open(Section.REVIEW)), _next_step(session)
    if session.hole.is_watched:
        return *(ways_back(session) or [next_step]), review
    if session.decided_rival:
        watch = Action(challenge.WATCH(), do.WatchRival(session.hole.record_id, 1))
        return Action(challenge.SEND_BACK(), do.Open(Section.SHARE)), watch, next_deal()
    return next_step, *_other_step(session), review


def next_deal() -> Action:
    return Action(ending_words.NEXT_DEAL(), do.NewDeal())


def _after_puzzle(session: Session, puzzle: Puzzle) -> tuple[Action, ...]:
    following = Action(NEXT_PUZZLE(), do.PlayPuzzle(session.solved.next_after(puzzle.number)))
    if session.game.position.cards_left:
        return Action(ending_words.TRY_AGAIN(), do.Restart()), following
    return following, Action(SHARE(), do.Open(Section.SHARE))


def _next_step(session: Session) -> Action:
    kind = session.hole.kind
    if session.round and isinstance(kind, RoundHole):
        is_last = kind.number == session.round.length
        label = ending_words.FINISH_ROUND if is_last else ending_words.NEXT_HOLE
        return Action(label(), do.NextHole())
    if session.hole.day:
        return Action(SHARE(), do.Open(Section.SHARE))
    return next_deal()


def _other_step(session: Session) -> tuple[Action, ...]:
    """Another level, or a better score on these cards if there is one to be had."""
    score, best = session.game.position.score, session.hole.best
    if level := session.level_on_offer:
        return (Action(ending_words.TRY_LEVEL(level=level), do.ChangeLevel(level)),)
    if session.hole.day and is_winning(score):  # Its first step is Share, so play goes on here.
        return (_after_daily(session),)
    if is_winning(best) and not is_winning(score):
        return (Action(advice_words.TAKE_ME_BACK(), do.AskLastChance()),)
    return (Action(ending_words.TRY_AGAIN(), do.Restart()),) if score > best else ()


def _after_daily(session: Session) -> Action:
    if level := session.next_daily:
        return Action(daily.TODAYS_LEVEL(level=level), do.PlayToday(level))
    return next_deal()
