"""How to play."""

from golf_core.text.notation import parse_card

from ..commands.holes import play_opening
from ..model.app import App
from ..model.screen import Action
from ..text import guide
from ..text import help as words
from ..text.phrase import Phrase, sentences
from ..text.table import HOW_TO_PLAY
from ..widgets.faces import face
from ..widgets.markup import Markup, join, tag
from ..widgets.parts import actions
from .dialog import Dialog, open_dialog

_EXAMPLE_RUN = ("7S", "8H", "9C", "8D", "9S")


class HelpDialog(Dialog):
    key = "help"
    title = HOW_TO_PLAY

    def parts(self, app: App) -> tuple[Markup, ...]:
        rules = app.session.game.rules
        whole = join(
            _paragraph(words.CLEAR, words.ABOUT_CLEAR),
            _example(),
            tag("p", sentences(words.RUNS(), Phrase(*rules.rule_set.words.in_help)())),
            actions(Action(guide.START(), play_opening())),
            _paragraph(words.DRAW, words.ABOUT_DRAW[rules.must_play]),
            about_scores(),
            _paragraph(words.PAR, words.ABOUT_PAR[app.settings.traditional_par]),
            _paragraph(words.LEVELS, words.ABOUT_LEVELS),
            _paragraph(words.HINT, words.ABOUT_HINT) if app.allows_advice else None,
            actions(Action(words.KEYBOARD_KEYS(), open_dialog("keys")), lead=False),
        )
        return (whole,)


def about_scores() -> Markup:
    return _paragraph(words.SCORES, words.ABOUT_SCORES)


def _example() -> Markup:
    cards = list(map(parse_card, _EXAMPLE_RUN))
    label = words.EXAMPLE_RUN(ranks=[card.rank for card in cards])
    return tag(
        "div", map(face, cards), class_="example", translate="no", role="img", aria_label=label
    )


def _paragraph(lead: Phrase, rest: Phrase) -> Markup:
    return tag("p", Markup(sentences(tag("b", lead()), join(rest()))))
