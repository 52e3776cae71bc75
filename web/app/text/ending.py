"""The words that are shown when a hole ends."""

from collections.abc import Sequence
from typing import NamedTuple

from golf_core.advice.coach import Decision
from golf_core.game.rules import is_winning
from golf_core.session import Match, Session

from ..suggestions import is_tour_due, level_to_suggest
from . import challenge, daily, puzzles, tour
from .holes import golf_word
from .labels import CARDS_ARE_LEFT
from .phrase import Phrase, Plural, sentences
from .reasons import what_decided
from .review import THE_CARDS
from .speech import HOLE_IS_OVER

TRY_AGAIN = Phrase("Try again")
# Translators: A short button.
TRY_LEVEL = Phrase("Try {level}")
_WIN = Phrase("You win!")
_WIN_TO_SPARE = Plural(
    "You win, with {count} card to spare!", "You win, with {count} cards to spare!"
)
_CLEARED = Phrase("Table cleared!")
_BEATS_PAR = Phrase("That beats par by {lead}.")
_MAKES_PAR = Phrase("That is par.")
_MISSES_PAR = Phrase("Par was {par}.")
# Translators: {golf_word} is a result such as "Birdie" or "4 over par".
_ON_THE_CARD = Phrase("Score {score}: {golf_word}.")
_PERFECT = Phrase("Nobody could do better.")
_PERFECT_LOSS = Phrase("This deal cannot be won, and nobody could do better.")
_HOPELESS = Phrase("This deal cannot be won. The fewest you can leave is {best}.")
_EARLIER_STANDS = Phrase("Your earlier try was better.")
# Translators: Said of a result that the player had help with.
_ASSISTED = Phrase("With help.")
_OPEN_STOCK = Phrase("The stock was open.")
_ONLY_THEIR_STOCK = Phrase("Their stock was open, and yours was not.")
_NOT_SAVED = Phrase("Not saved: there is no room.")
_OFFER = Plural(
    "{count} win in a row. Ready for {level}?", "{count} wins in a row. Ready for {level}?"
)


class Ending(NamedTuple):
    headline: str
    result: str
    comment: str  # A message may replace the comment, but never the result.
    is_win: bool = False

    @property
    def spoken(self) -> str:
        # By ear, "2 cards left" alone would sound like the middle of a game.
        over = "" if self.is_win else HOLE_IS_OVER()
        return sentences(over, self.headline, self.result, self.comment)


def ending(session: Session, deciding: Sequence[Decision] | None) -> Ending:
    """Return the words for the finished hole on the table. `deciding` is None until it is known."""
    headline, result, comment, is_win = _outcome(session)
    comment = sentences("" if deciding is None else what_decided_it(session, deciding), comment)
    streak = daily.what_streak_needs(session)
    if session.hole.day and not streak and (days := session.streak.length):
        streak = daily.STREAK(days)
    result = sentences(result, _about_stock(session))
    return Ending(headline, result, sentences(comment, streak), is_win)


def has_deciding_move(session: Session) -> bool:
    """Return whether the ending on the table says which move decided it."""
    hole = session.hole
    return hole.kind.has_par and not (hole.is_watched or session.standing.decided_match)


def what_decided_it(session: Session, deciding: Sequence[Decision]) -> str:
    """Return the sentence on the deciding move. For a loss that has none, blame the cards."""
    if deciding:
        return what_decided(deciding[0])
    was_winnable = session.game.position.cards_left and is_winning(session.hole.best)
    return THE_CARDS() if was_winnable else ""


def _about_stock(session: Session) -> str:
    """Return a remark if the stock lay face up, for the player or for a friend who is compared."""
    hole, match = session.hole, session.standing.decided_match
    if (session.standing.result or hole).is_open:
        return _OPEN_STOCK()
    return _ONLY_THEIR_STOCK() if match and match.cards.is_open else ""


def _outcome(session: Session) -> Ending:
    """Return the words for the finished hole on the table, apart from the streak."""
    hole, standing = session.hole, session.standing
    score = hole.game.position.score
    is_win = is_winning(score)
    if session.puzzle:
        headline, result = puzzles.outcome(session)
        return Ending(headline, sentences(result, _how_it_counts(session)), "", is_win)
    how_it_ended = _CLEARED() if is_win else CARDS_ARE_LEFT(score)
    if hole.is_watched:
        return Ending(how_it_ended, "", "")
    if (match := standing.decided_match) and match.own:
        headline = sentences(how_it_ended, challenge.verdict(match))
        scores = challenge.both_scores(match.own, match.rival)
        result = sentences(scores, _NOT_SAVED() if session.is_unsaved else "")
        return Ending(headline, result, "", is_win and match.contest.place_of(match.own) == 1)
    headline = (_WIN_TO_SPARE(-score) if score else _WIN()) if is_win else how_it_ended
    card, match = standing.scorecard, standing.match
    comment = sentences(
        tour.medal_news(card, hole.kind.number, standing.result)
        if card and card.round.tour
        else "",
        _in_match(session, match) if match else _verdict(session),
    )
    return Ending(
        headline, sentences(_against_par(session), _how_it_counts(session)), comment, is_win
    )


def _against_par(session: Session) -> str:
    """Return how the score compares with par. Golf's own words are kept for a numbered round."""
    score, par = session.game.position.score, session.standing.par
    if session.round and not session.round.tour:
        return _ON_THE_CARD(score=score, golf_word=golf_word(score - par))
    if is_winning(score):
        return ""
    if score == par:
        return _MAKES_PAR()
    return _BEATS_PAR(lead=par - score) if score < par else _MISSES_PAR(par=par) if par else ""


def _in_match(session: Session, match: Match) -> str:
    """Return the rival's score on a round's hole, and the score that a later try cannot change."""
    record, number = session.standing.record, session.hole.kind.number
    if not match.cards.is_round:
        return challenge.STANDS(score=match.own.total) if match.own else ""
    first = record.first if record else None
    is_later_try = first and first.moves != session.game.moves
    return sentences(
        challenge.their_hole(match.rival, match.rival.attempts[number - 1]),
        challenge.STANDS(score=first.score) if first and is_later_try else "",
    )


def _verdict(session: Session) -> str:
    """Return the computer's result or an offer, or else compare the score with the best."""
    score, best = session.game.position.score, session.hole.best
    course, progress = session.hole.kind.course, session.history.progress
    if course:
        return tour.computers_result(course, session.game.deal)
    level = level_to_suggest(session)
    offers = sentences(
        _OFFER(progress.wins_in_a_row, level=level) if level else "",
        tour.OFFER() if is_tour_due(session) else "",
    )
    if offers:
        return offers
    if not is_winning(best):
        return _PERFECT_LOSS() if score == best else _HOPELESS(best=best)
    return _PERFECT() if score == best else ""


def _how_it_counts(session: Session) -> str:
    """Return a remark if this result is unsaved, worse than an earlier one, or assisted."""
    record = session.standing.record
    if session.is_unsaved:
        return _NOT_SAVED()
    if record and record.best.score < session.game.position.score:
        return _EARLIER_STANDS()
    is_counted = record or session.hole.kind.result
    return _ASSISTED() if is_counted and session.standing.is_assisted else ""
