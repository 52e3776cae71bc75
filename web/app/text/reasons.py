"""The words that explain why one run is better than another."""

from golf_core.advice.comparison import find_reason as find_habit_reason
from golf_core.advice.reasons import Fact, Reason, find_fork
from golf_core.advice.wording import UNCOVERS, wording
from golf_core.game.position import Position
from golf_core.messages import Counted
from golf_core.simulated.habit_players import HabitPlayer
from golf_core.simulated.habits import Habit

from .phrase import Phrase, Plural, sentences
from .speech import plays
from .values import show

_BEATS = Phrase("That beats {run.series}.")


def for_lesson(start: Position, better: str, other: str, why: Reason | None) -> str:
    """Return why the run `better` beats `other`, for a player who can see both runs."""
    fork = find_fork(start, better, other)
    uncovers = Phrase(*UNCOVERS)(card=fork.card, rank=fork.uncovered.rank) if fork else ""
    return sentences(uncovers, _fact(why) if why else "")


def for_hint(start: Position, better: str, other: str, why: Reason, spoken: bool) -> str:
    """Return why the hinted run beats `other`.

    A hint marks only the better run. So if the reason gives a figure for a run that starts with
    another card, it names that card first.
    """
    if why.fact in (Fact.OUTS, Fact.NEXT_RUN, Fact.TALLEST) and not other.startswith(better[:1]):
        # Name more than the card's rank, because "That beats 8" would read as a score.
        named = plays(start, other[0]) if spoken else [show(start.after(other[0]).top, "sign")]
        return sentences(_BEATS(run=named), _fact(why))
    return for_lesson(start, better, other, why)


def habit_reason(start: Position, better: str, other: str, habit: Habit) -> str:
    """Return why a player with every habit up to this one prefers the better run."""
    reason = find_habit_reason(start, better, other, HabitPlayer(habit))
    if reason is None:
        return ""
    if isinstance(reason.sentence, Counted):
        return Plural(*reason.sentence)(**reason.values)  # type: ignore[arg-type]
    return Phrase(*reason.sentence)(**reason.values)


def named_run(position: Position, moves: str) -> list[str]:
    """Return the name of each card in a run. Only the first, and any with a twin, has a suit."""
    names: list[str] = []
    for move in moves:
        ranks = [position.after(play).top.rank for play in position.plays]
        position = position.after(move)
        card = position.top
        is_ambiguous = not names or ranks.count(card.rank) > 1
        names.append(show(card, "sign") if is_ambiguous else show(card.rank, "series"))
    return names


def _fact(why: Reason | None) -> str:
    """Return the translated sentence for a reason."""
    sentence, values = wording(why)
    if why and isinstance(sentence, Counted):
        return Plural(*sentence)(why.better, other=why.other)
    return Phrase(sentence[0])(**values)
