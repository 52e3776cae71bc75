"""The words that are shown when a hole ends: a headline and one sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from golf_core.advice import Decision
from golf_core.deals import Medal
from golf_core.game import Position, is_winning
from golf_core.messages import Phrase
from golf_core.session import Session

from ..suggestions import Invitation, invitation, level_to_suggest
from . import challenge, daily, puzzles, tour
from .advice import what_decided
from .goal import Yardstick, yardstick
from .holes import golf_word
from .labels import CARDS_ARE_LEFT
from .phrase import sentence, sentences
from .review import THE_CARDS
from .rival import rival_of

TRY_AGAIN = Phrase("Try again")
# Translators: A short button.
TRY_LEVEL = Phrase("Try {level}")
_WIN = Phrase("You win!")
_WIN_ON_LAST_CARD = Phrase("You win, on the last card!")
_PERFECT_GAME = Phrase("A perfect game!")
_CLEARED = Phrase("Table cleared!")
_NO_MORE_MOVES = Phrase("No more moves.")
_BEAT_PAR = Phrase("You beat par!")
_MADE_PAR = Phrase("You made par.")
# Translators: {golf_word} is a result such as "Birdie".
_UNDER_PAR = Phrase("{golf_word}!")
_TO_SPARE = Phrase("You had {count} card to spare.", "You had {count} cards to spare.")
_NONE_TO_SPARE = Phrase("It took every card in the stock.")
_KEPT_FROM_CLEARING = Phrase("Move {number} kept you from clearing the table.")
_PERFECT = Phrase("Nobody could do better.")
_PERFECT_LOSS = Phrase("This deal cannot be won, and nobody could do better.")
_HOPELESS = Phrase(
    "This deal cannot be won: at best {count} card is left.",
    "This deal cannot be won: at best {count} cards are left.",
)
# Translators: Said of a result that the player had help with.
_ASSISTED = Phrase("With help.")
_ONLY_THEIR_STOCK = Phrase("Their stock was open, and yours was not.")
_BOTH_CLEARED = Phrase("You both cleared it, so more cards left in the stock wins.")
_NOT_SAVED = Phrase("Not saved: there is no room.")
_OFFER = Phrase(
    "That is {count} win in a row, so try {level}.",
    "That is {count} wins in a row, so try {level}.",
)
_INVITATIONS = {Invitation.TODAYS_DEAL: daily.INVITATION, Invitation.TOUR: tour.INVITATION}


class Ending(NamedTuple):
    headline: str
    sentence: str  # A message may replace it, but never the headline.
    is_good: bool = False  # Whether the player did well by the game's yardstick.
    medal: Medal | None = None  # The medal that this game has just earned.
    caption: str = ""  # A few words more, such as where the round or the streak now stands.
    aside: str = ""  # What is said only aloud, because the picture shows it.

    @property
    def spoken(self) -> str:
        earned = tour.EARNS[self.medal]() if self.medal else ""
        return sentences(self.headline, self.sentence, earned, self.caption, self.aside)


def ending(session: Session, deciding: Sequence[Decision] | None) -> Ending:
    """Return the words for the finished hole on the table. `deciding` is None until it is known."""
    hole, standing = session.hole, session.standing
    if hole.is_watched:
        return Ending(how_it_ended(session.game.position), "")
    headline, is_good = _headline(session)
    said = _what_presses(session)
    if not said and deciding is not None:
        said = what_decided_it(session, deciding)
    card = standing.scorecard if hole.kind.tour else None
    medal = tour.medal_earned(card, standing.result) if card else None
    if session.puzzle and puzzles.milestone(session):
        medal = Medal.GOLD
    needs, rival = daily.what_streak_needs(session), rival_of(session)
    caption = tour.next_medal(card, hole.kind.number) if card else _caption(session)
    had_help = standing.result and standing.is_assisted and not standing.decided_match
    aside = sentences(
        _ASSISTED() if had_help else "",
        rival.spoken if rival and yardstick(session) is Yardstick.MEDAL else "",
        "" if needs == caption else needs,
    )
    return Ending(headline, said, is_good, medal, caption, aside)


def has_deciding_move(session: Session) -> bool:
    """Return whether the ending on the table says which move decided it."""
    hole = session.hole
    return hole.kind.has_par and not (hole.is_watched or _what_presses(session))


def what_decided_it(session: Session, deciding: Sequence[Decision]) -> str:
    """Return the sentence on the deciding move, or on the cards if no move decided it."""
    score, best = session.game.position.score, session.hole.best
    # A game that made par was not lost, even though cards are left.
    made_par = yardstick(session) is Yardstick.PAR and 0 < score <= session.standing.par
    if deciding:
        number = deciding[0].move_index + 1
        return _KEPT_FROM_CLEARING(number=number) if made_par else what_decided(deciding[0])
    if is_winning(score):
        return _PERFECT() if score == best else _TO_SPARE(-score) if score else _NONE_TO_SPARE()
    if is_winning(best):
        return CARDS_ARE_LEFT(score) if made_par else THE_CARDS()
    return _PERFECT_LOSS() if score == best else _HOPELESS(best)


def _caption(session: Session) -> str:
    """Return a few words on a friend's result, a chapter, the streak or what to try next."""
    hole, match = session.hole, session.standing.decided_match
    own_rules = (session.standing.result or hole.game).rules
    if match and match.cards.rules.open_stock > own_rules.open_stock:
        return _ONLY_THEIR_STOCK()
    if needs := daily.what_streak_needs(session):
        return needs
    if match and match.own:
        has_loser = max(match.own.total, match.rival.total) > 0
        return challenge.LOWER_WINS() if has_loser else _BOTH_CLEARED()
    if session.puzzle:
        return puzzles.solved_in(session, puzzles.chapter_of(session.puzzle))
    days, invited = session.streak.length if hole.day else 0, invitation(session)
    if invited and not is_winning(session.game.position.score):  # A win says so in its sentence.
        return _INVITATIONS[invited]()
    is_done = hole.day == session.today and not invited
    return sentences(daily.STREAK(days) if days else "", daily.TOMORROW() if is_done else "")


