"""The form in which a board is entered, with the cards as they are understood so far."""

from collections.abc import Sequence

from golf_core.game.cards import PACK, Card, Rank, Suit
from golf_core.game.rules import COLUMN_HEIGHT, COLUMNS, STOCK_SIZE
from golf_core.text.boards.reading import Reading, read_board
from golf_core.text.boards.tokens import Token

from ...model import commands as do
from ...model.app import App
from ...model.screen import Action
from ...text import board as words
from ...text.menu import PLAY
from ...text.phrase import sentence
from ...text.values import rank_index, show
from ..markup import Content, Markup, join, tag
from ..parts import actions, note
from .fields import form

# Every key reads the text again. A board with its cards named in full takes a quarter of this.
_LONGEST_SHOWN = 4096
_SURPLUS_SHOWN = 5


def board(app: App) -> tuple[Markup, ...]:
    field = tag(
        "textarea",
        name="board",
        rows=9,
        aria_label=words.BOARD(),
        aria_describedby="board-verdict",
        placeholder=words.EXAMPLE(),
        spellcheck="false",
        autocapitalize="characters",
        autocomplete="off",
        translate="no",
    )
    advice = Action(words.SOLVE(), do.SolveBoard()), Action(words.COPY_THIS_DEAL(), do.CopyBoard())
    buttons = actions(Action(PLAY(), do.PlayBoard()), *(advice if app.allows_advice else ()))
    rules = note(words.RULES_IN_USE(rules=app.session.game.rules))
    return (
        join(note(words.HOW_TO_TYPE()), form(field)),
        _preview(app.screen.forms.board),
        join(rules, buttons, note(words.ABOUT_COPYING()) if app.allows_advice else None),
    )


def _preview(text: str) -> Markup:
    if len(text) > _LONGEST_SHOWN:
        return tag("p", words.TOO_LONG_TO_SHOW(), id="board-verdict")
    reading = read_board(text)
    fault = reading.fault
    is_problem = "" if fault and not fault.is_shortage else None
    whole = words.WHOLE_IN_ROWS if reading.by_rows else words.WHOLE_IN_COLUMNS
    said = sentence(fault.error()) if fault else whole()
    verdict = tag("p", said if text.strip() else "", id="board-verdict")
    return tag("div", verdict, _table(reading), class_="board", data_problem=is_problem)


def _table(reading: Reading) -> Markup:
    marked = set(reading.fault.tokens if reading.fault else ())

    def pile(cards: Sequence[Token], size: int) -> Content:
        shown = cards[: size + _SURPLUS_SHOWN]
        return (
            (_card(token.rank, token.suit, token in marked) for token in shown),
            [tag("span", class_="slot")] * (size - len(shown)),
        )

    columns = (
        _group(words.COLUMN(number=number), number, pile(column, COLUMN_HEIGHT), "in-column")
        for number, column in enumerate(reading.columns[: COLUMNS + 1], 1)
    )
    missing = [_card(*card) for card in reading.missing]
    return join(
        tag("div", columns, class_="columns"),
        tag(
            "div",
            _group(words.WASTE(), words.WASTE(), pile(reading.waste, 1), "in-waste"),
            _group(words.STOCK(), words.STOCK(), pile(reading.stock, STOCK_SIZE), "in-row"),
            class_="hand",
        ),
        _group(words.MISSING(), words.MISSING(), missing, "missing")
        if 0 < len(missing) < len(PACK)
        else None,
    )


def _group(name: str, caption: str | int, cards: Content, kind: str) -> Markup:
    small = tag("small", caption, aria_hidden="true")
    return tag("div", small, cards, class_=kind, role="group", aria_label=name)


def _card(rank: Rank | None, suit: Suit | None, is_marked: bool = False) -> Markup:
    name = words.NOT_A_CARD() if rank is None else show(Card(rank, suit) if suit else rank)
    label = words.TO_CHECK(card=name) if is_marked else name
    pip = suit and tag("svg", tag("use", href=f"#suit-{suit}"), viewBox="-11 -11 22 22")
    return tag(
        "span",
        tag("span", rank_index(rank) if rank else "?", translate="no"),
        pip,
        class_="chip",
        role="img",
        aria_label=label,
        data_suit=suit,
        data_marked="" if is_marked else None,
    )
