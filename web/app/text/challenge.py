"""The words for challenges between friends."""

from golf_core.history import Attempt, Result
from golf_core.messages import Phrase
from golf_core.session import Match

from .phrase import sentences

# Translators: A button: answer a friend's challenge with your own result.
SEND_BACK = Phrase("Send it back")
# Translators: A short button: watch the friend's moves.
WATCH = Phrase("Watch theirs")
# Translators: A short button: list every friend's result.
SEE_ALL = Phrase("See everyone")
BACK_TO_RESULT = Phrase("Back to the result")
STANDS = Phrase("In the challenge, your score of {score} still counts.")
YOU = Phrase("You")
PLACE = Phrase("Place {place} of {players}")

# The Unicode isolates around the blank stop a right-to-left name from reordering the sentence.
_NAMED = Phrase("“\u2068{name}\u2069”")
_UNNAMED = Phrase("Your friend")
_YOUR_FRIEND = Phrase("your friend")  # The same, in the middle of a sentence.
# Translators: {rival} is a name of any gender, or "Your friend".
_CHALLENGES_YOU = Phrase("{rival} challenges you on these cards.")
_YOU_WON = Phrase("You win the challenge!")
_THEY_WON = Phrase("{rival} wins.")
_TIE = Phrase("A tie!")
_YOUR_PLACE = Phrase("You are number {place} of {players}.")
# Each of these three pairs is for a result without help, and then one with help.
_YOU_SCORED = Phrase("You scored {score}."), Phrase("You scored {score}, with help.")
_THEY_SCORED = Phrase("{rival} scored {score}."), Phrase("{rival} scored {score}, with help.")
_I_SCORED = Phrase("I scored {score}."), Phrase("I scored {score}, with help.")
# By whether the player had help, and whether the friend did.
_BOTH_SCORED = {
    (False, False): Phrase("You scored {own}, and {rival} scored {theirs}."),
    (True, False): Phrase("You scored {own}, with help, and {rival} scored {theirs}."),
    (False, True): Phrase("You scored {own}, and {rival} scored {theirs}, with help."),
    (True, True): Phrase("You scored {own}, with help, and {rival} scored {theirs}, with help."),
}
# Translators: Two scores, as in "3 to 5".
_VERSUS = Phrase("{own} to {theirs}")
_SHORT_VERDICTS = {-1: Phrase("Won"), 0: Phrase("Tied"), 1: Phrase("Lost")}

LOWER_WINS = Phrase("Lower wins.")


def name(rival: Result) -> str:
    """Return the rival's name, or "Your friend" if there is none.

    A name is always in quotation marks, so that it cannot pass for the game's own words.
    """
    return _NAMED(name=rival.name) if rival.name else _UNNAMED()


def challenges_you(rival: Result) -> str:
    return _CHALLENGES_YOU(rival=name(rival))


def verdict(match: Match) -> str:
    """Return who has won a decided match, or the player's place if it has several friends."""
    own, rival, friends = match.own or match.rival, match.rival, len(match.contest.friends)
    if friends > 1:
        return _YOUR_PLACE(place=match.contest.place_of(own), players=friends + 1)
    if own.total == rival.total:
        return _TIE()
    return _YOU_WON() if match.is_won else _THEY_WON(rival=name(rival))


def their_hole(rival: Result, attempt: Attempt) -> str:
    return _THEY_SCORED[attempt.assisted](rival=name(rival), score=attempt.score)


def both_scores(own: Result, rival: Result) -> str:
    who = name(rival) if rival.name else _YOUR_FRIEND()
    return _BOTH_SCORED[own.assisted, rival.assisted](own=own.total, rival=who, theirs=rival.total)


def in_brief(own: Result, rival: Result) -> tuple[str, str]:
    """Return a word for who won, and the two scores."""
    verdict = _SHORT_VERDICTS[(own.total > rival.total) - (own.total < rival.total)]
    return verdict(), _VERSUS(own=own.total, theirs=rival.total)


def reply(match: Match) -> str:
    """Return the two scores, as a reply tells them to the friend."""
    own, rival = match.own or match.rival, match.rival
    mine = _I_SCORED[own.assisted](score=own.total)
    return sentences(mine, _YOU_SCORED[rival.assisted](score=rival.total), LOWER_WINS())