def how_it_ended(position: Position) -> str:
    left = position.cards_left
    return sentences(_NO_MORE_MOVES(), CARDS_ARE_LEFT(left)) if left else _CLEARED()


def _headline(session: Session) -> tuple[str, bool]:
    """Return the result by the game's yardstick, and whether it is a good one."""
    standing, score = session.standing, session.game.position.score
    is_win, over = is_winning(score), score - standing.par
    start = _CLEARED() if is_win else _NO_MORE_MOVES()
    if (match := standing.decided_match) and match.own:
        return challenge.verdict(match), match.contest.place_of(match.own) == 1
    if session.puzzle and is_win:
        return puzzles.SOLVED(), True
    if yardstick(session) is Yardstick.PAR and session.round:
        word = golf_word(over)
        result = _UNDER_PAR(golf_word=word) if over < 0 else sentence(word) if over else _MADE_PAR()
        return sentences(start, result), over <= 0
    if is_win:
        won = _WIN() if score else _WIN_ON_LAST_CARD()
        return _PERFECT_GAME() if standing.is_perfect else won, True
    if yardstick(session) is Yardstick.PAR and over <= 0:
        return sentences(start, _BEAT_PAR() if over else _MADE_PAR()), True
    return how_it_ended(session.game.position), False


def _what_presses(session: Session) -> str:
    """Return a sentence that matters more than the deciding move, if there is one."""
    standing, match = session.standing, session.standing.match
    if session.is_unsaved:
        return _NOT_SAVED()
    if session.puzzle:
        return puzzles.milestone(session)
    if match and match.cards.is_round:
        number, record = session.hole.kind.number, standing.record
        if record and record.first.moves != session.game.moves:
            return challenge.STANDS(score=record.first.score)
        return challenge.their_hole(match.rival, match.rival.attempts[number - 1])
    if match and match.own:
        if standing.decided_match:
            return challenge.both_scores(match.own, match.rival)
        return challenge.STANDS(score=match.own.total)
    if session.hole.kind.tour and standing.result and standing.result.won and standing.is_assisted:
        return tour.NO_MEDAL_WITH_HELP()
    if level := level_to_suggest(session):
        return _OFFER(session.history.progress.wins_in_a_row, level=level)
    invited = invitation(session) if is_winning(session.game.position.score) else None
    return _INVITATIONS[invited]() if invited else ""
