"""The table's heading, which leads with what is being played."""

from golf_core.game import STANDARD
from golf_core.messages import Phrase
from golf_core.session import Session, ToMatch

from . import challenge, daily, holes, puzzles
from .goal import Yardstick, yardstick
from .labels import WITH_HELP
from .phrase import details
from .values import show

# Translators: {rival} is a name.
_THEIR_CHALLENGE = Phrase("Against {rival}")
_FRIENDS_CHALLENGE = Phrase("A friend’s challenge")
_YOUR_CHALLENGE = Phrase("Your challenge")
# Translators: As in "Hole 3 of 9 (+2)".
_WITH_STANDING = Phrase("{hole} ({standing.to_par})")


def heading(session: Session) -> tuple[str, str]:
    """Return the title, and the line under it."""
    hole, standing = session.hole, session.standing
    if session.puzzle:
        return holes.hole_name(hole), puzzles.chapter_name(puzzles.chapter_of(session.puzzle))
    title, second = _names(session)
    if (match := standing.match) and not hole.kind.round:
        second = title if hole.day else second
        if match.friend.has_answered:
            title = _YOUR_CHALLENGE()
        elif match.rival.name:
            title = _THEIR_CHALLENGE(rival=challenge.name(match.rival))
        else:
            title = _FRIENDS_CHALLENGE()
    elif isinstance(way_back := session.way_back, ToMatch) and hole.is_watched:
        watched = session.challenges.find(way_back.match_id)
        title = challenge.name(watched.rival) if watched else title
    had_help = hole.game.position.is_over and standing.result and standing.is_assisted
    return title, details(
        second,
        holes.special_rules(hole.game.rules, hole.kind.tour),
        holes.label(hole),
        WITH_HELP() if had_help else "",
    )


def _names(session: Session) -> tuple[str, str]:
    hole, card = session.hole, session.standing.scorecard
    name, level = holes.hole_name(hole), show(session.standing.level)
    if card:
        if card.played and yardstick(session) is Yardstick.PAR:
            name = _WITH_STANDING(hole=name, standing=card.to_par)
        return holes.round_name(card.round), name
    if hole.day:
        return daily.TODAYS_DEAL() if hole.day == session.today else name, level
    if hole.is_board:
        return name, show(STANDARD) if hole.game.rules == STANDARD else ""
    return level, name
