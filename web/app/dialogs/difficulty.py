"""The dialog in which the level and the rules are chosen."""

from dataclasses import dataclass

from golf_core.deals.levels import Level
from golf_core.game.rules import Rules, RuleSet
from golf_core.session import RuleChange, Session

from ..commands.registry import command
from ..model.app import App
from ..model.screen import Action
from ..text import labels
from ..text.phrase import Phrase, sentences
from ..text.values import show
from ..widgets.fields import segments, switch
from ..widgets.markup import Markup, join, tag
from ..widgets.parts import actions, button, icon, note
from .dialog import Dialog

_DIFFICULTY = Phrase("Difficulty")
_ABOUT_LEVELS = {
    Level.EASY: Phrase("Play the longest runs, and you will usually win."),
    Level.MEDIUM: Phrase("An ordinary player wins about one in three."),
    Level.TRICKY: Phrase("The longest run is not enough. The Tour teaches the rest."),
    Level.HARD: Phrase("Every deal can be won, with skill and some luck."),
    Level.ANY: Phrase("The traditional game. Many deals cannot be won."),
}
_NEW_DEALS = Phrase("New deals")
_RULES = Phrase("Rules")
# Translators: The name of a rule.
_MUST_PLAY = Phrase("Must play")
_ABOUT_MUST_PLAY = Phrase("Draw only when no card can be played.")
_ABOUT_OPEN_STOCK = Phrase("The stock lies face up, so nothing is left to luck.")
_RULE_CHANGES = {
    RuleChange.STOCK_TURNS_UP: Phrase(
        "You keep the same cards. They will not count for a medal or your handicap."
    ),
    RuleChange.STOCK_TURNS_DOWN: Phrase("This game will count as played with help."),
    RuleChange.SAME_CARDS: Phrase("With other rules you keep the same cards."),
    RuleChange.SAME_DAY: Phrase("Other rules have their own daily deal, which may be other cards."),
    RuleChange.NEW_DEAL: Phrase("With other rules, other cards will be dealt."),
}
_HOLE_WILL_WAIT = Phrase("This game will wait in the menu, under Unfinished.")
_PLAY_BY_THESE_RULES = Phrase("Play by these rules")


@dataclass
class DifficultyDialog(Dialog):
    key = "difficulty"
    title = _DIFFICULTY

    rule_set: str = ""
    must_play: bool = False
    open_stock: bool = False

    @property
    def rules(self) -> Rules:
        return Rules(self.rule_set, self.must_play)

    def open(self, app: App) -> None:
        _, rules, self.open_stock = app.session.next_choice
        self.rule_set, self.must_play = rules.rule_set, rules.must_play

    def parts(self, app: App) -> tuple[Markup, ...]:
        current = app.session.next_choice
        levels = (_level_button(level, current.level) for level in Level)
        return (
            join(tag("h3", _NEW_DEALS()), tag("div", levels, class_="levels")),
            join(
                tag("h3", _RULES()),
                segments(labels.RULE_SET(), "rule_set", {each: show(each) for each in RuleSet}),
            ),
            note(Phrase(*self.rules.rule_set.words.beside_choice)()),
            switch(_MUST_PLAY(), "must_play", _ABOUT_MUST_PLAY()),
            switch(labels.OPEN_STOCK(), "open_stock", _ABOUT_OPEN_STOCK())
            if app.allows_advice
            else Markup(),
            _rule_change(app.session, self.rules, self.open_stock),
        )


@command
def change_level(app: App, level: Level) -> None:
    """Choose a level, together with the rules that the form shows."""
    form = DifficultyDialog.of(app)
    app.session.change_level(level, form.rules, form.open_stock)
    app.show_new_hole()


@command
def change_rules(app: App) -> None:
    form = DifficultyDialog.of(app)
    app.change_hole(app.session.change_rules(form.rules, form.open_stock))


def _level_button(level: Level, current: Level) -> Markup:
    return button(
        change_level(level),
        tag("span", show(level), " ", tag("small", _ABOUT_LEVELS[level]())),
        icon("tick") if level is current else None,
        aria_current="true" if level is current else None,
    )


def _rule_change(session: Session, rules: Rules, is_open: bool) -> Markup:
    """Return the button that changes the rules, once they differ, and a note of its effect."""
    if (rules, is_open) == session.next_choice[1:]:
        return Markup()
    change = session.rule_change(rules, is_open)
    is_left = change not in (None, RuleChange.STOCK_TURNS_UP, RuleChange.STOCK_TURNS_DOWN)
    outcome = sentences(
        _RULE_CHANGES[change]() if change else "",
        _HOLE_WILL_WAIT()
        if is_left and session.hole.is_worth_keeping and session.game.line
        else "",
    )
    confirm = actions(Action(_PLAY_BY_THESE_RULES(), change_rules()))
    return tag("div", note(outcome), confirm, class_="pinned", data_reveal="")
