"""`golf review` and `golf hint`, which print what the coach says of a link's moves or a table."""

import json
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict
from datetime import date

from ..advice.advisers import Adviser
from ..advice.coach import Decision, find_decisions
from ..advice.reasons import CLOSE_CALL
from ..advice.review import review_line
from ..deals.coaching import adviser_for
from ..deals.graded import listed_level
from ..errors import ParseError
from ..game import DRAW, Game
from ..game.drawing import title
from ..hints import format_plan, format_reason, hint
from ..links.link import Link, Puzzle, Series
from ..links.shared import games_in_link, parse_address
from ..messages import PLAIN
from ..search.solver import best_score
from ..steps import finish
from .json_lines import json_line
from .sources import read_file


def review_lines(options: Namespace) -> Iterator[str]:
    link = parse_address(options.link, date.today())
    games, is_round = games_in_link(link, link.effective_rules()), isinstance(link.target, Series)
    if isinstance(link.target, Puzzle):
        raise ParseError("A puzzle has no review")
    if not any(game.moves for game in games):
        raise ParseError("The link has no moves. Put it in quotes, or a shell will cut it at &")
    for number, game in enumerate(games, 1):
        decisions = finish(find_decisions(adviser_of(link, game), game))
        if options.json:
            yield from (_choices_as_json if options.choices else _slips_as_json)(game, decisions)
        elif options.choices:
            hole = f"Hole {number}. " if is_round else ""
            yield from (hole + _one_line(game, each) for each in decisions)
        else:
            yield from [""] if number > 1 else []
            yield from [f"Hole {number}"] if is_round else []
            yield from describe_review(game, decisions)


def adviser_of(link: Link, game: Game) -> Adviser:
    """Return the adviser whose hints the link's player would have had."""
    level = link.level or listed_level(game.deal.number, game.rules)
    return adviser_for(game.deal.number, game.rules, level, link.tour)


def _slips_as_json(game: Game, decisions: list[Decision]) -> Iterator[str]:
    """Yield a line of JSON for each move that cost strokes, with its lesson if it has one."""
    lessons = {lesson.move_index: lesson for lesson in decisions if not lesson.is_right}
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


def _choices_as_json(game: Game, decisions: list[Decision]) -> Iterator[str]:
    for each in decisions:
        yield json_line(
            game.deal.number or "board",
            game.rules,
            move=each.move_index + 1,
            played=each.played or DRAW,
            other=each.other or DRAW,
            right=each.is_right,
            cost=each.cost,
            habit=each.habit,
            reason=format_reason(each.reason) if each.reason else None,
            decided=each.decided,
        )


def _one_line(game: Game, decision: Decision) -> str:
    return " ".join(f"{line.strip().removesuffix('.')}." for line in _lines(game, decision))


def describe_review(game: Game, decisions: list[Decision]) -> Iterator[str]:
    """Yield the lines of a review: the score, what decided it, and each move that mattered."""
    standing = "score" if game.position.is_over else "left at"
    scores = f"{standing} {game.position.score}, best possible {best_score(game.positions[0])}"
    yield f"{title(game.deal.number, game.rules)}: {scores}"
    if decisions and decisions[0].decided:
        yield PLAIN.say(*decisions[0].verdict)
    elif game.position.is_over and game.position.cards_left:
        yield "No single move lost it. It was the cards."
    for decision in decisions:
        yield from ("", *_lines(game, decision))


def _lines(game: Game, decision: Decision) -> Iterator[str]:
    position = game.positions[decision.move_index]
    strokes = "1 stroke" if decision.cost == 1 else f"{decision.cost} strokes"
    played, other = (format_plan(position, run) for run in (decision.played, decision.other))
    yield f"Move {decision.move_index + 1} {'saved' if decision.is_right else 'cost'} {strokes}"
    # The better run comes last, because the reason is about it.
    if decision.is_right:
        yield from (f"  Worse: {other}", f"  Played: {played}")
    else:
        yield from (f"  Played: {played}", f"  Better: {other}")
    yield f"  {format_reason(decision.reason or CLOSE_CALL)}"


def hint_lines(options: Namespace) -> list[str]:
    advice = read_file(options.file, lambda text: hint(text, options.rules, options.level))
    if options.json:
        return [json.dumps(asdict(advice))]
    return [f"Play {advice.plan}." if advice.run else "Draw.", advice.reason]
