"""How to play."""

from golf_core.text.boards.tokens import parse_card

from ..commands.holes import play_opening
from ..model.app import App
from ..model.screen import Action
from ..text.phrase import Phrase, sentences
from ..text.table import HOW_TO_PLAY
from ..widgets.faces import face
from ..widgets.markup import Markup, join, tag
from ..widgets.parts import actions
from .dialog import Dialog, open_dialog

_START = Phrase("Learn by playing")
_CLEAR = Phrase("Clear the table.")
_ABOUT_CLEAR = Phrase(
    "Tap a column to move its last card to the waste, which is the face-up pile."
    " It must be one rank higher or lower, in any suit."
)
_DESCRIBE_RUN = Phrase("A run: {ranks.series}")
_RUNS = Phrase("A run can go up and down.")
_DRAW = Phrase("Stuck? Tap the stock, which is the face-down pile.")
# By whether Must play is on.
_ABOUT_DRAW = {
    False: Phrase(
        "That draws a new card. You may draw even when a card fits."
        " Each card can be drawn only once."
    ),
    True: Phrase("That draws a new card. In these rules you may draw only when no card fits."),
}
_SCORES = Phrase("Low scores are good.")
_ABOUT_SCORES = Phrase(
    "Your score is the number of cards left in the columns."
    " If you clear them all, each card left in the stock takes one off."
)
_PAR = Phrase("Par is a score to beat.")
# By whether Traditional par is on.
_ABOUT_PAR = {
    False: Phrase("It is what an ordinary player usually scores on the same cards."),
    True: Phrase("With Traditional par on, it is the same on every deal."),
}
_LEVELS = Phrase("Too easy, or too hard?")
_ABOUT_LEVELS = Phrase("Difficulty, in the menu, has five levels and other rules.")
_HINT = Phrase("Hint shows a good run, and says why.")
_ABOUT_HINT = Phrase(
    "It sees only what you see."
    " After a hint you can ask for the solution, which knows the order of the stock."
)
_KEYBOARD_KEYS = Phrase("Keyboard keys")

_EXAMPLE_RUN = ("7S", "8H", "9C", "8D", "9S")


class HelpDialog(Dialog):
    key = "help"
    title = HOW_TO_PLAY

    def parts(self, app: App) -> tuple[Markup, ...]:
        rules = app.session.game.rules
        whole = join(
            _paragraph(_CLEAR, _ABOUT_CLEAR),
            _example(),
            tag("p", sentences(_RUNS(), Phrase(*rules.rule_set.words.in_help)())),
            actions(Action(_START(), play_opening())),
            _paragraph(_DRAW, _ABOUT_DRAW[rules.must_play]),
            about_scores(),
            _paragraph(_PAR, _ABOUT_PAR[app.settings.traditional_par]),
            _paragraph(_LEVELS, _ABOUT_LEVELS),
            _paragraph(_HINT, _ABOUT_HINT) if app.allows_advice else None,
            actions(Action(_KEYBOARD_KEYS(), open_dialog("keys")), lead=False),
        )
        return (whole,)


def about_scores() -> Markup:
    return _paragraph(_SCORES, _ABOUT_SCORES)


def _example() -> Markup:
    cards = list(map(parse_card, _EXAMPLE_RUN))
    label = _DESCRIBE_RUN(ranks=[card.rank for card in cards])
    return tag(
        "div", map(face, cards), class_="example", translate="no", role="img", aria_label=label
    )


def _paragraph(lead: Phrase, rest: Phrase) -> Markup:
    """Return a paragraph whose first sentence is in bold."""
    return tag("p", Markup(sentences(tag("b", lead()), join(rest()))))
