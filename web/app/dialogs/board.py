"""The dialog for typing in a board, with a preview of the cards that have been read so far."""

from collections.abc import Sequence
from dataclasses import dataclass

from golf_core.game.cards import PACK, Card, Rank, Suit
from golf_core.game.rules import COLUMN_HEIGHT, COLUMNS, STOCK_SIZE
from golf_core.links.link import Link
from golf_core.text.boards.reading import Reading, parse_board, read_board
from golf_core.text.boards.tokens import Token
from golf_core.text.boards.writing import format_board

from ..commands.advice import ask_best_line, check_allowed
from ..commands.holes import start
from ..commands.registry import command
from ..model.app import App
from ..model.effects import ShareText
from ..model.screen import Action
from ..text.labels import PLAY
from ..text.phrase import Phrase, sentence
from ..text.values import rank_index, show
from ..widgets.fields import form
from ..widgets.markup import Content, Markup, join, tag
from ..widgets.parts import actions, note
from .dialog import Dialog

_ENTER_A_BOARD = Phrase("Enter a board")
# Translators: The reader knows only the English words Stock and Waste. Keep them.
_HOW_TO_TYPE = Phrase(
    "After “Stock:” type its cards, next card first, and after “Waste:” its card."
    " Then a column a line, exposed card last, or five rows of seven. Suits are optional."
)
# Translators: A whole deal, written as text.
_BOARD = Phrase("Board")
# Translators: Keep this as it is: the reader knows only these English words.
_EXAMPLE = Phrase("Stock: 8 2 J 7 6 8 …\nWaste: 10\nJ 5 K A 4\n2 K 3 A A\n…")
_RULES_IN_USE = Phrase("Rules: {rules}. Change them under Difficulty.")
_SOLVE = Phrase("Solve")
_COPY_THIS_DEAL = Phrase("Copy this deal")
_ABOUT_COPYING = Phrase("Copying this deal shows its stock, which counts as advice.")
_COLUMN = Phrase("Column {number}")
_WASTE = Phrase("Waste")
_STOCK = Phrase("Stock")
_MISSING = Phrase("Missing")
_NOT_A_CARD = Phrase("Not a card")
# Translators: Read aloud for a card that may be mistyped.
_TO_CHECK = Phrase("{card}, to check")
_WHOLE_IN_COLUMNS = Phrase("All 52 cards are here, read as a column a line.")
_WHOLE_IN_ROWS = Phrase("All 52 cards are here, read as a row a line.")
_TOO_LONG_TO_SHOW = Phrase("This text is too long to show as cards. Play and Solve will check it.")

# The text is parsed again at each key press, so a longer one than this gets no preview. A board
# with its cards named in full takes a quarter of this.
_LONGEST_SHOWN = 4096
_SURPLUS_SHOWN = 5  # How many extra cards to show in a pile that has too many.


@dataclass
class BoardDialog(Dialog):
    key = "board"
    title = _ENTER_A_BOARD

    board: str = ""

    def parts(self, app: App) -> tuple[Markup, ...]:
        field = tag(
            "textarea",
            name="board",
            rows=9,
            aria_label=_BOARD(),
            aria_describedby="board-verdict",
            placeholder=_EXAMPLE(),
            spellcheck="false",
            autocapitalize="characters",
            autocomplete="off",
            translate="no",
        )
        advice = Action(_SOLVE(), solve_board()), Action(_COPY_THIS_DEAL(), copy_board())
        buttons = actions(Action(PLAY(), play_board()), *(advice if app.allows_advice else ()))
        rules = note(_RULES_IN_USE(rules=app.session.next_choice.rules))
        return (
            join(note(_HOW_TO_TYPE()), form(field)),
            _preview(self.board),
            join(rules, buttons, note(_ABOUT_COPYING()) if app.allows_advice else None),
        )


@command
def play_board(app: App) -> None:
    start(app, Link(parse_board(BoardDialog.of(app).board)))


@command
def solve_board(app: App) -> None:
    play_board().run(app)
    ask_best_line().run(app)


@command
def copy_board(app: App) -> None:
    check_allowed(app)
    app.session.take_advice()  # A board shows the order of the stock.
    app.perform(ShareText(format_board(app.session.game.deal), prefer_sheet=False))


def _preview(text: str) -> Markup:
    """Return the preview of a typed board, under a line that says whether anything is wrong."""
    if len(text) > _LONGEST_SHOWN:
        return tag("p", _TOO_LONG_TO_SHOW(), id="board-verdict")
    reading = read_board(text)
    fault = reading.fault
    is_problem = "" if fault and not fault.is_shortage else None
    whole = _WHOLE_IN_ROWS if reading.by_rows else _WHOLE_IN_COLUMNS
    said = sentence(fault.error()) if fault else whole()
    verdict = tag("p", said if text.strip() else "", id="board-verdict")
    return tag("div", verdict, _table(reading), class_="board", data_problem=is_problem)


def _table(reading: Reading) -> Markup:
    """Return the piles that have been read, and any cards that are missing from them."""
    marked = set(reading.fault.tokens if reading.fault else ())

    def pile(cards: Sequence[Token], size: int) -> Content:
        shown = cards[: size + _SURPLUS_SHOWN]
        return (
            (_card(token.rank, token.suit, token in marked) for token in shown),
            [tag("span", class_="slot")] * (size - len(shown)),
        )

    columns = (
        _group(_COLUMN(number=number), number, pile(column, COLUMN_HEIGHT), "in-column")
        for number, column in enumerate(reading.columns[: COLUMNS + 1], 1)
    )
    missing = [_card(*card) for card in reading.missing]
    return join(
        tag("div", columns, class_="columns"),
        tag(
            "div",
            _group(_WASTE(), _WASTE(), pile(reading.waste, 1), "in-waste"),
            _group(_STOCK(), _STOCK(), pile(reading.stock, STOCK_SIZE), "in-row"),
            class_="hand",
        ),
        _group(_MISSING(), _MISSING(), missing, "missing")
        if 0 < len(missing) < len(PACK)
        else None,
    )


def _group(name: str, caption: str | int, cards: Content, kind: str) -> Markup:
    small = tag("small", caption, aria_hidden="true")
    return tag("div", small, cards, class_=kind, role="group", aria_label=name)


def _card(rank: Rank | None, suit: Suit | None, is_marked: bool = False) -> Markup:
    name = _NOT_A_CARD() if rank is None else show(Card(rank, suit) if suit else rank)
    label = _TO_CHECK(card=name) if is_marked else name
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
