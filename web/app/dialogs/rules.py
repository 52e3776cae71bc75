"""The dialog that shows the rules of the game on the table, and changes them."""

from dataclasses import dataclass, field

from golf_core.game import Rules, RuleSet
from golf_core.messages import Phrase
from golf_core.session import RuleChange, Session, rule_change

from ..commands.registry import command
from ..model import Action, App
from ..text import labels, sentences, show
from ..widgets import Markup, actions, join, note, tag
from ..widgets.fields import options, switch
from .dialog import Dialog

# Translators: The name of a rule.
_MUST_PLAY = Phrase("Must play")
_ABOUT_MUST_PLAY = Phrase("Draw only when no card can be played.")
_ABOUT_OPEN_STOCK = Phrase("The stock lies face up, so nothing is left to luck.")
_RULE_CHANGES = {
    None: Phrase("These are the rules of the game on the table."),
    RuleChange.STOCK_TURNS_UP: Phrase(
        "You keep the same cards. They will not count for a medal or your handicap."
    ),
    RuleChange.STOCK_TURNS_DOWN: Phrase("This game will count as played with help."),
    RuleChange.SAME_CARDS: Phrase("With other rules you keep the same cards."),
    RuleChange.SAME_DAY: Phrase("Other rules have their own daily deal, which may be other cards."),
    RuleChange.NEW_DEAL: Phrase("With other rules, other cards will be dealt."),
}
_HOLE_WILL_WAIT = Phrase("You can go back to this game from the menu.")
_THIS_HOLE_ONLY = Phrase("The other holes of this round stay as they were.")
_NEW_DEALS_DIFFER = Phrase("Your new deals have other rules, until you choose these.")
_PLAY_BY_THESE_RULES = Phrase("Play by these rules")


@dataclass
class RulesDialog(Dialog):
    key = "rules"
    title = Phrase("Rules")

    edits: dict[str, object] = field(default_factory=dict)  # The fields that the player has set.

    def edit(self, app: App, field: str, value: str | bool) -> None:
        self.edits[field] = value

    def values(self, app: App) -> dict[str, object]:
        rules = app.session.game.rules
        own = {"rule_set": rules.rule_set, "must_play": rules.must_play, "open": rules.open_stock}
        return own | self.edits

    def chosen(self, app: App) -> Rules:
        shown = self.values(app)
        return Rules(str(shown["rule_set"]), bool(shown["must_play"]), bool(shown["open"]))

    def parts(self, app: App) -> tuple[Markup, ...]:
        rule_sets = {str(s): (show(s), s.words.beside_choice()) for s in RuleSet}
        fields = join(
            options(labels.RULE_SET(), "rule_set", rule_sets),
            switch(_MUST_PLAY(), "must_play", _ABOUT_MUST_PLAY()),
            switch(labels.OPEN_STOCK(), "open", _ABOUT_OPEN_STOCK()) if app.allows_advice else None,
        )
        return fields, _outcome(app.session, self.chosen(app))


@command
def change_rules(app: App) -> None:
    app.change_hole(app.session.change_rules(RulesDialog.of(app).chosen(app)))


def _outcome(session: Session, rules: Rules) -> Markup:
    """Return the button that changes the rules, under a note of what it would do."""
    change, is_own = rule_change(session.hole, rules), rules == session.next_choice.rules
    is_left = change not in (None, RuleChange.STOCK_TURNS_UP, RuleChange.STOCK_TURNS_DOWN)
    said = sentences(
        _RULE_CHANGES[change](),
        _HOLE_WILL_WAIT() if is_left and session.hole.is_worth_keeping else "",
        _THIS_HOLE_ONLY() if change and session.round and not is_left else "",
        "" if change or is_own else _NEW_DEALS_DIFFER(),
    )
    confirm = Action(_PLAY_BY_THESE_RULES(), change_rules() if change or not is_own else None)
    return tag("div", note(said), actions(confirm), class_="pinned")
