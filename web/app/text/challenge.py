"""The words for challenges between friends."""

from golf_core.links.challenge import Rival

from .phrase import Phrase, sentences

CHALLENGE_A_FRIEND = Phrase("Challenge a friend")
# Translators: A button: answer a friend's challenge with your own result.
SEND_BACK = Phrase("Send it back")
# Translators: A short button: watch the friend's moves.
WATCH = Phrase("Watch theirs")
BACK_TO_RESULT = Phrase("Back to the result")
NO_RIVAL = Phrase("{cause}. You can still play these cards.")

# The Unicode isolates around the blank stop a right-to-left name from reordering the sentence.
_NAMED = Phrase("“\u2068{name}\u2069”")
_UNNAMED = Phrase("Your friend")
# Translators: {rival} is a name of any gender, or "Your friend".
_CHALLENGES_YOU = Phrase("{rival} challenges you on these cards.")
_YOU_WON = Phrase("You win the challenge!")
_THEY_WON = Phrase("{rival} wins.")
_TIE = Phrase("A tie!")
_YOU_SCORED = Phrase("You scored {score}.")
_THEY_SCORED = Phrase("{rival} scored {score}.")
_THEY_SCORED_WITH_HELP = Phrase("{rival} scored {score}, assisted.")
# Translators: Two scores, as in "3 to 5".
_VERSUS = Phrase("{own} to {theirs}")
_SHORT_VERDICTS = {-1: Phrase("Won"), 0: Phrase("Tied"), 1: Phrase("Lost")}

_INVITATION = Phrase("Can you beat me at Golf solitaire, on the same cards?")
_REPLY = Phrase("Golf solitaire: I scored {own} to your {theirs}. Lower wins.")
_REPLY_WITH_HELP = Phrase("Golf solitaire: I scored {own}, assisted, to your {theirs}. Lower wins.")


def name(rival: Rival) -> str:
    """Return the rival's name, or "Your friend" if there is none.

    A name is always in quotation marks, so that it cannot pass for the game's own words.
    """
    return _NAMED(name=rival.name) if rival.name else _UNNAMED()


def challenges_you(rival: Rival) -> str:
    return _CHALLENGES_YOU(rival=name(rival))


def who_won(own: int, rival: Rival) -> str:
    if own == rival.total:
        return _TIE()
    return _YOU_WON() if own < rival.total else _THEY_WON(rival=name(rival))


def their_score(rival: Rival, score: int, assisted: bool) -> str:
    return (_THEY_SCORED_WITH_HELP if assisted else _THEY_SCORED)(rival=name(rival), score=score)


def both_scores(own: int, rival: Rival) -> str:
    return sentences(_YOU_SCORED(score=own), their_score(rival, rival.total, rival.assisted))


def in_brief(own: int, rival: Rival) -> tuple[str, str]:
    """Return a word for who won, and the two scores."""
    verdict = _SHORT_VERDICTS[(own > rival.total) - (own < rival.total)]
    return verdict(), _VERSUS(own=own, theirs=rival.total)


def message(own: Rival, answering: Rival | None, link: str) -> str:
    """Return the text that is sent with a challenge's link, or with a reply to `answering`."""
    if answering is None:
        return f"{_INVITATION()}\n{link}"
    reply = _REPLY_WITH_HELP if own.assisted else _REPLY
    return f"{reply(own=own.total, theirs=answering.total)}\n{link}"
