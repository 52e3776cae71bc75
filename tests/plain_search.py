"""Small positions, and obvious searches of them that share only the rules with the engine."""

from dataclasses import replace
from math import factorial
from random import Random

from golf_core import Game, Position, Status
from golf_core.game.rules import COLUMNS, STANDARD
from golf_core.text.boards.tokens import parse_card


def plain_best_score(start):
    """The best possible score, by trying every move."""
    known = {}

    def best(position):
        key = tuple(map(len, position.columns)), position.top.rank, len(position.stock)
        if key not in known:
            scores = [best(position.after(move)) for move in position.legal_moves]
            known[key] = min(scores, default=position.score)
        return known[key]

    return best(start)


def plain_worth(position, win_bonus):
    """The strokes saved by the best blind play from a stop, in total over the stock's orders."""
    stock = position.stock
    if not stock or position.status is Status.WON:
        won = position.status is Status.WON
        return (win_bonus * won - position.score) * factorial(len(stock))
    draws = (
        replace(position, stock=stock[index:] + stock[:index]).after("d")
        for index in range(len(stock))
    )
    return sum(max(plain_worth(stop, win_bonus) for stop in plain_stops(draw)) for draw in draws)


def plain_stops(position):
    """The position at every point where the present run may stop."""
    if not (position.rules.must_play and position.plays):
        yield position
    for move in position.plays:
        yield from plain_stops(position.after(move))


def wander(deal, rules, stock_left):
    """A position from careless play, just after the draw that leaves so many cards."""
    position, random = Game(deal, rules).position, Random(deal)
    while len(position.stock) > stock_left and not position.is_over:
        position = position.after(random.choice(position.legal_moves + position.plays * 9))
    return position


def lay_out(columns, top, stock, rules=STANDARD):
    """A made-up position. Commas part the columns, which list their exposed card last."""

    def pile(text):
        return tuple(map(parse_card, text.split()))

    piles = [*map(pile, columns.split(",")), *[()] * COLUMNS]
    return Position(rules, tuple(piles[:COLUMNS]), pile(top), pile(stock))
