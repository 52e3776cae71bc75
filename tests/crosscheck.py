"""Checks the solver on whole deals, under all six rules: `python3 -m tests.crosscheck 1-20`.

The other side of the check walks over every reachable position, one at a time. It takes only the
dealt cards from the engine, and states the rules again, so that the two share no mistake.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from functools import cache

from golf_core import Game, ParseError, Position, solve
from golf_core.game.rules import ALL_RULES
from golf_core.text.notation import parse_deal_number

ACE, KING = 1, 13


def goes_on(rank: int, top: int, rule_set: str) -> bool:
    if rule_set == "dead-king" and top == KING:
        return False
    return abs(rank - top) == 1 or (rule_set == "putt-putt" and {rank, top} == {ACE, KING})


def walked_best_score(position: Position) -> int:
    """The best possible score. A tableau is a tuple of the columns' heights."""
    columns = [[int(card.rank) for card in column] for column in position.columns]
    tops = [int(card.rank) for card in (position.top, *position.stock)]

    @cache
    def plays(heights, top):
        """The tableau and the top card after each play."""
        return [
            ((*heights[:index], height - 1, *heights[index + 1 :]), columns[index][height - 1])
            for index, height in enumerate(heights)
            if height and goes_on(columns[index][height - 1], top, position.rules.rule_set)
        ]

    stops = {tuple(map(len, columns))}
    for turned, top in enumerate(tops, 1):
        seen = latest = {(heights, top) for heights in stops}
        while latest:
            latest = {after for state in latest for after in plays(*state)} - seen
            seen |= latest
        stops = {state[0] for state in seen if not (position.rules.must_play and plays(*state))}
        if (0,) * len(columns) in stops:
            return turned - len(tops)
    return min(map(sum, stops))


def differences(start: Position) -> Iterator[str]:
    solution, walked = solve(start), walked_best_score(start)
    if solution.score != walked:
        yield f"the solver scores {solution.score}, and the walk {walked}"
    end = start.after(solution.moves)
    if not end.is_over or end.score != solution.score:
        yield f"the solver's line does not end the hole with {solution.score}"


def deal_range(text: str) -> range:
    span = re.fullmatch("([0-9]+)(?:-([0-9]+))?", text)
    if not span:
        raise argparse.ArgumentTypeError("give a deal's number, or a range such as 1-20")
    try:
        first, last = map(parse_deal_number, span.groups(default=span[1]))
    except ParseError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    if first > last:
        raise argparse.ArgumentTypeError("the range runs backwards")
    return range(first, last + 1)


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tests.crosscheck", description=__doc__)
    parser.add_argument("deals", type=deal_range, help="a number, or a range such as 1-20")
    checked = failed = 0
    for deal in parser.parse_args(argv).deals:
        for rules in ALL_RULES:
            found = list(differences(Game(deal, rules).position))
            for difference in found:
                print(f"Deal {deal}, {rules}: {difference}")
            checked += 1
            failed += bool(found)
        print(f"Up to deal {deal}: {checked} checked, {failed} wrong", flush=True)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
