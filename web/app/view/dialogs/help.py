"""How to play, the goal, and the list of keys."""

from golf_core.game.rules import COLUMNS
from golf_core.text.notation import parse_card

from ...keys import BINDINGS, Binding
from ...model.app import App
from ...model.commands import Open, PlayOpening, Section
from ...model.screen import Action
from ...text import goal as goal_words
from ...text import guide, puzzles
from ...text import help as words
from ...text.phrase import Phrase, sentences
from ..faces import face
from ..markup import Markup, join, tag
from ..parts import actions, note

_EXAMPLE_RUN = ("7S", "8H", "9C", "8D", "9S")


def how_to_play(app: App) -> tuple[Markup, ...]:
    rules = app.session.game.rules
    cards = list(map(parse_card, _EXAMPLE_RUN))
    described = words.EXAMPLE_RUN(ranks=[card.rank for card in cards])
    whole = join(
        _paragraph(words.CLEAR, words.ABOUT_CLEAR),
        tag(
            "div",
            map(face, cards),
            class_="example",
            translate="no",
            role="img",
            aria_label=described,
        ),
        tag("p", sentences(words.RUNS(), Phrase(*rules.rule_set.words.in_help)())),
        actions(Action(guide.START(), PlayOpening())),
        _paragraph(words.DRAW, words.ABOUT_DRAW[rules.must_play]),
        _paragraph(words.SCORES, words.ABOUT_SCORES),
        _paragraph(words.PAR, words.ABOUT_PAR[app.settings.traditional_par]),
        _paragraph(words.LEVELS, words.ABOUT_LEVELS),
        _paragraph(words.HINT, words.ABOUT_HINT) if app.allows_advice else None,
        actions(Action(words.KEYBOARD_KEYS(), Open(Section.KEYS)), lead=False),
    )
    return (whole,)


def goal(app: App) -> tuple[Markup, ...]:
    session = app.session
    lead = tag("p", tag("b", goal_words.goal(session.par)), class_="lead")
    if session.puzzle:
        return (join(lead, tag("p", puzzles.ABOUT())),)
    whole = join(
        lead,
        tag("p", goal_words.explanation(session)),
        _paragraph(words.SCORES, words.ABOUT_SCORES),
        note(goal_words.GOLF_WORDS()),
    )
    return (whole,)


def keys(_: App) -> tuple[Markup, ...]:
    items = (
        tag(
            "div",
            tag("dt", each.does()),
            tag("dd", (tag("kbd", key, translate="no") for key in _key_names(each))),
        )
        for each in BINDINGS
    )
    return (tag("dl", items, class_="keys"),)


def _paragraph(lead: Phrase, rest: Phrase) -> Markup:
    return tag("p", Markup(sentences(tag("b", lead()), join(rest()))))


def _key_names(binding: Binding) -> list[str]:
    names = list(binding.commands)
    return [words.KEY_RANGE(first=names[0], last=COLUMNS)] if len(names) == COLUMNS else names
