"""The forms in which a game is chosen."""

from golf_core.deals.levels import Level
from golf_core.deals.schedule import ROUND_LENGTHS
from golf_core.game.deal import LAST_DEAL
from golf_core.game.rules import Rules, RuleSet
from golf_core.session.session import Session

from ...model import commands as do
from ...model.app import App
from ...model.commands import Section
from ...model.screen import Action
from ...text import menu as words
from ...text.phrase import Phrase, sentences
from ...text.values import show
from ..markup import Markup, join, tag
from ..parts import actions, button, icon, note
from .fields import entry, form, segments, switch
from .titles import opener, tiles


def round_(_: App) -> tuple[Markup, ...]:
    lengths = {str(length): words.HOLES(length) for length in ROUND_LENGTHS}
    course = entry(
        words.COURSE_NUMBER(), "course", words.TEE_OFF(), do.PlayRound(), inputmode="numeric"
    )
    levels = segments(words.LEVEL(), "level", {level: show(level) for level in Level})
    return tag("p", words.ABOUT_ROUNDS()), form(
        segments(words.LENGTH(), "length", lengths), levels, course
    )


def deal(_: App) -> tuple[Markup, ...]:
    number = entry(
        words.DEAL_NUMBER(),
        "number",
        words.PLAY(),
        do.PlayDeal(),
        inputmode="numeric",
        data_focus="",
    )
    return (
        form(number),
        note(words.ABOUT_NUMBERS(last=LAST_DEAL)),
        tiles(opener("new", Section.BOARD)),
    )


def difficulty(app: App) -> tuple[Markup, ...]:
    session, forms = app.session, app.screen.forms
    levels = (_level_button(level, session.next_level) for level in Level)
    is_changed = Rules(forms.rule_set, forms.must_play) != session.game.rules
    return (
        join(tag("h3", words.NEW_DEALS()), tag("div", levels, class_="levels")),
        join(
            tag("h3", words.RULES()),
            segments(words.RULE_SET(), "rule_set", {each: show(each) for each in RuleSet}),
        ),
        note(Phrase(*RuleSet(forms.rule_set).words.beside_choice)()),
        switch(words.MUST_PLAY(), "must_play", words.ABOUT_MUST_PLAY()),
        _rule_change(session, is_changed),
    )


def _level_button(level: Level, current: Level) -> Markup:
    return button(
        do.ChangeLevel(level),
        tag("span", show(level), " ", tag("small", words.ABOUT_LEVELS[level]())),
        icon("tick") if level is current else None,
        aria_current="true" if level is current else None,
    )


def _rule_change(session: Session, is_changed: bool) -> Markup:
    outcome = sentences(
        words.RULE_CHANGES[session.rule_change](),
        words.HOLE_WILL_WAIT() if session.would_wait and session.game.line else "",
    )
    confirm = actions(Action(words.PLAY_BY_THESE_RULES(), do.ChangeRules()), lead=is_changed)
    return join(note(outcome), tag("div", confirm, class_="pinned" if is_changed else None))
