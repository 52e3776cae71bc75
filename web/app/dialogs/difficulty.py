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
    Level.MEDIUM: Phrase("Ordinary play wins about one in three."),
    Level.HARD: Phrase("Can be won, with skill and some luck."),
    Level.ANY: Phrase("A plain shuffle. Many cannot be won."),
}
_NEW_DEALS = Phrase("New deals")
_RULES = Phrase("Rules")
# Translators: The name of a rule.
_MUST_PLAY = Phrase("Must play")
_ABOUT_MUST_PLAY = Phrase("Draw only when no card can be played.")
_RULE_CHANGES = {
    RuleChange.SAME_CARDS: Phrase("With other rules you keep the same cards."),
    RuleChange.SAME_DAY: Phrase("Other rules have their own daily deal, which may be other cards."),
    RuleChange.NEW_DEAL: Phrase("With other rules, other cards will be dealt."),
}
_HOLE_WILL_WAIT = Phrase("This hole will wait under Unfinished.")
_PLAY_BY_THESE_RULES = Phrase("Play by these rules")


@dataclass
class DifficultyDialog(Dialog):
    key = "difficulty"
    title = _DIFFICULTY

    rule_set: str = ""
    must_play: bool = False

    @property
    def rules(self) -> Rules:
        return Rules(self.rule_set, self.must_play)

    def open(self, app: App) -> None:
        rules = app.session.next_choice.rules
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
            _rule_change(app.session, is_changed=self.rules != current.rules),
        )


@command
def change_level(app: App, level: Level) -> None:
    """Choose a level, together with the rules that the form shows."""
    app.session.change_level(level, DifficultyDialog.of(app).rules)
    app.show_new_hole()


@command
def change_rules(app: App) -> None:
    app.change_hole(app.session.change_rules(DifficultyDialog.of(app).rules))


def _level_button(level: Level, current: Level) -> Markup:
    return button(
        change_level(level),
        tag("span", show(level), " ", tag("small", _ABOUT_LEVELS[level]())),
        icon("tick") if level is current else None,
        aria_current="true" if level is current else None,
    )


def _rule_change(session: Session, is_changed: bool) -> Markup:
    """Return the button that changes the rules, with a note of what that would do."""
    outcome = sentences(
        _RULE_CHANGES[session.rule_change](),
        _HOLE_WILL_WAIT() if session.would_wait and session.game.line else "",
    )
    confirm = actions(Action(_PLAY_BY_THESE_RULES(), change_rules()), lead=is_changed)
    return join(note(outcome), tag("div", confirm, class_="pinned" if is_changed else None))
