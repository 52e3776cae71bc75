"""The next steps that the table offers as buttons. The likeliest comes first."""

from collections.abc import Sequence

from golf_core.advice import Decision
from golf_core.deals import questions_of
from golf_core.game import is_winning
from golf_core.history import Scorecard
from golf_core.session import Match, Session, ToHole, ToHost, ToMatch

from ..commands.advice import (
    ask_best_line,
    ask_hint,
    ask_last_chance,
    ask_outlook,
    dismiss,
    toggle_play_out,
    try_that_move,
)
from ..commands.holes import back_to_host, change_level, play_daily, play_watched, resume
from ..commands.lessons import ask_question, play_on, try_lesson
from ..commands.play import play, redo, restart, step, undo
from ..dialogs.challenge import back_to_result, open_challenge, watch_rival
from ..dialogs.daily import daily_button
from ..dialogs.dialog import open_dialog
from ..dialogs.next_steps import following_hole, go_up, next_deal
from ..dialogs.share import send_back, share_game
from ..dialogs.tour import next_course, play_course, start_course_again
from ..model import Action, BestLine, Guide, NextCard, Quiz, Retry, ShownAdvice, Walk
from ..suggestions import Invitation, day_streak_needs, invitation, level_to_suggest, next_daily
from ..text import advice as advice_words
from ..text import challenge, daily, guide, tour
from ..text import ending as ending_words
from ..text import review as review_words
from ..text import table as words
from ..text.sharing import SHARE


def with_advice(advice: ShownAdvice, session: Session) -> tuple[Action, ...]:
    """Return the buttons that go with this advice."""
    match advice:
        case BestLine(playing=playing):
            label = advice_words.PAUSE() if playing else advice_words.PLAY_OUT()
            hide = Action(advice_words.HIDE(), dismiss())
            return Action(words.STEP(), step()), Action(label, toggle_play_out()), hide
        case Guide():
            skip = (Action(guide.SKIP(), dismiss()),) if advice.marked else ()
            return *skip, *ways_back(session)
        case NextCard():
            return (Action(advice_words.BEST_LINE(), ask_best_line()),)
        case Quiz():
            return _with_question(advice)
        case Walk(round=round_) if round_:
            return *_onward_in_review(advice), Action(words.BACK_TO_ROUND(), go_up())
        case Retry() | Walk():
            back = Action(review_words.BACK_TO_REVIEW(), open_dialog("review"))
            return *_onward_in_review(advice), Action(review_words.PLAY_ON(), play_on()), back
    stronger = Action(advice_words.CAN_I_WIN(), ask_outlook())
    return stronger, *(ways_back(session) or [Action(advice_words.BEST_LINE(), ask_best_line())])


def _onward_in_review(exercise: Retry | Walk) -> tuple[Action, ...]:
    if isinstance(exercise, Walk):
        # The button keeps its place at the end, so that one tap too many does nothing.
        return (Action(words.STEP(), None if exercise.is_last else redo()),)
    if not exercise.is_answered:
        return (Action(review_words.SHOW_ANSWER(), ask_hint()),)
    is_last = exercise.place + 1 == exercise.lessons
    return () if is_last else (Action(review_words.NEXT_LESSON(), try_lesson(exercise.place + 1)),)


def _with_question(quiz: Quiz) -> tuple[Action, ...]:
    playing = play_course(quiz.course.number)
    skip = Action(guide.SKIP(), playing)
    if not quiz.is_answered:
        position, moves = quiz.game.position, quiz.question.choices
        return *(Action(tour.choice_label(position, move), play(move)) for move in moves), skip
    if quiz.place + 1 < len(questions_of(quiz.course)):
        return Action(tour.NEXT_QUESTION(), ask_question(quiz.course.number, quiz.place + 1)), skip
    return (Action(tour.PLAY_COURSE(), playing),)


def ways_back(session: Session) -> tuple[Action, ...]:
    """Return the button that takes back a restart, or returns to what the player left, if any."""
    hole = session.hole
    if hole.played and hole.restarted_from and not hole.game.moves and not hole.is_played_out:
        return (Action(words.UNDO_RESTART(number=hole.restarted_from), undo()),)
    match session.way_back:
        case ToMatch(match_id):
            return (Action(challenge.BACK_TO_RESULT(), back_to_result(match_id)),)
        case ToHost():
            return (Action(words.BACK_TO_HOLE(), back_to_host()),)
        case ToHole(hole_id):
            is_round = session.left_hole and session.left_hole.kind.round
            label = words.BACK_TO_ROUND() if is_round else words.BACK_TO_HOLE()
            return (Action(label, resume(hole_id)),)
    return ()


