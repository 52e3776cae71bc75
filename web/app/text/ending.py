"""The words that are shown when a hole ends."""

from typing import NamedTuple

from golf_core.game.rules import is_winning
from golf_core.session import Match, Session

from ..suggestions import is_tour_due, level_to_suggest
from . import challenge, daily, puzzles, tour
from .holes import golf_word
from .phrase import Phrase, Plural, sentences

TRY_AGAIN = Phrase("Try again")
# Translators: A short button.
TRY_LEVEL = Phrase("Try {level}")
_SCORE_AND_PAR = Phrase("Score {score}, par {par}.")

_WIN = Phrase("You win!")
# Translators: {golf_word} is a result such as "Birdie" or "4 over par".
_CHEERED = Phrase("{golf_word}!")
_STATED = Phrase("{golf_word}.")
_GOAL_MADE = Phrase("Goal made.")
_STUCK = Plural("Stuck with {count} card left.", "Stuck with {count} cards left.")
_PERFECT = Phrase("Nobody could do better.")
_COULD_BE_WON = Phrase("It could have been won.")
_PERFECT_LOSS = Phrase("Nobody can clear this one, and that was the best possible.")
_HOPELESS = Phrase("Nobody can clear this one. The best possible is {best}.")
_EARLIER_STANDS = Phrase("Your best, {score}, stands.")
# Translators: Said of a result that the player had help with.
_ASSISTED = Phrase("Assisted.")
_OPEN_STOCK = Phrase("The stock was open.")
_NOT_SAVED = Phrase("Not saved: there is no room.")
_REPLAY_WON = Phrase("Cleared.")
_REPLAY_LOST = Phrase("End of the replay.")
_OFFER = Plural(
    "{count} win in a row. Ready for {level}?", "{count} wins in a row. Ready for {level}?"
)


class Ending(NamedTuple):
    headline: str
    result: str
    comment: str  # A message may replace the comment, but never the result.

    @property
    def spoken(self) -> str:
        return sentences(*self)


def ending(session: Session) -> Ending:
    """Return the words for the finished hole on the table."""
    headline, result, comment = _outcome(session)
    streak = daily.what_streak_needs(session)
    if session.hole.day and not streak and (days := session.streak.length):
        streak = daily.STREAK(days)
    result = sentences(result, _OPEN_STOCK() if session.hole.is_open else "")
    return Ending(headline, result, sentences(comment, streak))


def _outcome(session: Session) -> Ending:
    """Return the words for the finished hole on the table, apart from the streak."""
    hole, standing = session.hole, session.standing
    if session.puzzle:
        headline, result = puzzles.outcome(session)
        return Ending(headline, sentences(result, _how_it_counts(session)), "")
    score, par = hole.game.position.score, standing.par
    figures = _SCORE_AND_PAR(score=score, par=par)
    if hole.is_watched:
        return Ending(_REPLAY_WON() if is_winning(score) else _REPLAY_LOST(), figures, "")
    if (match := standing.decided_match) and match.own:
        scores = challenge.both_scores(match.own, match.rival)
        result = sentences(scores, _NOT_SAVED() if session.is_unsaved else "")
        return Ending(challenge.who_won(match.own, match.rival), result, "")
    word = golf_word(score - par)
    if is_winning(score):
        headline, result = _WIN(), sentences(_STATED(golf_word=word), figures)
    elif score <= par:
        headline, result = _CHEERED(golf_word=word), sentences(_GOAL_MADE(), figures)
    else:
        headline, result = _STATED(golf_word=word), _STUCK(score)
    comment = _in_match(session, match) if (match := standing.match) else _verdict(session)
    return Ending(headline, sentences(result, _how_it_counts(session)), comment)


def _in_match(session: Session, match: Match) -> str:
    """Return the rival's score on a round's hole, and the score that a later try cannot change."""
    record, number = session.standing.record, session.hole.kind.number
    if not match.is_round:
        return challenge.STANDS(score=match.own.total) if match.own else ""
    first = record and record.first_finish()
    is_later_try = first and first.moves != session.game.moves
    return sentences(
        challenge.their_hole(match.rival, match.rival.attempts[number - 1]),
        challenge.STANDS(score=first.score) if first and is_later_try else "",
    )


def _verdict(session: Session) -> str:
    """Return the Tour's standing or an offer, or else compare the score with the deal's best."""
    score, best = session.game.position.score, session.hole.best
    course, progress = session.hole.kind.course, session.history.progress()
    if course and session.round:
        card = session.history.scorecard(session.round)
        return tour.after_hole(course, card, session.hole.kind.number)
    level = level_to_suggest(session)
    offers = sentences(
        _OFFER(progress.wins_in_a_row, level=level) if level and progress else "",
        tour.OFFER() if is_tour_due(session) else "",
    )
    if offers:
        return offers
    if not is_winning(best):
        return _PERFECT_LOSS() if score == best else _HOPELESS(best=best)
    if not is_winning(score):
        return _COULD_BE_WON()
    return _PERFECT() if score == best else ""


def _how_it_counts(session: Session) -> str:
    """Return a remark if this result is unsaved, worse than an earlier one, or assisted."""
    record = session.standing.record
    if session.is_unsaved:
        return _NOT_SAVED()
    if record and record.score < session.game.position.score:
        return _EARLIER_STANDS(score=record.score)
    return _ASSISTED() if record and session.standing.is_assisted else ""
