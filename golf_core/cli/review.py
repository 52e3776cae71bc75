"""`golf review`, which prints the coach's review of the moves in a link."""

from argparse import Namespace
from collections.abc import Iterator
from datetime import date

from ..advice.advisers import Adviser, adviser_for
from ..advice.coach import Decision, lessons_in, review_choices
from ..advice.english import format_plan, format_reason
from ..advice.review import review_line
from ..deals.graded import listed_level
from ..deals.tour import rewarded_habit
from ..errors import ParseError
from ..game.drawing import title
from ..game.game import Game
from ..game.position import DRAW
from ..links.link import Course, Link
from ..links.shared import parse_address, read_link
from ..search.solver import best_score
from ..steps import finish
from .json_lines import json_line


def review_lines(options: Namespace) -> Iterator[str]:
    link, shared = parse_address(options.link, date.today()), read_link(options.link, date.today())
    if shared.puzzle:
        raise ParseError("A puzzle has no review")
    if not any(game.moves for game in shared.games):
        raise ParseError("The link has no moves. Put it in quotes, or a shell will cut it at &")
    for number, game in enumerate(shared.games, 1):
        decisions = finish(review_choices(adviser_of(link, game), game))
        if options.json:
            yield from _as_json(game, decisions)
        else:
            yield from [""] if number > 1 else []
            yield from [f"Hole {number}"] if shared.course else []
            yield from describe_review(game, decisions)


def adviser_of(link: Link, game: Game) -> Adviser:
    """Return the adviser whose hints the link's player would have had."""
    tour = link.target.tour if isinstance(link.target, Course) else 0
    level = link.level or listed_level(game.deal.number, game.rules)
    return adviser_for(rewarded_habit(game.deal.number, game.rules, level, tour), link.is_open)


def _as_json(game: Game, decisions: list[Decision]) -> Iterator[str]:
    """Yield a line of JSON for each move that cost strokes, with its lesson if it has one."""
    lessons = {lesson.move_index: lesson for lesson in lessons_in(decisions)}
    for slip in review_line(game).slips:
        lesson = lessons.get(slip.index)
        yield json_line(
            game.deal.number or "board",
            game.rules,
            move=slip.index + 1,
            played=slip.played,
            best=slip.better,
            cost=slip.cost,
            better=(lesson.better or DRAW) if lesson else None,
            reason=format_reason(lesson.reason) if lesson and lesson.reason else None,
        )


def describe_review(game: Game, decisions: list[Decision]) -> Iterator[str]:
    """Yield the lines of a review: the score, the count of right choices, and each wrong one."""
    standing = "score" if game.position.is_over else "left at"
    scores = f"{standing} {game.position.score}, best possible {best_score(game.positions[0])}"
    yield f"{title(game.deal.number, game.rules)}: {scores}"
    yield f"Real choices made well: {sum(each.is_right for each in decisions)} of {len(decisions)}"
    for lesson in (each for each in decisions if not each.is_right):
        position = game.positions[lesson.move_index]
        strokes = "1 stroke" if lesson.cost == 1 else f"{lesson.cost} strokes"
        yield f"\nMove {lesson.move_index + 1}" + (f" cost {strokes}" if lesson.cost else "")
        yield f"  Played: {format_plan(position, lesson.other)}"
        yield f"  Better: {format_plan(position, lesson.better)}"
        yield from [f"  {format_reason(lesson.reason)}"] if lesson.reason else []
