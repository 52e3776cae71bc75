"""The words that explain why one run is better than another."""

from golf_core.advice.reasons import HABIT_NAMES, Reason
from golf_core.game.position import Position
from golf_core.messages import Counted
from golf_core.simulated.habits import Habit

from .phrase import Phrase, Plural, sentences
from .speech import plays
from .values import show

# Translators: {habit} is a name such as "Longest run", and {reason} is one or two sentences.
_BY_HABIT = Phrase("{habit}: {reason}")
_BEATS = Phrase("That beats {run.series}.")
_BEATS_DRAW = Phrase("That beats drawing now.")


def habit_name(habit: Habit) -> str:
    return Phrase(*HABIT_NAMES[habit])()


def fact(reason: Reason | None) -> str:
    """Return a reason's sentence, without the name of its habit."""
    if reason is None:
        return ""
    values = dict(reason.values)
    if isinstance(reason.sentence, Counted) and isinstance(count := values.pop("count"), int):
        return Plural(*reason.sentence)(count, **values)
    return Phrase(reason.sentence[0])(**values)


def with_habit(reason: Reason | None) -> str:
    """Return a reason after the name of its habit, for a player who can see both runs."""
    if reason and reason.habit:
        return _BY_HABIT(habit=habit_name(reason.habit), reason=fact(reason))
    return fact(reason)


def comparison(position: Position, other: str, reason: Reason | None, spoken: bool = False) -> str:
    """Return the run that the better one beats, and why. It is empty if there is no reason."""
    if reason is None:
        return ""
    run = plays(position, other) if spoken else named_run(position, other)
    return sentences(_BEATS(run=run) if other else _BEATS_DRAW(), with_habit(reason))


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
