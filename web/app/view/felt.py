"""The words on the table, and the card counter."""

from golf_core.advice.caddie import Sight
from golf_core.game.cards import Rank
from golf_core.game.position import Position

from ..model.screen import Talk
from ..text import words
from .markup import Markup, join, tag
from .parts import actions


def talk_words(said: Talk) -> Markup:
    headline = tag("b", said.headline) if said.headline else None
    return tag("p", headline, " ", said.text, class_="quiet" if said.quiet else None)


def talk_actions(said: Talk) -> Markup:
    return join(actions(*said.actions, lead=not said.quiet))


def counter(position: Position) -> Markup:
    ranks = (
        tag(
            "div",
            tag("dt", words.rank_index(rank)),
            tag("dd", left),
            class_=None if left else "gone",
        )
        for rank, left in zip(Rank, Sight.from_position(position).unseen, strict=True)
    )
    return join(tag("dl", ranks), tag("p", words.draw_chance(position)))
