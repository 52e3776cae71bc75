"""`golf review`, which prints what the moves in a link cost, and the coach's lessons from them."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from datetime import date

from ..advice.coach import Lesson, find_lessons
from ..advice.review import Review, review_line
from ..errors import ParseError
from ..game.drawing import title
from ..game.game import Game
from ..game.position import DRAW
from ..links.shared import read_link
from ..steps import finish
from .json_lines import json_line
from .runs import explain, format_plan


def review_lines(options: Namespace) -> Iterator[str]:
    shared = read_link(options.link, date.today())
    if shared.puzzle:
        raise ParseError("A puzzle has no review")
    if not any(game.moves for game in shared.games):
        raise ParseError("The link has no moves. Put it in quotes, or a shell will cut it at &")
    for number, game in enumerate(shared.games, 1):
        review = review_line(game)
        lessons = finish(find_lessons(game.positions, game.moves, review))
        if options.json:
            yield from _as_json(game, review, lessons)
        else:
            yield from [""] if number > 1 else []
            yield from [f"Hole {number}"] if shared.course else []
            yield from _as_text(game, review, lessons)


def _explain_lesson(game: Game, lesson: Lesson) -> str:
    return explain(game.positions[lesson.move_index], lesson.better, lesson.played, lesson.reason)


def _as_json(game: Game, review: Review, lessons: Sequence[Lesson]) -> Iterator[str]:
    """Yield a line of JSON for each move that cost strokes, with its lesson if it has one."""
    by_index = {lesson.move_index: lesson for lesson in lessons}
    for slip in review.slips:
        lesson = by_index.get(slip.index)
        yield json_line(
            game.deal.number or "board",
            game.rules,
            move=slip.index + 1,
            played=slip.played,
            best=slip.better,
            cost=slip.cost,
            better=(lesson.better or DRAW) if lesson else None,
            reason=_explain_lesson(game, lesson) if lesson else None,
        )


def _as_text(game: Game, review: Review, lessons: Sequence[Lesson]) -> Iterator[str]:
    score, best, still_possible = game.position.score, review.reachable[0], review.reachable[-1]
    is_over = game.position.is_over
    standing = f"score {score}" if is_over else f"left at {score} with {still_possible} in reach"
    yield f"{title(game.deal.number, game.rules)}: {standing}, best possible {best}"
    for lesson in lessons:
        position = game.positions[lesson.move_index]
        yield f"\nMove {lesson.move_index + 1} cost {_format_strokes(lesson.cost)}"
        yield f"  Played: {format_plan(position, lesson.played)}"
        yield f"  Better: {format_plan(position, lesson.better)}"
        yield f"  {_explain_lesson(game, lesson)}"
    if game.moves and not lessons:
        yield "\nFrom what could be seen, no move was clearly wrong."
    if luck := still_possible - best - sum(lesson.cost for lesson in lessons):
        yield f"\nBad luck and close calls cost {_format_strokes(luck)}."


def _format_strokes(count: int) -> str:
    return "1 stroke" if count == 1 else f"{count} strokes"