def with_replay(session: Session) -> tuple[Action, ...]:
    """Return the buttons of a replay, apart from those that step through it."""
    is_shared = session.hole.is_watched and session.hole.link
    play_it = (Action(words.PLAY_THESE_CARDS(), play_watched()),) if is_shared else ()
    return *play_it, *ways_back(session)


def after_hole(session: Session, deciding: Sequence[Decision] | None) -> tuple[Action, ...]:
    """Return the buttons to show when the hole is over. The table has room for three."""
    usual = _after_hole(session, is_lost_by_a_move=bool(deciding and not deciding[0].is_right))
    if isinstance(session.way_back, ToHost | ToMatch) or session.hole.kind.is_tutorial:
        back = ways_back(session)
        usual = (*back, *(each for each in usual if each not in back))[:3]
    if day := day_streak_needs(session):
        saving = daily_button(session, day)
        return (saving, *usual[:2]) if session.hole.day else (*usual[:2], saving)
    return usual


def _after_hole(session: Session, is_lost_by_a_move: bool) -> tuple[Action, ...]:
    hole, onward, standing = session.hole, following_hole(session), session.standing
    is_won, share = is_winning(hole.game.position.score), Action(SHARE(), share_game())
    if not hole.kind.has_par:  # A puzzle has no score. It is either cleared or tried again.
        return (onward, share) if is_won else (Action(ending_words.TRY_AGAIN(), restart()), onward)
    review = Action(review_words.REVIEW(), open_dialog("review"))
    if hole.is_watched:
        return *(with_replay(session) or [onward]), review
    if match := standing.decided_match:
        return _after_match(session, match, review)
    if (match := standing.match) and match.own and not match.cards.is_round:
        onward = Action(challenge.BACK_TO_RESULT(), back_to_result(match.id))
    retry = () if is_won else _another_try(session, is_lost_by_a_move)
    if card := standing.scorecard:
        return _after_round_hole(session, card, (onward, *retry, review))
    if hole.day and is_won:
        onward = _after_daily(session)
    the_tour = Action(tour.THE_TOUR(), open_dialog("tour"))
    if invited := invitation(session):
        first = the_tour if invited is Invitation.TOUR else daily_button(session, session.today)
        return (first, onward, share) if is_won else (first, *retry, share if hole.day else onward)
    if hole.day:
        is_tour_open = not (session.is_framed or session.history.progress.has_finished_tour)
        last = the_tour if is_tour_open else review if is_won else onward
        return (share, onward, last) if is_won else (*retry, share, last)
    if level := level_to_suggest(session):
        return onward, Action(ending_words.TRY_LEVEL(level=level), change_level(level)), review
    return onward, *(retry or [share]), review


def _after_round_hole(
    session: Session, card: Scorecard, usual: tuple[Action, ...]
) -> tuple[Action, ...]:
    """Return the usual buttons, unless this hole has settled whether a course earns a medal."""
    onward, number, course = usual[0], session.hole.kind.number, card.round.tour
    if not course or card.is_complete or session.standing.match:
        return usual
    if tour.medal_earned(card, session.standing.result):
        label = tour.play_on(card, number) or onward.label
        return next_course(session), onward._replace(label=label)
    again = Action(tour.START_AGAIN(), start_course_again(course))
    return (again, *usual[:2]) if tour.is_hopeless(card, number) else usual


def _after_match(session: Session, match: Match, review: Action) -> tuple[Action, ...]:
    """Return the buttons that go with the result of a challenge on a single hole."""
    if len(match.contest.friends) > 1:
        friends = Action(challenge.SEE_ALL(), open_challenge(match.id))
    else:
        friends = Action(challenge.WATCH(), watch_rival(match.id, 1))
    if match.friend.has_answered:
        return *(ways_back(session) or [next_deal()]), friends, review
    return Action(challenge.SEND_BACK(), send_back(match.id)), friends, next_deal()


def _another_try(session: Session, is_lost_by_a_move: bool) -> tuple[Action, ...]:
    """Return the button for doing better on lost cards, if they allow a better score."""
    best = session.hole.best
    if is_lost_by_a_move:
        return (Action(review_words.TRY_THAT_MOVE(), try_that_move()),)
    if is_winning(best):
        return (Action(advice_words.TAKE_ME_BACK(), ask_last_chance()),)
    is_best = session.game.position.score == best
    return () if is_best else (Action(ending_words.TRY_AGAIN(), restart()),)


def _after_daily(session: Session) -> Action:
    if not day_streak_needs(session) and (level := next_daily(session)):
        return Action(daily.TODAYS_LEVEL(level=level), play_daily(level))
    return next_deal()
