"""The forms in which a game is chosen."""

from golf_core.game.deal import LAST_DEAL
from golf_core.scoring.rounds import ROUND_LENGTHS

from ...model import commands as do
from ...model.app import App
from ...model.commands import Section
from ...model.screen import Action
from ...text import menu as words
from ...text.phrase import sentences
from ...text.values import show
from ..markup import Markup, join, tag
from ..parts import actions, note
from .fields import entry, form, radios, segments, switch
from .titles import opener, tiles


def daily(app: App) -> tuple[Markup, ...]:
    session = app.session
    streak = session.history.daily_streak(session.today)
    standing = sentences(
        words.DAILY_RULES(rules=session.game.rules),
        words.STREAK(streak) if streak else words.NO_STREAK(),
        words.PAST_DATES(),
    )
    return (
        join(tag("p", words.ABOUT_DAILY()), note(standing)),
        form(entry(words.DATE(), "day", words.PLAY(), do.PlayDaily(), type="date")),
    )


def round_(_: App) -> tuple[Markup, ...]:
    lengths = {str(length): words.HOLES(length) for length in ROUND_LENGTHS}
    course = entry(
        words.COURSE_NUMBER(), "course", words.TEE_OFF(), do.PlayRound(), inputmode="numeric"
    )
    return tag("p", words.ABOUT_ROUNDS()), form(segments(words.LENGTH(), "length", lengths), course)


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
        tiles(opener("new", Section.BOARD), opener("rules", Section.RULES)),
    )


def board(_: App) -> tuple[Markup, ...]:
    text = tag(
        "textarea",
        name="board",
        rows=10,
        aria_label=words.BOARD(),
        placeholder=words.BOARD_EXAMPLE(),
        spellcheck="false",
        autocapitalize="characters",
        autocomplete="off",
    )
    buttons = actions(
        Action(words.PLAY(), do.PlayBoard()),
        Action(words.SOLVE(), do.SolveBoard()),
        Action(words.COPY_THIS_DEAL(), do.CopyBoard()),
    )
    return note(words.ABOUT_BOARDS()), form(text, buttons)


def rules(app: App) -> tuple[Markup, ...]:
    session = app.session
    rule_sets = {str(each): (show(each), about()) for each, about in words.ABOUT_RULE_SETS.items()}
    outcome = sentences(
        words.RULE_CHANGES[session.rule_change](),
        words.HOLE_WILL_WAIT() if session.would_wait and session.game.line else "",
    )
    return (
        note(words.ABOUT_RULES()),
        form(
            radios(words.RULE_SET(), "rule_set", rule_sets),
            switch(words.MUST_PLAY(), "must_play", words.ABOUT_MUST_PLAY()),
        ),
        note(outcome),
        join(actions(Action(words.PLAY_BY_THESE_RULES(), do.ChangeRules()))),
    )
